"""A round as it is stored. It carries its own answers and its computers' plans, so its result never changes."""

import json
import math
import sqlite3
from collections.abc import Callable
from dataclasses import asdict, astuple
from functools import lru_cache
from typing import NamedTuple

from boggle.board import Board
from boggle.game import Answer, Player, Puzzle, Round
from boggle.game.opponents import Find
from boggle.game.snapshots import KeptWord, RoundSnapshot, Setup
from boggle.rules import Rules


class _Fixed(NamedTuple):
    puzzle: Puzzle
    players: list[Player]
    limit: float | None
    plans: dict[str, list[Find]]


def dump_round(round_: Round) -> str:
    """The part of a round that is settled when it starts."""
    puzzle = round_.puzzle
    plans = {
        name: [[find.seconds if math.isfinite(find.seconds) else None, find.answer.word] for find in plan]
        for name, plan in round_.snapshot().setup.plans.items()
    }
    record = {
        "board": puzzle.board.rows,
        "language": puzzle.board.language.code,
        "rules": puzzle.rules.name,
        "min_length": puzzle.rules.min_length,
        "limit": round_.clock.limit,
        "answers": [astuple(answer) for answer in puzzle.answers],
        "players": [asdict(player) for player in round_.players.values()],
        "plans": plans,
    }
    return json.dumps(record, separators=(",", ":"))


@lru_cache(maxsize=64)
def _read_fixed(text: str) -> _Fixed:
    record = json.loads(text)
    answers = {word: Answer(word, points, tuple(path), level) for word, points, path, level in record["answers"]}
    rules = Rules.named(record["rules"], min_length=record["min_length"])
    plans = {
        name: [Find(math.inf if seconds is None else seconds, answers[word]) for seconds, word in plan]
        for name, plan in record["plans"].items()
    }
    puzzle = Puzzle(Board(record["board"], language=record.get("language")), rules, tuple(answers.values()))
    return _Fixed(puzzle, [Player(**player) for player in record["players"]], record["limit"], plans)


def load_round(db: sqlite3.Connection, row: sqlite3.Row, now: Callable[[], float]) -> Round:
    """From a row with the columns id, round, banked, running_since and finished."""
    fixed = _read_fixed(row["round"])
    words = db.execute("SELECT player, word FROM words WHERE round_id = ? ORDER BY rowid", [row["id"]])
    setup = Setup(fixed.puzzle, tuple(fixed.players), fixed.limit, fixed.plans)
    kept = tuple(KeptWord(player, word, None) for player, word in words)
    return Round.restored(RoundSnapshot(setup, row["banked"], row["running_since"], row["finished"], kept, ()), now)


def save_word(db: sqlite3.Connection, round_id: str, player: str, word: str) -> None:
    db.execute("INSERT OR IGNORE INTO words VALUES (?, ?, ?)", [round_id, player, word])
