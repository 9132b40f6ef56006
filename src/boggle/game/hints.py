"""Hints during a round. Each mode says which it gives, and when."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from boggle.game.puzzle import Answer, Puzzle
from boggle.game.review import missed

_FAIR_LENGTH = 5  # of a word that is worth finding, and yet fair to ask for


@dataclass(frozen=True)
class Hint:
    """The expected words still to find, by length. It may also say where one starts, and its length."""

    words_left: dict[int, int]
    start_cell: int | None
    length: int | None


def counting(puzzle: Puzzle, found: Collection[Answer]) -> Hint:
    return Hint(expected_by_length(puzzle, missed(puzzle, found)), start_cell=None, length=None)


def pointing(puzzle: Puzzle, found: Collection[Answer], pointed: int) -> Hint:
    """A hint that points at a word, for a player who has had so many pointed out."""
    left = missed(puzzle, found)
    if not left:
        return counting(puzzle, found)
    fairest_first = sorted([answer for answer in left if answer.required] or left, key=_unfairness)
    answer = fairest_first[pointed % len(fairest_first)]
    return Hint(expected_by_length(puzzle, left), start_cell=answer.path[0], length=puzzle.length(answer.word))


def expected_by_length(puzzle: Puzzle, answers: Iterable[Answer]) -> dict[int, int]:
    """How many of the answers are expected, for each length, the shortest first."""
    lengths = Counter(puzzle.length(answer.word) for answer in answers if answer.expected)
    return dict(sorted(lengths.items()))


def _unfairness(answer: Answer) -> tuple[bool, int, int]:
    """A sort key that puts everyday words of about five letters first."""
    return not answer.expected, abs(len(answer.word) - _FAIR_LENGTH), answer.level
