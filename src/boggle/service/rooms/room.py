"""A room: a match, the settings of its rounds, and a host who decides them."""

import secrets
from dataclasses import asdict, dataclass
from typing import Annotated

from annotated_types import Interval

from boggle.board.dice import new_seed
from boggle.errors import BoggleError
from boggle.game import Clock, Round
from boggle.game.match import Match, MatchSnapshot, Seat
from boggle.game.players import apply_handicaps
from boggle.service import views
from boggle.service.catalogue import check_opponent
from boggle.service.requests import Doc, EntryRequest, Name, Settings
from boggle.service.rooms.attendance import Attendance
from boggle.service.service import Service
from boggle.service.storage import StoredRoom
from boggle.service.views import EntryView


@dataclass(frozen=True)
class NewRoom:
    name: Name


@dataclass(frozen=True)
class RoomCode:
    code: str


@dataclass(frozen=True, kw_only=True)
class RoomSettings(Settings):
    rounds: Annotated[int, Interval(ge=1, le=20)] = 3
    on_the_table: Annotated[bool, Doc("Whether real dice are used, so that the host gives each round's board")] = False


@dataclass(frozen=True, kw_only=True)
class RoomEntryRequest(EntryRequest):
    round_id: Name


class Room:
    """It lives in memory. Whoever holds it saves its snapshot after a change, and lets one change in at a time.

    An `owner` of None is a screen that only watches.
    """

    def __init__(self, service: Service, stored: StoredRoom) -> None:
        self.code = stored.code
        self.family = service.defaults.family
        self.attendance = Attendance(service.store.now)
        self._service = service
        self.go_back_to(stored)

    @classmethod
    def opened_by(cls, service: Service, code: str, owner: str, name: str) -> "Room":
        """A new room, with its host seated."""
        room = cls(service, StoredRoom(code, {}, MatchSnapshot()))
        room.join(owner, name)
        return room

    @classmethod
    def restored(cls, service: Service, stored: StoredRoom) -> "Room":
        """The room that was stored. Raises DamagedError if its settings cannot be read."""
        with service.store.damage.reading("room", stored.code):
            return cls(service, stored)

    def snapshot(self) -> StoredRoom:
        return StoredRoom(self.code, asdict(self.settings), self.match.snapshot())

    def go_back_to(self, stored: StoredRoom) -> None:
        """Undo all that has changed since that snapshot."""
        self.settings = RoomSettings(**stored.settings)
        self.match = Match(stored.match, self.settings.rounds, self._service.store.now)

    @property
    def host(self) -> Seat | None:
        return self.attendance.host(self.match.seats)

    def join(self, owner: str | None, name: str) -> None:
        if not owner:
            raise _no_seat()
        self.match.join(_new_seat_id(), owner, name)

    def leave(self, owner: str | None) -> None:
        self.match.leave(self._seat_of(owner).id)

    def enter(self, owner: str | None, asked: RoomEntryRequest) -> EntryView:
        """The verdict on a word. An id that was used before gets its first verdict again."""
        seat_id = self._seat_of(owner).id
        entry = self.match.enter(seat_id, asked.word, asked.round_id, asked.id, asked.seconds, asked.traced)
        return views.entry_view(entry)

    def controls_for(self, owner: str | None) -> "HostControls":
        """What only the host can do. Raises BoggleError for anyone else."""
        if self._seat_of(owner) != self.host or not owner:
            raise BoggleError("only the host can do that")
        return HostControls(self, self._service, owner)

    def _seat_of(self, owner: str | None) -> Seat:
        seat = self.match.seat_of(owner)
        if not seat:
            raise _no_seat()
        return seat


class HostControls:
    """`deal` and `check` may load a word list. They change nothing, so another thread may wait for them."""

    def __init__(self, room: Room, service: Service, owner: str) -> None:
        self._room = room
        self._match = room.match
        self._now = service.store.now
        self._catalogue = service.catalogue(owner)  # the host's house words hold

    def deal(self, board_text: str | None = None) -> Round:
        """The next round, for `start`: on the board that is on the table, or else on a rolled one."""
        self._match.require_no_round_in_play()
        settings = self._room.settings
        seed = new_seed()
        rules, players = apply_handicaps(self._catalogue.rules(settings), self._match.players())
        if board_text is not None:
            board, _ = self._catalogue.board(settings, board_text)
            puzzle = self._catalogue.puzzle(settings, board, rules)
        elif settings.on_the_table:
            raise BoggleError("this room uses the board on the table, so give that")
        else:
            puzzle = self._catalogue.dealer(settings, rules).deal(seed)
        return Round(puzzle, players, Clock(self._now, self._catalogue.time_limit(settings)), seed)

    def start(self, round_: Round) -> None:
        min_length = self._catalogue.rules(self._room.settings).min_length
        self._match.start(round_, secrets.token_urlsafe(9), min_length)

    def check(self, settings: RoomSettings) -> None:
        """Raise unless `configure` may take these settings."""
        self._match.require_no_round_in_play()
        self._catalogue.dealer(settings)

    def configure(self, settings: RoomSettings) -> None:
        self._room.settings = settings
        self._match.set_rounds(settings.rounds)

    def add_computer(self, opponent: str) -> None:
        check_opponent(opponent)
        self._match.add_computer(_new_seat_id(), opponent)

    def set_handicap(self, seat_id: str, min_length: int | None) -> None:
        self._match.set_handicap(seat_id, min_length)

    def remove(self, seat_id: str) -> None:
        self._match.remove(seat_id)

    def finish_round(self) -> None:
        self._match.finish_round()

    def allow(self, word: str) -> None:
        self._match.allow(word)

    def accept_late(self, seat_id: str) -> None:
        self._match.accept_late(seat_id)


def _new_seat_id() -> str:
    return secrets.token_hex(4)


def _no_seat() -> BoggleError:
    return BoggleError("you have no seat in this room")
