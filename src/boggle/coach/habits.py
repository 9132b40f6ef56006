"""All of a player's habits."""

from collections.abc import Sequence

from boggle.coach import endings, pace, sight
from boggle.coach.evidence import LEAST_GAMES, Habit
from boggle.coach.records import Record


def habits(records: Sequence[Record]) -> list[Habit]:
    """Those that the games bear out. A game with a mode is another kind of search, and does not count."""
    usual = [record for record in records if not record.puzzle.mode]
    if len(usual) < LEAST_GAMES:
        return []
    return [*endings.habits(usual), *sight.habits(usual), *pace.habits(usual)]


def games_needed(records: Sequence[Record]) -> int:
    """How many more games there must be before any habit can be told."""
    return max(0, LEAST_GAMES - sum(not record.puzzle.mode for record in records))
