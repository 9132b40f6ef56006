"""Solo games, and the summaries of those that are over."""

import json
import sqlite3
from dataclasses import asdict, dataclass

from boggle.game.snapshots import RoundSnapshot
from boggle.storage import rounds


@dataclass(frozen=True, kw_only=True)
class StoredGame:
    id: str
    started: str  # UTC, in ISO 8601
    daily: str | None  # the date, if it is that day's daily board
    word_list: str
    hints_taken: int
    round: RoundSnapshot


@dataclass(frozen=True)
class ScoredWord:
    word: str
    points: int


@dataclass(frozen=True, kw_only=True)
class GameSummary:
    """A game that is over. `started` is in UTC, in ISO 8601."""

    id: str
    started: str
    board: str
    rules: str
    opponent: str
    daily: str | None
    score: int
    computer_score: int
    common_found: int
    common_total: int
    hints: int
    words: list[ScoredWord]


class GameTable:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def find(self, owner: str, game_id: str) -> StoredGame | None:
        return self._first("SELECT * FROM games WHERE owner = ? AND id = ?", owner, game_id)

    def find_daily(self, owner: str, day: str) -> StoredGame | None:
        return self._first("SELECT * FROM games WHERE owner = ? AND daily = ?", owner, day)

    def newest(self, owner: str) -> StoredGame | None:
        return self._first("SELECT * FROM games WHERE owner = ? ORDER BY rowid DESC LIMIT 1", owner)

    def without_summary(self, owner: str) -> list[StoredGame]:
        rows = self._db.execute("SELECT * FROM games WHERE owner = ? AND summary IS NULL", [owner])
        return [self._game_in(row) for row in rows]

    def summaries(self, owner: str) -> list[GameSummary]:
        """Those that have been written, the newest game's first."""
        query = "SELECT summary FROM games WHERE owner = ? AND summary NOT NULL ORDER BY rowid DESC"
        return [_summary_from_json(text) for (text,) in self._db.execute(query, [owner])]

    def add(self, owner: str, game: StoredGame) -> None:
        self._db.execute(
            "INSERT INTO games (id, owner, started, daily, setup, round, banked) VALUES (?, ?, ?, ?, ?, ?, 0)",
            [
                game.id,
                owner,
                game.started,
                game.daily,
                json.dumps({"words": game.word_list}),
                rounds.setup_json(game.round.setup),
            ],
        )
        self.update(game)

    def update(self, game: StoredGame) -> None:
        """Write all that play can change: the clock, the hints and the entries."""
        self._db.execute(
            "UPDATE games SET banked = :banked, running_since = :running_since, finished = :finished, hints = :hints "
            "WHERE id = :id",
            {"id": game.id, "hints": game.hints_taken, **rounds.clock_columns(game.round)},
        )
        rounds.write_entries(self._db, game.id, game.round)

    def add_summary(self, summary: GameSummary) -> None:
        text = json.dumps(asdict(summary))
        self._db.execute("UPDATE games SET summary = ?, finished = 1 WHERE id = ?", [text, summary.id])

    def _first(self, query: str, *values: str) -> StoredGame | None:
        row = self._db.execute(query, values).fetchone()
        return self._game_in(row) if row else None

    def _game_in(self, row: sqlite3.Row) -> StoredGame:
        return StoredGame(
            id=row["id"],
            started=row["started"],
            daily=row["daily"],
            word_list=json.loads(row["setup"])["words"],
            hints_taken=row["hints"],
            round=rounds.read_round(self._db, row),
        )


def _summary_from_json(text: str) -> GameSummary:
    stored = json.loads(text)
    stored["words"] = [ScoredWord(**word) for word in stored["words"]]
    return GameSummary(**stored)
