"""All of a server's rooms: opening, finding and expiring them."""

import asyncio
import secrets
from contextlib import suppress

from boggle.errors import StorageError, quote
from boggle.web.catalogue import Catalogue
from boggle.web.refusals import NotFoundError, TooManyError
from boggle.web.rooms.archive import Archive
from boggle.web.rooms.limits import Allowance
from boggle.web.rooms.live import LiveRoom
from boggle.web.rooms.room import Room, RoomState
from boggle.web.store import Store

MAX_ROOMS = 500
MAX_VISITORS = 60
IDLE_SECONDS = 6 * 3600
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # with no vowel, a code spells nothing
CODE_LENGTH = 5

_TICK_SECONDS = 0.2


class Hub:
    def __init__(self, store: Store, catalogue: Catalogue) -> None:
        self._now, self._catalogue, self._archive = store.now, catalogue, Archive(store)
        self._rooms = {room.code: LiveRoom(room, self._archive, catalogue) for room in self._archive.load()}
        self._openings = Allowance(burst=120, per_second=1 / 120, now=store.now)
        self._guesses = Allowance(burst=10, per_second=1 / 6, now=store.now)

    async def open(self, owner: str, name: str, address: str) -> str:
        if len(self._rooms) >= MAX_ROOMS or self._openings.wait(address):
            raise TooManyError("too many rooms are open; try again later")
        while (code := "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))) in self._rooms:
            pass
        room = Room(code, self._now, RoomState())
        room.join(owner, name)
        self._openings.spend(address)
        self._rooms[code] = LiveRoom(room, self._archive, self._catalogue)
        try:
            await self._archive.save(room)
        except StorageError:
            del self._rooms[code]
            raise
        return code

    def find(self, code: str, owner: str, address: str) -> LiveRoom:
        """Someone else's wrong guesses from the same address never keep a player from their seat."""
        live = self._rooms.get(code.upper())
        seated = live is not None and live.room.seat_of(owner) is not None
        if not seated and self._guesses.wait(address):
            raise TooManyError("too many wrong codes; wait a minute")
        if not live:
            self._guesses.spend(address)
            raise NotFoundError(f"there is no room {quote(code.upper())}; check the code")
        rivals = [v for v in live.visitors if v.owner == owner] if seated else live.visitors
        if len(rivals) >= (MAX_VISITORS // 6 if seated else MAX_VISITORS):
            raise TooManyError("too many devices are connected to this room")
        return live

    async def keep_rooms(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            for code, live in list(self._rooms.items()):
                live.tick()
                if self._now() - live.last_active > IDLE_SECONDS:
                    del self._rooms[code]
                    for visitor in live.visitors:
                        visitor.outbox.put_nowait(None)
                    with suppress(StorageError):  # it comes back at a restart, and expires again
                        await self._archive.delete(code)
                await asyncio.sleep(0)
