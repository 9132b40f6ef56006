"""Keeps rooms in the store. Changes that arrive together share one write to the disk."""

import asyncio
import sqlite3
from collections.abc import Callable

from boggle.errors import StorageError
from boggle.web.records import dump_round, load_round, save_word
from boggle.web.rooms.room import Room, RoomState
from boggle.web.store import Store

_Change = Callable[[sqlite3.Connection], object]


class Archive:
    """Each `save` returns once its change is on the disk, or raises StorageError."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[_Change, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    def load(self, code: str | None = None) -> list[Room]:
        """One room, or all."""
        rooms = []
        with self._store.reading() as db:
            for row in db.execute("SELECT * FROM rooms WHERE code = coalesce(?, code)", [code]).fetchall():
                room = Room(row["code"], self._store.now, RoomState.model_validate_json(row["state"]))
                if row["round"]:
                    room.round, room.round_id = load_round(db, row, self._store.now), row["id"]
                rooms.append(room)
        return rooms

    async def save(self, room: Room) -> None:
        round_ = room.round
        clock = [dump_round(round_), round_.clock.banked, round_.clock.running_since, round_.over] if round_ else []
        row = [room.code, room.state.model_dump_json(), room.round_id, *(clock or [None] * 4)]

        def change(db: sqlite3.Connection) -> None:
            _forget_words(db, room.code, keep=row[2])
            db.execute("REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?)", row)

        await self._commit(change)

    async def save_word(self, round_id: str, seat_id: str, word: str) -> None:
        await self._commit(lambda db: save_word(db, round_id, seat_id, word))

    async def delete(self, code: str) -> None:
        def change(db: sqlite3.Connection) -> None:
            _forget_words(db, code, keep=None)
            db.execute("DELETE FROM rooms WHERE code = ?", [code])

        await self._commit(change)

    async def _commit(self, change: _Change) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if not self._writer or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        await asyncio.shield(done)

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                await asyncio.to_thread(self._write, [change for change, _ in batch])
            except StorageError as error:
                for _, done in batch:
                    done.set_exception(error)
            else:
                for _, done in batch:
                    done.set_result(None)

    def _write(self, changes: list[_Change]) -> None:
        with self._store.writing() as db:
            for change in changes:
                change(db)


def _forget_words(db: sqlite3.Connection, code: str, keep: object) -> None:
    db.execute("DELETE FROM words WHERE round_id = (SELECT id FROM rooms WHERE code = ? AND id IS NOT ?)", [code, keep])
