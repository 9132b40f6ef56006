"""When each drilled word is next due. FSRS is run again over the past drills, so there is no other state to keep."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from boggle.coach.misses import Miss
from boggle.coach.records import PlayedGame


def due_dates(drills: Iterable[PlayedGame]) -> dict[str, datetime]:
    """By the key of each word that a drill has hidden, the earliest first."""
    from fsrs import Card, Rating, Scheduler  # it is slow to load, and few visits need it

    scheduler = Scheduler(enable_fuzzing=False)  # so that the same drills always give the same dates
    cards: dict[str, Card] = {}
    for drill in sorted(drills, key=lambda drill: drill.started):
        if_found = Rating.Hard if drill.hints_taken else Rating.Good
        for answer in drill.puzzle.required:
            card = cards.get(answer.key) or Card(card_id=len(cards), due=drill.started)
            rating = if_found if answer in drill.found else Rating.Again
            cards[answer.key], _ = scheduler.review_card(card, rating, drill.started)
    return dict(sorted(((key, card.due) for key, card in cards.items()), key=lambda pair: (pair[1], pair[0])))


def waiting(due_dates: Mapping[str, datetime], ranked: Sequence[Miss], now: datetime) -> list[str]:
    """The keys to drill: those that are due, the earliest first, and then the costliest that were never drilled."""
    due = [key for key, date in due_dates.items() if date <= now]
    return due + [miss.key for miss in ranked if miss.key not in due_dates]
