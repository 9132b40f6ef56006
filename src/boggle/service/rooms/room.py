"""A room: a match, the settings of its rounds, and a host who decides them."""

import secrets
from collections import Counter
from dataclasses import asdict, dataclass
from typing import Annotated

from annotated_types import Interval, MaxLen

from boggle.errors import BoggleError
from boggle.game.match import Match, MatchSnapshot, Seat
from boggle.game.referee.headings import Doubt, read_list
from boggle.game.referee.written_words import words_in
from boggle.service import limits, views
from boggle.service.requests import MAX_WORD, ClockReading, Doc, EntryRequest, Name, NewRoom, Settings
from boggle.service.rooms.attendance import Attendance
from boggle.service.service import Service
from boggle.service.storage import StoredRoom, meter
from boggle.service.views import EntryView
from boggle.text.strings import t

MAX_LIST_TEXT = 2000
MAX_LIST_WORDS = 300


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


@dataclass(frozen=True, kw_only=True)
class RoomListRequest:
    text: Annotated[
        str, MaxLen(MAX_LIST_TEXT), Doc("Words as a player writes them, which are read as the referee does")
    ]
    round_id: Name
    id: Annotated[Name | None, Doc("As for a word")] = None
    seconds: Annotated[ClockReading | None, Doc("As for a word")] = None


@dataclass(frozen=True, kw_only=True)
class ListVerdicts:
    entries: list[EntryView]
    doubts: Annotated[list[Doubt], Doc("What may be a heading or a remark. Its words were not entered.")]
    notes: list[str]


class Room:
    """It lives in memory. Whoever holds it saves its snapshot after a change, and lets one change in at a time.

    An `owner` of None is a screen that only watches.
    """

    def __init__(self, service: Service, stored: StoredRoom) -> None:
        self.code = stored.code
        self.family = service.defaults.family
        self.attendance = Attendance(service.store.now)
        self.service = service
        self._finished: dict[str, str] = {}  # each seat's round. After a restart, players must say it again.
        self.go_back_to(stored)

    @classmethod
    def opened_by(cls, service: Service, code: str, owner: str, asked: NewRoom) -> "Room":
        """A new room, with its host seated."""
        room = cls(service, StoredRoom(code, {"words": asked.words}, MatchSnapshot()))
        room.join(owner, asked.name)
        return room

    @classmethod
    def restored(cls, service: Service, stored: StoredRoom) -> "Room":
        """The room that was stored. Raises DamagedError if its settings cannot be read."""
        with service.store.damage.reading("room", stored.code):
            return cls(service, stored)

    def snapshot(self) -> StoredRoom:
        return StoredRoom(self.code, asdict(self.settings), self.match.snapshot(), self.origin)

    def go_back_to(self, stored: StoredRoom) -> None:
        """Undo all that has changed since that snapshot."""
        self.settings = RoomSettings(**stored.settings)
        self.origin = stored.origin
        self.match = Match(stored.match, self.settings.rounds, self.service.store.now)

    @property
    def host(self) -> Seat | None:
        return self.attendance.host(self.match.seats)

    @property
    def is_round_on_the_table(self) -> bool:
        """Whether there is a round, and the host gave its board."""
        is_rolled = self.origin.is_rolled if self.origin else not self.settings.on_the_table
        return self.match.round is not None and not is_rolled

    def join(self, owner: str | None, name: str) -> None:
        if not owner:
            raise _no_seat()
        self.match.join(new_seat_id(), owner, name)

    def leave(self, owner: str | None) -> None:
        self.match.leave(self._seat_of(owner).id)

    def say_finished(self, owner: str | None, round_id: str, is_finished: bool) -> None:
        self.match.latest_round(round_id)
        self._finished[self._seat_of(owner).id] = round_id if is_finished else ""

    def has_finished(self, seat: Seat) -> bool:
        """Whether its player has said that all their words for this round are in."""
        return self._finished.get(seat.id, "") == self.match.round_id

    def enter(self, owner: str | None, asked: RoomEntryRequest) -> EntryView:
        """The verdict on a word. An id that was used before is not entered again, and gets its verdict again."""
        with meter().moving(limits.entry_bytes(asked.word, asked.id, asked.path)):
            return self._enter(owner, asked)

    def _enter(self, owner: str | None, asked: RoomEntryRequest) -> EntryView:
        seat_id = self._seat_of(owner).id
        # A refused word is kept only under an id, and a corrected board may need it.
        entry_id, seconds = (secrets.token_hex(8), None) if asked.id is None else (asked.id, asked.seconds)
        entry = self.match.enter(seat_id, asked.word, asked.round_id, entry_id, seconds, asked.traced)
        return views.entry_view(entry)

    def enter_list(self, owner: str | None, asked: RoomListRequest) -> ListVerdicts:
        """The verdict on each word of a list. It too may be sent again."""
        name = self._seat_of(owner).name
        words, notes, doubts = words_in(asked.text), list[str](), list[Doubt]()
        if not words:
            raise BoggleError(t("there is no word in that"))
        if len(words) > MAX_LIST_WORDS or any(len(word) > MAX_WORD for word in words):
            raise BoggleError(
                t(
                    "enter at most {most} words at once, of up to {longest} letters",
                    most=MAX_LIST_WORDS,
                    longest=MAX_WORD,
                )
            )
        if self.match.round and asked.round_id == self.match.round_id and self.match.phase != "countdown":
            words, notes, doubts, _ = read_list(name, asked.text, self.match.round.puzzle)
        requests = []
        seen: Counter[str] = Counter()
        for word in words:
            # Not by its place in the list, which a corrected board may change.
            seen[word] += 1
            entry_id = None if asked.id is None else f"{asked.id}/{word}/{seen[word]}"
            requests.append(RoomEntryRequest(word=word, id=entry_id, seconds=asked.seconds, round_id=asked.round_id))
        with meter().moving(sum(limits.entry_bytes(one.word, one.id) for one in requests)):  # all of them, or none
            entries = [self._enter(owner, one) for one in requests]
        return ListVerdicts(entries=entries, doubts=doubts, notes=notes)

    def require_host(self, owner: str | None) -> str:
        """The owner, if they host the room. Raises BoggleError for anyone else."""
        if self._seat_of(owner) != self.host or not owner:
            raise BoggleError(t("only the host can do that"))
        return owner

    def _seat_of(self, owner: str | None) -> Seat:
        seat = self.match.seat_of(owner)
        if not seat:
            raise _no_seat()
        return seat


def new_seat_id() -> str:
    return secrets.token_hex(4)


def _no_seat() -> BoggleError:
    return BoggleError(t("you have no seat in this room"))
