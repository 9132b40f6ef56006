"""Solo games, and the summaries of those that are over."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from boggle.board import Board
from boggle.errors import NotFoundError
from boggle.game.modes import mode_named
from boggle.game.snapshots import RoundSnapshot, Setup
from boggle.game.terms import Terms
from boggle.service.storage import rounds
from boggle.service.storage.damage import SIGNS_OF_DAMAGE, DamageReports

# A clock can run out with no request to see it, and so with nothing written.
_HAS_ENDED = "(finished OR banked + max(0, :now - running_since) >= time_limit)"
# An imported game is written long after it was started.
_NEWEST_FIRST = "ORDER BY started DESC, rowid DESC"


# Two people on one server may import the same game, so a copy's id is the first id, this, and a mark of its owner.
COPY = "."


def first_id(game_id: str) -> str:
    """The id by which a game is known on every host that it has been moved to."""
    return game_id.partition(COPY)[0]


@dataclass(frozen=True, kw_only=True)
class StoredGame:
    id: str
    started: str  # UTC, in ISO 8601
    daily: str | None  # the date, if it is that day's daily board
    word_list: str
    seed: int | None  # of the computer's play; None for a game from before it was stored
    hints_taken: int
    round: RoundSnapshot
    from_game: str | None = None  # for a challenge, its link's reference to the friend's game
    result_of: str | None = None  # the first id of the game whose words it has, if it was not played afresh

    @property
    def mode(self) -> str | None:
        return self.round.setup.puzzle.mode


@dataclass(frozen=True)
class ScoredWord:
    word: str
    points: int


@dataclass(frozen=True, kw_only=True)
class GameSummary:
    """A game that is over. `started` is in UTC, in ISO 8601.

    `words` are all that the player found, with 0 points if struck out. `struck` has what those would have scored.
    """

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
    struck: list[ScoredWord]
    mode: str | None = None  # where it required words, the two counts are of those
    friend: str | None = None  # the opponent's name, in a challenge
    result_of: str | None = None  # as a StoredGame has it
    terms: str = ""  # in words. They are empty for an old game whose round is damaged.
    rules_text: str = ""  # which tells apart two sets of rules that have one title


def facts_of(setup: Setup) -> dict[str, Any]:
    """The fields of a summary that a game has before it is played, and that the first release did not store."""
    rules = setup.puzzle.rules
    friend = next((player.name for player in setup.players[1:] if not player.opponent), None)
    terms = Terms(rules, setup.puzzle.board.size, setup.time_limit)
    return {"friend": friend, "terms": str(terms), "rules_text": rules.text}


class GameTable:
    """A method that gives a game raises DamagedError if its row cannot be read."""

    def __init__(self, db: sqlite3.Connection, damage: DamageReports) -> None:
        self._damage = damage
        self._db = db

    def get(self, owner: str, game_id: str) -> StoredGame:
        """The game. Raises NotFoundError if this owner has none with that id."""
        game = self._first("SELECT * FROM games WHERE owner = ? AND id = ?", owner, game_id)
        if not game:
            raise NotFoundError("this browser has no such game; to share a board, use its Share button")
        return game

    def find_daily(self, owner: str, day: str, mode: str | None = None) -> StoredGame | None:
        return self._first("SELECT * FROM games WHERE owner = ? AND daily = ?", owner, _daily_column(day, mode))

    def ids(self, owner: str) -> list[str]:
        """Those of all the owner's games, the oldest first."""
        return self._ids("1", owner)

    def ids_among(self, owner: str, game_ids: Sequence[str]) -> list[str]:
        return self._ids("id IN (SELECT value FROM json_each(?))", owner, json.dumps(game_ids))

    def ids_on_board(self, owner: str, board: Board) -> list[str]:
        """The oldest first."""
        is_on_board = "CASE WHEN json_valid(round) THEN json_extract(round, '$.board') = json(?) END"
        return self._ids(is_on_board, owner, json.dumps(board.rows))

    def ended(self, owner: str, now: float) -> dict[str, GameSummary | None]:
        """For each game that is over, the newest first, its summary if that has been written. No round is read."""
        query = f"SELECT id, summary FROM games WHERE owner = :owner AND {_HAS_ENDED} {_NEWEST_FIRST}"
        rows = self._db.execute(query, {"owner": owner, "now": now})
        return {game_id: _summary_from_json(text) for game_id, text in rows}

    def ids_without_summary(self, owner: str, now: float) -> dict[str, bool]:
        """For each game that has no summary yet, the newest first, whether it is over."""
        query = f"SELECT id, {_HAS_ENDED} FROM games WHERE owner = :owner AND summary IS NULL {_NEWEST_FIRST}"
        return {game_id: bool(ended) for game_id, ended in self._db.execute(query, {"owner": owner, "now": now})}

    def empty_ones(self, owner: str) -> dict[str, str | None]:
        """The mode of each unfinished game in which no word has been entered, by its id, the newest first."""
        query = (
            "SELECT id, json_extract(round, '$.mode') FROM games WHERE owner = ? AND summary IS NULL AND NOT finished "
            f"AND json_valid(round) AND NOT EXISTS (SELECT 1 FROM words WHERE round_id = id) {_NEWEST_FIRST}"
        )
        return dict(self._db.execute(query, [owner]).fetchall())

    def has_finished_board(self, owner: str, board: str) -> bool:
        """Whether any of the owner's summaries has this board text."""
        query = "SELECT 1 FROM games WHERE owner = ? AND json_valid(summary) AND json_extract(summary, '$.board') = ?"
        return self._db.execute(query, [owner, board]).fetchone() is not None

    def add(self, owner: str, game: StoredGame) -> None:
        setup = {"words": game.word_list, "seed": game.seed, "from_game": game.from_game, "result_of": game.result_of}
        self._db.execute(
            "INSERT INTO games (id, owner, started, daily, setup, round, time_limit, banked) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
            [
                game.id,
                owner,
                game.started,
                game.daily and _daily_column(game.daily, game.mode),
                json.dumps(setup),
                rounds.setup_json(game.round.setup),
                game.round.setup.time_limit,
            ],
        )
        self.update(game)

    def update(self, game: StoredGame) -> None:
        """Write all that play can change: the clock, the hints and the entries."""
        self._db.execute(
            "UPDATE games SET banked = :banked, running_since = :running_since, finished = :finished, hints = :hints, "
            "summary = CASE WHEN :finished THEN summary END "  # a pause that was held up can reopen a game
            "WHERE id = :id",
            {"id": game.id, "hints": game.hints_taken, **rounds.clock_columns(game.round)},
        )
        rounds.write_entries(self._db, game.id, game.round)

    def add_summary(self, summary: GameSummary) -> None:
        text = json.dumps(asdict(summary))
        self._db.execute("UPDATE games SET summary = ?, finished = 1 WHERE id = ?", [text, summary.id])

    def delete(self, game_id: str) -> None:
        rounds.delete_entries(self._db, game_id)
        self._db.execute("DELETE FROM games WHERE id = ?", [game_id])

    def _ids(self, condition: str, owner: str, *values: str) -> list[str]:
        query = f"SELECT id FROM games WHERE owner = ? AND {condition} ORDER BY started, rowid"
        return [game_id for (game_id,) in self._db.execute(query, [owner, *values])]

    def _first(self, query: str, *values: str) -> StoredGame | None:
        row = self._db.execute(query, values).fetchone()
        if not row:
            return None
        with self._damage.reading("game", row["id"]):
            return self._game_in(row)

    def _game_in(self, row: sqlite3.Row) -> StoredGame:
        setup = json.loads(row["setup"])
        return StoredGame(
            id=row["id"],
            started=row["started"],
            daily=row["daily"] and row["daily"].split()[0],
            word_list=setup["words"],
            seed=setup.get("seed"),
            hints_taken=int(row["hints"]),
            round=rounds.read_round(self._db, row),
            from_game=setup.get("from_game"),
            result_of=setup.get("result_of"),
        )


def _daily_column(day: str, mode: str | None) -> str:
    """The column is unique for an owner, and a day has a board for each mode."""
    return f"{day} {mode}" if mode else day


def _summary_from_json(text: str | None) -> GameSummary | None:
    """The summary, or None if there is none or it is damaged. Either way it can be made from its game."""
    if text is None:
        return None
    try:
        stored = json.loads(text)
        stored["words"] = [ScoredWord(**word) for word in stored["words"]]
        stored["struck"] = [ScoredWord(**word) for word in stored.get("struck", [])]
        summary = GameSummary(**stored)
        mode_named(summary.mode)
    except SIGNS_OF_DAMAGE:
        return None
    is_whole = _has_its_types(summary) and all(map(_has_its_types, summary.words + summary.struck))
    return summary if is_whole else None


def _has_its_types(record: GameSummary | ScoredWord) -> bool:
    """Whether each field that should be a number or a string is one."""
    simple = [field for field in fields(record) if field.type in (int, str)]
    return all(type(getattr(record, field.name)) is field.type for field in simple)
