"""An entry is a word that a player offers. Its verdict is what becomes of it."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from boggle.board import Path
from boggle.errors import WorkLimitError
from boggle.game.puzzle import Answer, Puzzle
from boggle.solver import Fault


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    TOO_SHORT = "too-short"
    ALREADY_ENTERED = "already-entered"
    NOT_ON_BOARD = "not-on-board"
    NOT_IN_LIST = "not-in-list"
    TOO_LATE = "too-late"
    PLAYER_FAILED = "player-failed"  # a student's own player was to judge it, and threw or did not return


@dataclass(frozen=True)
class Entry:
    word: str
    verdict: Verdict
    reason: str = ""
    path: Path | None = None
    points: int = 0

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    @property
    def disputable(self) -> bool:
        """Whether the word is on the board, so that only the list stands in its way."""
        return self.verdict is Verdict.NOT_IN_LIST and self.path is not None


def judge_entry(
    puzzle: Puzzle, word: str, found: Collection[Answer], min_length: int | None, path: Path | None = None
) -> Entry:
    """The verdict on a word that came in time, from a player who has `found` and is held to `min_length`.

    `path` is the one that they traced, if they did not type it.
    """
    try:
        check = puzzle.check(word, min_length, path)
    except WorkLimitError:
        # Only a word that is not among the answers needs a search.
        return Entry(puzzle.board.language.lower(word.strip()), Verdict.NOT_IN_LIST, "not among this board's words")
    if check.fault is Fault.TOO_SHORT:
        return Entry(check.word, Verdict.TOO_SHORT, check.reason, check.path)
    if check.fault is Fault.NOT_IN_LIST:
        return Entry(check.word, Verdict.NOT_IN_LIST, check.reason, check.path)
    if check.fault:
        return Entry(check.word, Verdict.NOT_ON_BOARD, f"not on the board: {check.reason}")
    if puzzle.answer(word) in found:
        return Entry(check.word, Verdict.ALREADY_ENTERED, "already entered", check.path)
    return Entry(check.word, Verdict.ACCEPTED, "", check.path, check.points)
