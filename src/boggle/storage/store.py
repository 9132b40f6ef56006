"""The SQLite file: its transactions, and the time that its clocks run on."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from boggle.errors import StorageError
from boggle.game.clock import MAX_STORED_SECONDS, Now
from boggle.storage import schema
from boggle.storage.games import GameTable
from boggle.storage.own_words import HouseWordTable, ListTable
from boggle.storage.rooms import RoomTable

FILE_NAME = "boggle.sqlite3"


class Tables:
    """All that is stored, within one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.games = GameTable(db)
        self.rooms = RoomTable(db)
        self.house_words = HouseWordTable(db)
        self.lists = ListTable(db)


class Store:
    def __init__(self, folder: Path, monotonic: Now = time.monotonic) -> None:
        """Raises StorageError for a file that is damaged, foreign or newer, before anything is written to it."""
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"cannot keep games in {folder}: {error.strerror}") from None
        with self._explaining_errors():
            if self.path.exists():
                with closing(self._connect_read_only()) as db:
                    schema.check_usable(db, self.path)
            # While one connection stays open, closing another does not fold the log into the file.
            self._kept_open = self._connect()
            self._kept_open.execute("PRAGMA journal_mode = WAL")
            schema.migrate(self._kept_open)
            (uptime,) = self._kept_open.execute("SELECT seconds FROM uptime").fetchone()
        self._monotonic = monotonic
        self._uptime_offset = float(uptime) - monotonic()
        self._last_write = self.now()

    def now(self) -> float:
        """Seconds that servers have run on this file. Clocks use it, so they stand still while the server is down."""
        return self._monotonic() + self._uptime_offset

    def save_time(self) -> None:
        """Call every second, so that a crash costs a running clock no more than that."""
        a_clock_may_be_running = self.now() < self._last_write + MAX_STORED_SECONDS
        if a_clock_may_be_running:
            with self._transaction("BEGIN IMMEDIATE") as db:
                self._write_uptime(db)

    @contextmanager
    def writing(self) -> Iterator[Tables]:
        """The tables. Changes are on the disk when the block ends, or are undone if it raises."""
        self._last_write = self.now()
        with self._transaction("BEGIN IMMEDIATE") as db:
            yield Tables(db)
            self._write_uptime(db)

    @contextmanager
    def reading(self) -> Iterator[Tables]:
        """The tables, as they were at one moment."""
        with self._transaction("BEGIN") as db:
            yield Tables(db)

    def close(self) -> None:
        self._kept_open.close()

    def _write_uptime(self, db: sqlite3.Connection) -> None:
        db.execute("UPDATE uptime SET seconds = max(seconds, ?)", [self.now()])

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._explaining_errors(), closing(self._connect()) as db, db:
            db.execute(begin)
            yield db

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, timeout=10, isolation_level=None, check_same_thread=False)
        db.row_factory = sqlite3.Row
        db.execute("PRAGMA synchronous = FULL")
        return db

    def _connect_read_only(self) -> sqlite3.Connection:
        return sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=ro", uri=True)

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            advice = "check that the disk has room and the folder can be written"
            raise StorageError(f"cannot save to {self.path} ({error}); {advice}. Earlier games are safe") from None
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:
                raise  # a subclass means a mistake in our SQL, not damage
            advice = "restore it from a backup, or choose another --data-dir"
            raise StorageError(f"{self.path} is damaged ({error}); {advice}. It was left as it is") from None
