"""One room: its seats, its match and who may do what. It does no I/O."""

import secrets
import unicodedata
from collections import Counter
from collections.abc import Callable

from pydantic import BaseModel

from boggle.dice import new_seed
from boggle.errors import BoggleError, quote
from boggle.game import OPPONENTS, Clock, Entry, Player, Round, Verdict
from boggle.game.players import apply_handicaps
from boggle.web.catalogue import Catalogue, choose
from boggle.web.rooms.messages import Phase, RoomSettings

MAX_SEATS = 12
MAX_NAME = 20
COUNTDOWN_SECONDS = 3
_MAX_PAST_SEATS = 100


class Seat(BaseModel):
    id: str
    name: str
    owner: str | None = None  # a computer has none
    opponent: str | None = None
    min_length: int | None = None
    left: bool = False  # it stays until the next round, because its words still count


class RoomState(BaseModel):
    """All that is stored of a room, besides its round."""

    settings: RoomSettings = RoomSettings()
    seats: list[Seat] = []
    removed_owners: list[str] = []
    round_number: int = 0
    round_min_length: int = 0
    earlier_totals: dict[str, int] = {}


class Room:
    def __init__(self, code: str, now: Callable[[], float], state: RoomState) -> None:
        self.code, self.now, self.state = code, now, state
        self.round: Round | None = None
        self.round_id: str | None = None

    @property
    def seats(self) -> list[Seat]:
        return [seat for seat in self.state.seats if not seat.left]

    def seat_of(self, owner: str | None) -> Seat | None:
        return next((seat for seat in self.seats if owner and seat.owner == owner), None)

    def seat(self, seat_id: str) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise BoggleError("that player is not in the room")

    @property
    def starts_in(self) -> float:
        return max(0.0, (self.round.clock.running_since or 0) - self.now()) if self.round else 0.0

    @property
    def phase(self) -> Phase:
        if not self.round:
            return "lobby"
        return "reveal" if self.round.over else "countdown" if self.starts_in else "playing"

    @property
    def match_is_over(self) -> bool:
        return self.phase == "reveal" and self.state.round_number >= self.state.settings.rounds

    def totals(self) -> dict[str, int]:
        totals = Counter(self.state.earlier_totals)
        if self.round and self.round.over:
            totals.update(self.round.scores())
        return {seat.id: totals[seat.id] for seat in self.seats}

    def join(self, owner: str, name: str) -> None:
        if owner in self.state.removed_owners:
            raise BoggleError("the host removed you from this room")
        if self.seat_of(owner):
            return
        seat = self._add_seat(_tidy_name(name), owner=owner)
        if self.round and not self.round.over:
            self.round.seat(Player(seat.id, min_length=self.state.round_min_length))

    def add_computer(self, opponent: str) -> None:
        self._require_pause()
        title = choose("opponent", opponent, OPPONENTS).title()
        taken = {seat.name.casefold() for seat in self.seats}
        names = (f"{title} bot {n}".removesuffix(" 1") for n in range(1, MAX_SEATS + 2))
        self._add_seat(next(name for name in names if name.casefold() not in taken), opponent=opponent)

    def unseat(self, seat: Seat, for_good: bool = False) -> None:
        seat.left = True
        if for_good and seat.owner:
            self.state.removed_owners = [*self.state.removed_owners[-_MAX_PAST_SEATS:], seat.owner]
        self.state.seats = [s for s in self.state.seats if not s.left or (self.round and s.id in self.round.players)]

    def configure(self, settings: RoomSettings, catalogue: Catalogue) -> None:
        self._require_pause()
        catalogue.dealer(settings)  # refuses what this server lacks
        self.state.settings = settings

    def set_handicap(self, seat_id: str, min_length: int | None) -> None:
        self._require_pause()
        self.seat(seat_id).min_length = min_length

    def deal(self, catalogue: Catalogue) -> Round:
        """The next round. This is the slow part of starting one, and changes nothing, so a thread may do it."""
        self._require_pause()
        settings, seed = self.state.settings, new_seed()
        players = [Player(seat.id, seat.opponent, seat.min_length) for seat in self.seats]
        rules, players = apply_handicaps(catalogue.rules(settings), players)
        puzzle = catalogue.dealer(settings, rules).deal(seed)
        return Round(puzzle, players, Clock(self.now, catalogue.seconds(settings)), seed)

    def start(self, round_: Round, catalogue: Catalogue) -> None:
        state, rematch = self.state, self.match_is_over
        state.earlier_totals = {} if rematch else self.totals()
        state.round_number = 1 if rematch else state.round_number + 1
        state.round_min_length = catalogue.rules(state.settings).min_length
        state.seats = self.seats
        round_.clock.running_since = self.now() + COUNTDOWN_SECONDS
        self.round, self.round_id = round_, secrets.token_urlsafe(9)

    def enter(self, seat: Seat, word: str, round_id: str) -> Entry:
        if not self.round or round_id != self.round_id or seat.id not in self.round.players:
            return Entry(word, Verdict.TOO_LATE, "too late: that round is over")
        if self.phase == "countdown":
            raise BoggleError("the round has not begun")
        return self.round.enter(seat.id, word)

    def round_in(self, phase: Phase) -> Round:
        if not self.round or self.phase != phase:
            raise BoggleError("that cannot be done at this point of the game")
        return self.round

    def _require_pause(self) -> None:
        if self.phase in ("countdown", "playing"):
            raise BoggleError("wait until this round is over")

    def _add_seat(self, name: str, owner: str | None = None, opponent: str | None = None) -> Seat:
        if len(self.seats) >= MAX_SEATS or len(self.state.seats) >= _MAX_PAST_SEATS:
            raise BoggleError(f"the room is full: it has {MAX_SEATS} seats")
        if any(seat.name.casefold() == name.casefold() for seat in self.seats):
            raise BoggleError(f"somebody here is already called {quote(name)}")
        seat = Seat(id=secrets.token_hex(4), name=name, owner=owner, opponent=opponent)
        self.state.seats.append(seat)
        return seat


def _tidy_name(name: str) -> str:
    """Control and direction characters could disguise a name. The joiner inside some emoji may stay."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not 1 <= len(name) <= MAX_NAME or not name.replace("\u200d", "").isprintable() or not name.strip("\u200d"):
        raise BoggleError(f"a name is 1 to {MAX_NAME} visible characters")
    return name
