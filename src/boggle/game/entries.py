"""An entry is a word that a player offers. Its verdict is what becomes of it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from boggle.board import Path
from boggle.errors import WorkLimitError
from boggle.game.puzzle import Answer, Puzzle
from boggle.solver import Fault
from boggle.text.strings import readers_translation, t, translated

CROSSING = "~~"  # on each side of a word that its writer has taken back


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    TOO_SHORT = "too-short"
    ALREADY_ENTERED = "already-entered"
    CROSSED_OUT = "crossed-out"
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
    if word.startswith(CROSSING) and word.endswith(CROSSING):
        return Entry(puzzle.board.language.lower(word), Verdict.CROSSED_OUT, t("crossed out"))
    try:
        check = puzzle.check(word, min_length, path)
    except WorkLimitError:
        # Only a word that is not among the answers needs a search.
        return Entry(puzzle.board.language.lower(word.strip()), Verdict.NOT_IN_LIST, t("not among this board's words"))
    if check.fault is Fault.TOO_SHORT:
        return Entry(check.word, Verdict.TOO_SHORT, check.reason, check.path)
    if check.fault is Fault.NOT_IN_LIST:
        return Entry(check.word, Verdict.NOT_IN_LIST, check.reason, check.path)
    if check.fault:
        return Entry(check.word, Verdict.NOT_ON_BOARD, t("not on the board: {reason}", reason=check.reason))
    if puzzle.answer(word) in found:
        return Entry(check.word, Verdict.ALREADY_ENTERED, t("already entered"), check.path)
    return Entry(check.word, Verdict.ACCEPTED, "", check.path, check.points)


def reworded(entry: Entry, puzzle: Puzzle, min_length: int | None, path: Path | None) -> Entry:
    """An entry that was judged in English, with its reason in the reader's language.

    The word is judged again for that. A verdict that came of the round, such as too late, has a reason with no places.
    """
    if not entry.reason or not readers_translation().strings:
        return entry
    again = judge_entry(puzzle, entry.word, (), min_length, path)
    return replace(entry, reason=again.reason if again.verdict is entry.verdict else translated(entry.reason))
