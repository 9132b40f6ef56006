"""What is said of a game once it is over. Only such a game reads the player's history."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated, Literal

from boggle.game import Answer, Round, days, highlights
from boggle.game.duel import YOU
from boggle.game.modes import DAILY_BOARDS, mode_named
from boggle.service.play.history import PastGame, own_games, personal_bests, record_key
from boggle.service.play.today import kept_days
from boggle.service.requests import Doc
from boggle.service.storage import Store, StoredGame
from boggle.service.views import WordView, word_view


@dataclass(frozen=True)
class NewRecord:
    kind: Literal["score", "share", "word", "streak"]
    value: Annotated[int, Doc("Points, a percentage of the everyday words, letters or days")]


@dataclass(frozen=True, kw_only=True)
class Ending:
    best_word: Annotated[WordView | None, Doc("Of those that the player found, and that no hint gave away")]
    best_word_is_outdone: Annotated[bool, Doc("By a word that a hint gave away")]
    best_missed: Annotated[WordView | None, Doc("An everyday word, which does not give the star word away")]
    all_points: Annotated[int, Doc("Of all the board's words, which is what the unbeatable computer scores alone")]
    hints: int
    records: Annotated[list[NewRecord], Doc("Against the games that the player had ended before this one")]
    streak: Annotated[int | None, Doc("As it stood on its day. Null unless it is a daily board, begun on that day.")]
    other_board: Annotated[
        str | None, Doc("The same day's other board, puzzle or sprint, if the player has yet to finish that")
    ]


def ending_of(store: Store, owner: str, stored: StoredGame, round_: Round) -> Ending:
    found = round_.found(YOU)
    unaided = [answer for answer in found if answer.key not in stored.given_away]
    best_word, best_missed = highlights.best_found(unaided), highlights.best_to_show(round_.puzzle, found)
    day = date.fromisoformat(stored.daily) if stored.daily and not stored.late else None
    kept = kept_days(store, owner) if day else set()
    records = []
    game, earlier = _with_earlier_games(store, owner, stored.id)
    if game and not game.replay and not mode_named(game.mode).is_practice:
        records = _race_records(game, earlier) + _word_record(unaided, earlier)
        if day and not any(other.daily == game.daily for other in earlier):  # the day's first board has it
            records += _beaten("streak", days.streak(kept, day), days.best_streak(kept, day - timedelta(1)))
    return Ending(
        best_word=word_view(best_word) if best_word else None,
        best_word_is_outdone=best_word is not None and highlights.is_outdone(best_word, found),
        best_missed=word_view(best_missed) if best_missed else None,
        all_points=sum(answer.points for answer in round_.puzzle.answers),
        hints=stored.hints_taken,
        records=records,
        streak=days.streak(kept, day) if day else None,
        other_board=_other_board(store, owner, stored),
    )


def _with_earlier_games(store: Store, owner: str, game_id: str) -> tuple[PastGame | None, list[PastGame]]:
    """The game, if it was played afresh, and those that ended before it.

    A puzzle may be left open while other games are played, so the order in which they began would not do.
    """
    with store.reading() as tables:
        last_played = tables.games.last_played(owner)
    oldest_first = own_games(store, owner)[::-1]
    games = sorted(oldest_first, key=lambda game: last_played.get(game.id, game.started))
    return next(((game, games[:place]) for place, game in enumerate(games) if game.id == game_id), (None, []))


def _race_records(game: PastGame, earlier: list[PastGame]) -> list[NewRecord]:
    alike = [other for other in earlier if record_key(other) == record_key(game)]
    return [
        record
        for now, before in zip(personal_bests([game]), personal_bests(alike), strict=False)
        for record in _beaten("score", now.best_score, before.best_score)
        + _beaten("share", 100 * now.best_share, 100 * before.best_share)
    ]


def _word_record(found: list[Answer], earlier: list[PastGame]) -> list[NewRecord]:
    before = max((len(word.word) for game in earlier if not game.replay for word in game.words), default=0)
    return _beaten("word", max((len(answer.word) for answer in found), default=0), before)


def _beaten(kind: Literal["score", "share", "word", "streak"], now: float, before: float) -> list[NewRecord]:
    """Where there was nothing before, there was no record to break."""
    return [NewRecord(kind, round(now))] if now > before > 0 else []


def _other_board(store: Store, owner: str, stored: StoredGame) -> str | None:
    if not stored.daily:
        return None
    name, mode = next((name, mode) for name, mode in DAILY_BOARDS.items() if mode.name != stored.mode)
    with store.reading() as tables:
        other = tables.games.played_daily(owner, stored.daily, mode.name, stored.language, store.now())
    return None if other and other.over else name
