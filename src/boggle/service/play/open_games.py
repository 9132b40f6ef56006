"""The games that a player can go back to."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated

from boggle.errors import DamagedError
from boggle.game.clock import Now
from boggle.game.duel import YOU
from boggle.game.modes import TIMED, Mode, daily, find_all
from boggle.service.play.solo import SoloGame
from boggle.service.requests import Doc
from boggle.service.storage import Store, StoredGame, Tables


@dataclass(frozen=True, kw_only=True)
class UnfinishedGame:
    """It has no board, which would be a free look at a paused game."""

    id: str
    started: str
    daily: str | None
    rules_title: str
    mode: str | None
    mode_title: str | None
    word_count: int
    words_left: Annotated[int | None, Doc("Of those that its mode requires, if any")]
    remaining: Annotated[float | None, Doc("Seconds, or null for no clock")]


@dataclass(frozen=True, kw_only=True)
class DailyGame:
    id: str
    score: Annotated[int | None, Doc("Null until it is over")]


@dataclass(frozen=True, kw_only=True)
class DailyFindAll(DailyGame):
    words_left: int | None


@dataclass(frozen=True, kw_only=True)
class OpenGames:
    unfinished: Annotated[list[UnfinishedGame], Doc("The newest first")]
    daily: Annotated[DailyGame | None, Doc("Today's, if the player has begun it")]
    daily_find_all: Annotated[DailyFindAll | None, Doc("The same for Find them all")]


def open_games(store: Store, owner: str) -> OpenGames:
    """Games that are damaged are left out."""
    unfinished = []
    with store.reading() as tables:
        for game_id, has_ended in tables.games.ids_without_summary(owner, store.now()).items():
            if not has_ended:
                with suppress(DamagedError):
                    stored = tables.games.get(owner, game_id)
                    unfinished.append(unfinished_game(stored, SoloGame.restored(stored.round, store.now)))
        usual, to_find = (_todays(tables, owner, mode, store.now) for mode in (TIMED, find_all.MODE))
    usual_daily = DailyGame(id=usual.id, score=usual.score) if usual else None
    return OpenGames(unfinished=unfinished, daily=usual_daily, daily_find_all=to_find)


def unfinished_game(stored: StoredGame, game: SoloGame) -> UnfinishedGame:
    round_ = game.round
    return UnfinishedGame(
        id=stored.id,
        started=stored.started,
        daily=stored.daily,
        rules_title=round_.puzzle.rules.title,
        mode=game.mode.name,
        mode_title=game.mode.title,
        word_count=len(round_.found(YOU)),
        words_left=_words_left(game),
        remaining=round_.clock.remaining,
    )


def _todays(tables: Tables, owner: str, mode: Mode, now: Now) -> DailyFindAll | None:
    stored = None
    with suppress(DamagedError):
        stored = tables.games.find_daily(owner, daily.day_of(datetime.now(UTC)).isoformat(), mode.name)
    if not stored:
        return None
    game = SoloGame.restored(stored.round, now)
    score = game.round.scores()[YOU] if game.over else None
    return DailyFindAll(id=stored.id, score=score, words_left=_words_left(game))


def _words_left(game: SoloGame) -> int | None:
    """The mode's goal has this too, but it also walks every path to find the spent dice."""
    required = game.round.puzzle.required
    return len(required.difference(game.round.found(YOU))) if required else None
