"""A room with its connections: carries out commands, saves them, and tells everyone what they may know."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field

from pydantic import BaseModel

from boggle.errors import BoggleError, StorageError
from boggle.web import views
from boggle.web.catalogue import Catalogue
from boggle.web.rooms import messages as m
from boggle.web.rooms.archive import Archive
from boggle.web.rooms.room import Room, Seat
from boggle.web.rooms.view import room_view

HOST_GRACE_SECONDS = 30
_MAX_BACKLOG = 200


@dataclass(eq=False)
class Visitor:
    owner: str | None  # a TV has none, so it can never act or see a secret
    join_url: str
    reachable: bool
    outbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)

    def tell(self, message: BaseModel) -> None:
        """None hangs up on a device that has stopped reading. It gets the whole room again when it returns."""
        if self.outbox.qsize() <= _MAX_BACKLOG:
            self.outbox.put_nowait(message.model_dump_json() if self.outbox.qsize() < _MAX_BACKLOG else None)


class LiveRoom:
    def __init__(self, room: Room, archive: Archive, catalogue: Catalogue) -> None:
        self.room, self._archive, self._catalogue = room, archive, catalogue
        self.visitors: set[Visitor] = set()
        self.last_active = self._opened = room.now()
        self._last_seen: dict[str | None, float] = {}
        self._lock = asyncio.Lock()
        self._announced: tuple[m.Phase, str | None] | None = None
        self._counts: dict[str, int] = {}

    def arrive(self, visitor: Visitor) -> None:
        self.visitors.add(visitor)
        self._show([visitor])
        self._announced = None  # the others hear at the next tick, so a crowd that arrives together costs little

    def depart(self, visitor: Visitor) -> None:
        self.visitors.discard(visitor)
        self._last_seen[visitor.owner] = self.room.now()
        self._last_seen = {s.owner: self._last_seen[s.owner] for s in self.room.seats if s.owner in self._last_seen}
        self._announced = None

    @property
    def host(self) -> Seat | None:
        """The earliest person seated. While they are away for long, the next who is here stands in."""
        people = [seat for seat in self.room.seats if seat.owner]
        here = {visitor.owner for visitor in self.visitors}
        recently = self.room.now() - HOST_GRACE_SECONDS
        near = (s for s in people if s.owner in here or self._last_seen.get(s.owner, self._opened) > recently)
        return next(near, people[0] if people else None)

    def tick(self) -> None:
        """Tell the visitors what time alone has changed, and the word counts."""
        round_ = self.room.round
        if not self.visitors or self._lock.locked():
            return
        if self._headline() != self._announced:
            self._announce()
        elif round_ and self.room.phase == "playing":
            counts = {seat_id: len(round_.found(seat_id)) for seat_id in round_.players}
            if counts != self._counts:
                self._counts = counts
                message = m.Counts(counts=counts, clock=views.clock_view(round_.clock))
                for visitor in self.visitors:
                    visitor.tell(message)

    async def handle(self, visitor: Visitor, command: m.Command) -> None:
        """Nobody hears of a change until it is on the disk. If it cannot be saved, it is undone."""
        async with self._lock:
            try:
                if isinstance(command, m.EnterWord):
                    await self._enter(visitor, command)
                else:
                    await self._apply(visitor, command)
                    await self._archive.save(self.room)
                    self._announce()
            except StorageError:
                (self.room,) = self._archive.load(self.room.code)
                raise
            self.last_active = self.room.now()

    def _seat_of(self, visitor: Visitor) -> Seat:
        if seat := self.room.seat_of(visitor.owner):
            return seat
        raise BoggleError("you have no seat in this room")

    async def _enter(self, visitor: Visitor, command: m.EnterWord) -> None:
        seat, round_ = self._seat_of(visitor), self.room.round
        entry = self.room.enter(seat, command.word, command.round_id)
        if round_ and (entry.accepted or (entry.path and entry.word in round_.disputed(seat.id))):
            await self._archive.save_word(command.round_id, seat.id, entry.word)
        visitor.tell(m.VerdictMessage(entry=views.entry_view(entry)))

    async def _apply(self, visitor: Visitor, command: m.Command) -> None:
        if isinstance(command, m.Join) and visitor.owner:
            self.room.join(visitor.owner, command.name)
        elif isinstance(command, m.Leave):
            self.room.unseat(self._seat_of(visitor))
        elif self._seat_of(visitor) is self.host:
            await self._apply_for_host(command)
        else:
            raise BoggleError("only the host can do that")

    async def _apply_for_host(self, command: m.Command) -> None:
        room, catalogue = self.room, self._catalogue.of(self.host.owner if self.host else None)
        match command:
            case m.Start():
                room.start(await asyncio.to_thread(room.deal, catalogue), catalogue)
            case m.Finish():
                room.round_in("playing").finish()
            case m.Allow():
                room.round_in("reveal").allow(command.word)
            case m.Configure():
                await asyncio.to_thread(room.configure, command.settings, catalogue)
            case m.AddComputer():
                room.add_computer(command.opponent)
            case m.Handicap():
                room.set_handicap(command.seat, command.min_length)
            case m.Remove():
                room.unseat(room.seat(command.seat), for_good=True)

    def _headline(self) -> tuple[m.Phase, str | None]:
        host = self.host
        return self.room.phase, host.id if host else None

    def _announce(self) -> None:
        self._announced = self._headline()
        self._show(self.visitors)

    def _show(self, visitors: Iterable[Visitor]) -> None:
        _, host = self._headline()
        here = {visitor.owner for visitor in self.visitors}
        seen_by: dict[str | None, m.RoomView] = {}
        for visitor in visitors:
            seat = self.room.seat_of(visitor.owner)
            viewer = seat.id if seat else None
            if viewer not in seen_by:
                seen_by[viewer] = room_view(self.room, viewer, host, here, self._catalogue.family)
            visitor.tell(
                seen_by[viewer].model_copy(update={"join_url": visitor.join_url, "reachable": visitor.reachable})
            )
