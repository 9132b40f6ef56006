"""A player's stored solo games. Each call loads a game, plays on it, and saves what changed."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import Annotated, TypeVar

from annotated_types import Interval

from boggle.board import Board
from boggle.dice import new_seed
from boggle.errors import DamagedError, NotFoundError
from boggle.game import Clock, Round, daily
from boggle.game.hints import Hint
from boggle.service import views
from boggle.service.catalogue import Catalogue, check_opponent
from boggle.service.fields import BoardText, ClockReading, Doc, Name, Notes
from boggle.service.history import summary_of
from boggle.service.requests import EntryRequest, Settings
from boggle.service.solo import SoloGame, SoloView
from boggle.service.views import EntryView
from boggle.storage import Store, StoredGame

MAX_UNFINISHED = 20  # for one player

Result = TypeVar("Result")


@dataclass(frozen=True, kw_only=True)
class NewGame(Settings):
    board: Annotated[BoardText | None, Doc("Leave it out to roll one")] = None
    opponent: Name = "perfect"
    seed: Annotated[int, Interval(ge=-(2**63), lt=2**63)] | None = None
    daily: Annotated[bool, Doc("Today's board, by UTC, with the classic rules; one game a day")] = False


@dataclass(frozen=True, kw_only=True)
class PauseRequest:
    seconds: Annotated[
        ClockReading | None, Doc("The seconds played when the player paused. The clock goes back to that.")
    ] = None


@dataclass(frozen=True, kw_only=True)
class GameView(SoloView):
    id: str
    daily: Annotated[str | None, Doc("The date, if it is that day's daily board")]
    link: Annotated[str, Doc("The address that opens the same board and rules")]


@dataclass(frozen=True, kw_only=True)
class StartedGameView(GameView):
    notes: Notes


@dataclass(frozen=True, kw_only=True)
class WordReply:
    entry: EntryView
    game: GameView


class Games:
    """A method that changes a game returns once the change is on the disk."""

    def __init__(self, store: Store, owner: str, catalogue: Catalogue, daily_catalogue: Catalogue) -> None:
        self._store = store
        self._owner = owner
        self._catalogue = catalogue
        self._daily_catalogue = daily_catalogue

    def start(self, asked: NewGame) -> StartedGameView:
        """A new game, with its clock running. A second try at the daily board gives the first."""
        started = datetime.now(UTC)
        day = daily.day_of(started) if asked.daily else None
        catalogue = self._catalogue
        if day:
            asked = _daily_game(day, asked.opponent)
            catalogue = self._daily_catalogue
        board, notes = (None, []) if asked.board is None else catalogue.board(asked, asked.board)
        game = self._deal(asked, board, catalogue)
        game.resume()
        stored = StoredGame(
            id=secrets.token_urlsafe(9),
            started=started.isoformat(timespec="seconds"),
            daily=day.isoformat() if day else None,
            word_list=catalogue.list_id(asked),
            hints_taken=0,
            round=game.round.snapshot(),
        )
        with self._store.writing() as tables:
            earlier = tables.games.find_daily(self._owner, stored.daily) if stored.daily else None
            if not earlier:
                tables.games.add(self._owner, stored)
        self._tidy()
        return StartedGameView(**vars(self._view(earlier or stored)), notes=notes)

    def get(self, game_id: str) -> GameView:
        with self._store.reading() as tables:
            stored = tables.games.get(self._owner, game_id)
        return self._view(stored)

    def unfinished(self) -> GameView | None:
        """The newest game, if it can still be played."""
        stored = None
        with self._store.reading() as tables, suppress(DamagedError):
            stored = tables.games.newest(self._owner)
        if not stored or self._restored(stored).over:
            return None
        return self._view(stored)

    def enter(self, game_id: str, asked: EntryRequest) -> WordReply:
        entry, stored = self._play(game_id, lambda game: game.enter(asked.word, asked.id, asked.seconds))
        return WordReply(entry=entry, game=self._view(stored))

    def hint(self, game_id: str) -> Hint:
        hint, _ = self._play(game_id, SoloGame.hint)
        return hint

    def pause(self, game_id: str, asked: PauseRequest | None = None) -> GameView:
        seconds = asked.seconds if asked else None
        return self._view_after(game_id, lambda game: game.pause(seconds))

    def resume(self, game_id: str) -> GameView:
        return self._view_after(game_id, SoloGame.resume)

    def hand_over(self, game_id: str) -> GameView:
        return self._view_after(game_id, SoloGame.hand_over)

    def _deal(self, asked: NewGame, board: Board | None, catalogue: Catalogue) -> SoloGame:
        """A game on the board, or with none on a rolled one."""
        check_opponent(asked.opponent)
        seed = new_seed() if asked.seed is None else asked.seed
        dealer = catalogue.dealer(asked)
        puzzle = dealer.set_up(board) if board else dealer.deal(seed)
        return SoloGame.new(puzzle, asked.opponent, Clock(self._store.now, catalogue.time_limit(asked)), seed)

    def _tidy(self) -> None:
        """Sum up the games whose clocks ran out unseen, and close the oldest of those that were left unfinished."""
        with self._store.reading() as tables:
            has_ended = tables.games.ids_without_summary(self._owner, self._store.now())
        unfinished = [game_id for game_id, ended in has_ended.items() if not ended]
        ended = [game_id for game_id, ended in has_ended.items() if ended]
        for game_id in ended:
            with suppress(NotFoundError):
                self._play(game_id, SoloGame.hand_over)
        for game_id in unfinished[MAX_UNFINISHED:]:
            with suppress(NotFoundError):
                self._abandon(game_id)

    def _abandon(self, game_id: str) -> None:
        """Hand the game over, or delete it if nothing would be lost. A daily game stays, as it may be played once."""
        with self._store.writing() as tables:
            stored = tables.games.get(self._owner, game_id)
            if not stored.round.words and not stored.daily:
                tables.games.delete(game_id)
                return
        self._play(game_id, SoloGame.hand_over)

    def _restored(self, stored: StoredGame) -> SoloGame:
        return SoloGame(Round.restored(stored.round, self._store.now), stored.hints_taken)

    def _play(self, game_id: str, action: Callable[[SoloGame], Result]) -> tuple[Result, StoredGame]:
        """What the action gives, and the game as it is saved afterwards."""
        with self._store.writing() as tables:
            stored = tables.games.get(self._owner, game_id)
            game = self._restored(stored)
            result = action(game)
            stored = replace(stored, round=game.round.snapshot(), hints_taken=game.hints_taken)
            tables.games.update(stored)
            if stored.round.finished:
                tables.games.add_summary(summary_of(stored))
        return result, stored

    def _view_after(self, game_id: str, action: Callable[[SoloGame], None]) -> GameView:
        _, stored = self._play(game_id, action)
        return self._view(stored)

    def _view(self, stored: StoredGame) -> GameView:
        view = self._restored(stored).view()
        same_game = {"time": int(view.clock.limit or 0), "opponent": view.opponent}
        link = views.share_link(stored.round.setup.puzzle, stored.word_list, same_game)
        return GameView(**vars(view), id=stored.id, daily=stored.daily, link=link)


def _daily_game(day: date, opponent: str) -> NewGame:
    """The request for a day's board. Only the opponent is the player's choice."""
    return NewGame(
        rules=daily.RULES,
        min_length=daily.MIN_LENGTH,
        words=daily.WORD_LIST,
        seed=daily.seed_of(day),
        opponent=opponent,
    )
