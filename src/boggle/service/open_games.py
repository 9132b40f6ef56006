"""The games that a player can go back to."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated

from boggle.errors import DamagedError
from boggle.game import Round, daily
from boggle.game.duel import YOU
from boggle.service.fields import Doc
from boggle.storage import Store, StoredGame


@dataclass(frozen=True, kw_only=True)
class UnfinishedGame:
    """It has no board, which would be a free look at a paused game."""

    id: str
    started: str
    daily: str | None
    rules_title: str
    word_count: int
    remaining: Annotated[float | None, Doc("Seconds, or null for no clock")]


@dataclass(frozen=True, kw_only=True)
class DailyGame:
    id: str
    score: Annotated[int | None, Doc("Null until it is over")]


@dataclass(frozen=True, kw_only=True)
class OpenGames:
    unfinished: Annotated[list[UnfinishedGame], Doc("The newest first")]
    daily: Annotated[DailyGame | None, Doc("Today's, if the player has begun it")]


def open_games(store: Store, owner: str) -> OpenGames:
    """Games that are damaged are left out."""
    unfinished = []
    todays = None
    with store.reading() as tables:
        for game_id, has_ended in tables.games.ids_without_summary(owner, store.now()).items():
            if not has_ended:
                with suppress(DamagedError):
                    unfinished.append(_unfinished(tables.games.get(owner, game_id), store))
        with suppress(DamagedError):
            todays = tables.games.find_daily(owner, daily.day_of(datetime.now(UTC)).isoformat())
    return OpenGames(unfinished=unfinished, daily=_daily(todays, store) if todays else None)


def _unfinished(stored: StoredGame, store: Store) -> UnfinishedGame:
    round_ = Round.restored(stored.round, store.now)
    return UnfinishedGame(
        id=stored.id,
        started=stored.started,
        daily=stored.daily,
        rules_title=round_.puzzle.rules.title,
        word_count=len(round_.found(YOU)),
        remaining=round_.clock.remaining,
    )


def _daily(stored: StoredGame, store: Store) -> DailyGame:
    round_ = Round.restored(stored.round, store.now)
    return DailyGame(id=stored.id, score=round_.scores()[YOU] if round_.over else None)
