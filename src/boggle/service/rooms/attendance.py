"""Who is connected to a room, and so who hosts it."""

from collections import Counter
from collections.abc import Sequence

from boggle.game.clock import Now
from boggle.game.match import Seat

HOST_GRACE_SECONDS = 30


class Attendance:
    """It is not stored: after a restart, everyone counts as having just left."""

    def __init__(self, now: Now) -> None:
        self._now = now
        self._opened_at = now()
        self._devices: Counter[str] = Counter()
        self._left_at: dict[str, float] = {}

    def arrive(self, owner: str) -> None:
        self._devices[owner] += 1

    def depart(self, owner: str, seats: Sequence[Seat], silent_for: float) -> None:
        """A device that was silent before it was missed left that long ago. Only those with `seats` are remembered."""
        self._devices -= Counter([owner])
        self._left_at[owner] = self._now() - silent_for
        seated = {seat.owner for seat in seats}
        self._left_at = {person: moment for person, moment in self._left_at.items() if person in seated}

    def is_here(self, seat: Seat) -> bool:
        """Whether the seat's player is connected. A computer always is."""
        return not seat.left and (seat.owner is None or seat.owner in self._devices)

    def host(self, seats: Sequence[Seat]) -> Seat | None:
        """The earliest person seated. While they are away for long, the next who is not stands in."""
        people = [seat for seat in seats if seat.owner]
        near = [seat for seat in people if self.is_here(seat) or self._has_just_left(seat)]
        return next(iter(near or people), None)

    def _has_just_left(self, seat: Seat) -> bool:
        left_at = self._left_at.get(seat.owner or "", self._opened_at)
        return self._now() - left_at < HOST_GRACE_SECONDS
