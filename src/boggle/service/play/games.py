"""A player's stored solo games. Each call loads a game, plays on it, and saves what changed."""

import secrets
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, TypeVar

from boggle.errors import BoggleError, DamagedError, NotFoundError
from boggle.game import Round
from boggle.game.hints import Hint
from boggle.game.modes import daily
from boggle.game.modes.mode import EarlierGame, Repeat
from boggle.service.catalogue import Catalogue
from boggle.service.links import link_to
from boggle.service.play import challenges
from boggle.service.play.challenges import ChallengeLink, ChallengeRequest
from boggle.service.play.coaching import Coach
from boggle.service.play.dealing import Dealing, DealtGame, NewGame, identity_of
from boggle.service.play.history import summary_of
from boggle.service.play.solo import SoloGame, SoloView
from boggle.service.requests import ClockReading, Doc, EntryRequest, Notes
from boggle.service.storage import Store, StoredGame, first_id, game_from_portable, portable_game
from boggle.service.views import EntryView

# These are for one player.
MAX_UNFINISHED = 200
MAX_EMPTY = 20  # unfinished games with no word, in each mode

Result = TypeVar("Result")


@dataclass(frozen=True, kw_only=True)
class PauseRequest:
    seconds: Annotated[
        ClockReading | None, Doc("The seconds played when the player paused. The clock goes back to that.")
    ] = None


@dataclass(frozen=True, kw_only=True)
class ResumeRequest:
    ago: Annotated[ClockReading, Doc("The seconds since the player resumed. They count as played.")] = 0


@dataclass(frozen=True, kw_only=True)
class GameView(SoloView):
    id: str
    daily: Annotated[str | None, Doc("The date, if it is that day's daily board")]
    link: Annotated[str, Doc("The address that opens the same game: its board, rules, house words and computer")]


@dataclass(frozen=True, kw_only=True)
class StartedGameView(GameView):
    notes: Notes


@dataclass(frozen=True, kw_only=True)
class WordReply:
    entry: EntryView
    game: GameView


@dataclass(frozen=True, kw_only=True)
class DealtAhead:
    game: StartedGameView
    sealed: dict[str, Any]  # all of it, as a profile would hold it, so that to begin it takes no search


@dataclass(frozen=True, kw_only=True)
class Beginning:
    sealed: dict[str, Any]
    began: float  # in seconds since 1970
    until: float | None = None  # when it was last in play, if the app has been closed since


class Games:
    """A method that changes a game returns once the change is on the disk."""

    def __init__(self, store: Store, owner: str, catalogue: Catalogue, coach: Coach) -> None:
        self._store = store
        self._owner = owner
        self._catalogue = catalogue
        self._coach = coach

    def start(self, asked: NewGame) -> StartedGameView:
        """A new game, with its clock running. A second try at the daily board gives the first."""
        started = datetime.now(UTC)
        dealt = self._deal(asked, started)
        alike = cache(lambda: self._games_like(dealt.round))  # few modes ask
        if repeat := dealt.mode.repeat(dealt.round, lambda: self._as_earlier(alike())):
            return self._repeated(dealt, repeat, alike()[repeat.earlier], started)
        self._check_room()
        dealt.round.resume()
        stored = new_record(dealt, started)
        with self._store.writing() as tables:
            todays = tables.games.find_daily(self._owner, stored.daily, stored.mode) if stored.daily else None
            if not todays:
                tables.games.add(self._owner, stored)
        self._tidy()
        view = self._view(todays or stored)
        may_repeat = asked.board is not None or asked.seed is not None
        return StartedGameView(**vars(view), notes=dealt.notes + self._notes_on_repeat(view, may_repeat))

    def deal_ahead(self, asked: NewGame) -> DealtAhead:
        """A new game as it looks when it starts, for a host that is slow to start. Nothing is stored until `begin`."""
        now = datetime.now(UTC)
        dealt = self._deal(asked, now)
        unstarted = replace(new_record(dealt, now), daily=None)
        dealt.round.resume()
        view = self._view(replace(unstarted, round=dealt.round.snapshot()))
        return DealtAhead(game=StartedGameView(**vars(view), notes=dealt.notes), sealed=portable_game(unstarted))

    def begin(self, asked: Beginning) -> None:
        """Store a game that was dealt ahead, and that the player has begun. A second call does nothing."""
        unstarted = game_from_portable(asked.sealed)
        game = self._restored(unstarted)
        until = time.time() if asked.until is None else asked.until
        game.resume(ago=max(0.0, until - asked.began))
        started = datetime.fromtimestamp(asked.began, UTC).isoformat(timespec="seconds")
        with self._store.writing() as tables:
            if not tables.games.ids_among(self._owner, [unstarted.id]):
                tables.games.add(self._owner, replace(unstarted, started=started, round=game.round.snapshot()))
        self._tidy()

    def get(self, game_id: str) -> GameView:
        with self._store.reading() as tables:
            stored = tables.games.get(self._owner, game_id)
        return self._view(stored)

    def enter(self, game_id: str, asked: EntryRequest) -> WordReply:
        entry, stored = self._play(game_id, lambda game: game.enter(asked.word, asked.id, asked.seconds, asked.traced))
        return WordReply(entry=entry, game=self._view(stored))

    def hint(self, game_id: str) -> Hint:
        hint, _ = self._play(game_id, SoloGame.hint)
        return hint

    def pause(self, game_id: str, asked: PauseRequest) -> GameView:
        return self._view_after(game_id, lambda game: game.pause(asked.seconds))

    def resume(self, game_id: str, asked: ResumeRequest) -> GameView:
        return self._view_after(game_id, lambda game: game.resume(asked.ago))

    def hand_over(self, game_id: str) -> GameView:
        return self._view_after(game_id, SoloGame.hand_over)

    def challenge(self, game_id: str, asked: ChallengeRequest) -> ChallengeLink:
        with self._store.reading() as tables:
            stored = tables.games.get(self._owner, game_id)
        return challenges.challenge_from(self._restored(stored).round, stored, asked)

    def _deal(self, asked: NewGame, moment: datetime) -> DealtGame:
        return Dealing(asked, self._catalogue, self._coach, self._store.now).game(daily.day_of(moment))

    def _games_like(self, round_: Round) -> dict[str, StoredGame]:
        """The player's games with the same board and terms, by their first ids, the oldest first."""
        games = {}
        with self._store.reading() as tables:
            for game_id in tables.games.ids_on_board(self._owner, round_.puzzle.board):
                with suppress(DamagedError):
                    stored = tables.games.get(self._owner, game_id)
                    if identity_of(self._restored(stored).round) == identity_of(round_):
                        games[first_id(game_id)] = stored
        return games

    def _as_earlier(self, games: dict[str, StoredGame]) -> dict[str, EarlierGame]:
        return {game_id: EarlierGame(self._restored(game).round, game.from_game) for game_id, game in games.items()}

    def _repeated(self, dealt: DealtGame, repeat: Repeat, earlier: StoredGame, started: datetime) -> StartedGameView:
        if not repeat.result:
            return StartedGameView(**vars(self._view(earlier)), notes=repeat.notes)
        stored = new_record(replace(dealt, round=repeat.result), started)
        result_of = (earlier.result_of or repeat.earlier) if repeat.stands_for_it else None
        stored = replace(stored, daily=None, hints_taken=earlier.hints_taken, result_of=result_of)
        with self._store.writing() as tables:
            tables.games.add(self._owner, stored)
            tables.games.add_summary(summary_of(stored))
        return StartedGameView(**vars(self._view(stored)), notes=dealt.notes + repeat.notes)

    def _notes_on_repeat(self, game: GameView, may_repeat: bool) -> list[str]:
        """A note, if the player has had this game's board before."""
        if game.daily and game.over:
            return ["you have already played today's board; the next one comes at midnight UTC"]
        if not may_repeat:
            return []
        with self._store.reading() as tables:
            is_replay = tables.games.has_finished_board(self._owner, game.board.text)
        return ["you have played this board before, so this game sets no record"] if is_replay else []

    def _check_room(self) -> None:
        with self._store.reading() as tables:
            has_ended = tables.games.ids_without_summary(self._owner, self._store.now())
        if list(has_ended.values()).count(False) >= MAX_UNFINISHED:
            raise BoggleError(f"you have {MAX_UNFINISHED} unfinished games; finish one, from History, to start another")

    def _tidy(self) -> None:
        """Sum up the games whose clocks ran out unseen, and clear away the oldest of those that were left empty."""
        with self._store.reading() as tables:
            has_ended = tables.games.ids_without_summary(self._owner, self._store.now())
            empty = tables.games.empty_ones(self._owner)
        in_mode: Counter[str | None] = Counter()
        for game_id, ended in has_ended.items():
            with suppress(NotFoundError):
                if ended:
                    self._play(game_id, SoloGame.hand_over)
                elif game_id in empty:
                    in_mode[empty[game_id]] += 1
                    if in_mode[empty[game_id]] > MAX_EMPTY:
                        self._clear_away(game_id)

    def _clear_away(self, game_id: str) -> None:
        """Delete a game that is still empty. Today's daily one stays, since it may be played only once."""
        with self._store.writing() as tables:
            stored = tables.games.get(self._owner, game_id)
            if not stored.round.words and stored.daily != daily.day_of(datetime.now(UTC)).isoformat():
                tables.games.delete(game_id)

    def _restored(self, stored: StoredGame) -> SoloGame:
        return SoloGame.restored(stored.round, self._store.now, stored.hints_taken)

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
        game = self._restored(stored)
        link = link_to(game.round.puzzle, stored.word_list, game.mode.link_fields(game.round, stored.seed))
        return GameView(**vars(game.view()), id=stored.id, daily=stored.daily, link=link)


def new_record(dealt: DealtGame, started: datetime) -> StoredGame:
    return StoredGame(
        id=secrets.token_urlsafe(9),
        started=started.isoformat(timespec="seconds"),
        daily=dealt.mode.day.isoformat() if dealt.mode.day else None,
        word_list=dealt.choices.word_list,
        seed=dealt.choices.seed,
        hints_taken=0,
        round=dealt.round.snapshot(),
        from_game=dealt.from_game,
    )
