"""Hints during a round. The first counts the words that are left, and each later one points at a word."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from boggle.game.puzzle import Answer, Puzzle
from boggle.game.review import missed

_FAIR_LENGTH = 5  # of a word that is worth finding, and yet fair to ask for


@dataclass(frozen=True)
class Hint:
    """The expected words still to find, by length. From the second hint on, also where one starts, and its length."""

    words_left: dict[int, int]
    start_cell: int | None
    length: int | None


def next_hint(puzzle: Puzzle, found: Collection[Answer], hints_taken: int) -> Hint:
    """The hint for a player who has taken so many already."""
    left = missed(puzzle, found)
    words_left = expected_by_length(puzzle, left)
    only_counts = hints_taken == 0 and not puzzle.mode  # a mode shows the counts all the time
    if only_counts or not left:
        return Hint(words_left, start_cell=None, length=None)
    fairest_first = sorted([answer for answer in left if answer.required] or left, key=_unfairness)
    answer = fairest_first[(hints_taken - 1) % len(fairest_first)]
    return Hint(words_left, start_cell=answer.path[0], length=puzzle.length(answer.word))


def expected_by_length(puzzle: Puzzle, answers: Iterable[Answer]) -> dict[int, int]:
    """How many of the answers are expected, for each length, the shortest first."""
    lengths = Counter(puzzle.length(answer.word) for answer in answers if answer.expected)
    return dict(sorted(lengths.items()))


def _unfairness(answer: Answer) -> tuple[bool, int, int]:
    """A sort key that puts everyday words of about five letters first."""
    return not answer.expected, abs(len(answer.word) - _FAIR_LENGTH), answer.level
