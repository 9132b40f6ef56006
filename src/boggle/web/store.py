"""The SQLite file: its schema, its migrations, and the time that its clocks run on."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from boggle.errors import StorageError

FILE_NAME = "boggle.sqlite3"
APPLICATION_ID = int.from_bytes(b"Bogl")

# Step n takes a file from version n to n + 1. A released step never changes: add another.
MIGRATIONS = [
    [
        "CREATE TABLE uptime (seconds REAL NOT NULL)",
        "INSERT INTO uptime VALUES (0)",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            owner TEXT NOT NULL,
            started TEXT NOT NULL,
            daily TEXT,
            setup TEXT NOT NULL,
            round TEXT NOT NULL,
            banked REAL NOT NULL,
            running_since REAL,
            finished INTEGER NOT NULL DEFAULT 0,
            hints INTEGER NOT NULL DEFAULT 0,
            summary TEXT,
            UNIQUE (owner, daily)
        )""",
        "CREATE TABLE words (round_id TEXT NOT NULL, player TEXT NOT NULL, word TEXT NOT NULL, "
        "UNIQUE (round_id, player, word))",
    ],
    [
        """CREATE TABLE rooms (
            code TEXT PRIMARY KEY,
            state TEXT NOT NULL,
            id TEXT,
            round TEXT,
            banked REAL,
            running_since REAL,
            finished INTEGER
        )""",
    ],
    [
        "CREATE TABLE house_words (owner TEXT NOT NULL, language TEXT NOT NULL, key TEXT NOT NULL, "
        "word TEXT NOT NULL, ruling TEXT NOT NULL, PRIMARY KEY (owner, language, key))",
        "CREATE TABLE lists (owner TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, language TEXT NOT NULL, "
        "characters INTEGER NOT NULL, words TEXT NOT NULL, PRIMARY KEY (id, owner))",
    ],
]

_LONGEST_ROUND = 3600


class Store:
    def __init__(self, folder: Path, monotonic: Callable[[], float] = time.monotonic) -> None:
        """Raises StorageError for a file that is damaged, foreign or newer, before anything is written to it."""
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"cannot keep games in {folder}: {error.strerror}") from None
        with self._explained():
            if self.path.exists():
                self._inspect()
            # While one connection stays open, closing another does not fold the log into the file.
            self._anchor = self._connect()
            self._anchor.execute("PRAGMA journal_mode = WAL")
            self._migrate()
            (uptime,) = self._anchor.execute("SELECT seconds FROM uptime").fetchone()
        self._monotonic, self._offset = monotonic, float(uptime) - monotonic()
        self._last_write = self.now()

    def now(self) -> float:
        """Seconds that servers have run on this file. Clocks use it, so they stand still while the server is down."""
        return self._monotonic() + self._offset

    def save_time(self) -> None:
        """Call every second, so that a crash costs a running clock no more than that."""
        if self.now() < self._last_write + _LONGEST_ROUND:
            with self._transaction():
                pass

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction, which is on the disk when the block ends."""
        self._last_write = self.now()
        with self._transaction() as db:
            yield db

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._explained(), closing(self._connect()) as db, db:
            db.execute("BEGIN")
            yield db

    def close(self) -> None:
        self._anchor.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._explained(), closing(self._connect()) as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.execute("UPDATE uptime SET seconds = max(seconds, ?)", [self.now()])

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, timeout=10, isolation_level=None, check_same_thread=False)
        db.row_factory = sqlite3.Row
        db.execute("PRAGMA synchronous = FULL")
        return db

    def _inspect(self) -> None:
        with closing(sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            application, version, check, tables = (
                db.execute(query).fetchone()[0]
                for query in (
                    "PRAGMA application_id",
                    "PRAGMA user_version",
                    "PRAGMA quick_check",
                    "SELECT count(*) FROM sqlite_master",
                )
            )
        if version > len(MIGRATIONS) and application == APPLICATION_ID:
            raise StorageError(f"{self.path} is from a newer boggle-kit; upgrade to open it. It was left as it is")
        if tables and application != APPLICATION_ID:
            raise StorageError(f"{self.path} is another program's database; choose another --data-dir")
        if check != "ok":
            raise sqlite3.DatabaseError(check)

    def _migrate(self) -> None:
        with self._anchor as db:
            db.execute("BEGIN IMMEDIATE")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            for step in MIGRATIONS[version:]:
                for statement in step:
                    db.execute(statement)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            advice = "check that the disk has room and the folder can be written"
            raise StorageError(f"cannot save to {self.path} ({error}); {advice}. Earlier games are safe") from None
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:
                raise
            advice = "restore it from a backup, or choose another --data-dir"
            raise StorageError(f"{self.path} is damaged ({error}); {advice}. It was left as it is") from None
