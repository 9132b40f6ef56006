"""Sorts a list's letters into the sets that a class has on its cells.

Letters that stand in the same places in words belong together, since a bound takes the best of each set.
"""

import math
from collections import Counter
from itertools import pairwise

from boggle.workshop.proof.problem import Problem

# Two sets a cell are the quickest. Past both of these, though, such a class takes hours, with no checkpoint in it.
_MOST_CELLS_FOR_TWO_SETS = 12
_MOST_WORDS_FOR_TWO_SETS = 10_000
_LETTERS_A_SMALL_SET = 4


def letter_sets(problem: Problem) -> list[list[str]]:
    """For each cell, its sets of symbols: the vowels and the consonants.

    A large problem has smaller sets on its inner cells. The search branches on those first, so that costs it least.
    """
    text = " ".join(problem.words)
    vowels = _vowels(text)
    broad = ["".join(sorted(letters)) for letters in (vowels, set(problem.faces) - vowels) if letters]
    if problem.cells <= _MOST_CELLS_FOR_TWO_SETS or len(problem.words) <= _MOST_WORDS_FOR_TWO_SETS:
        return [broad] * problem.cells
    small = [part for letters in broad for part in _dealt_out(letters, text)]
    rows, cols = problem.size
    return [small if 0 < row < rows - 1 and 0 < col < cols - 1 else broad for row in range(rows) for col in range(cols)]


def _vowels(text: str) -> set[str]:
    """Those that stand beside consonants more than twice as often as beside vowels, found one by one.

    This is Sukhotin's method with a margin, without which English has h as a vowel.
    """
    beside = Counter(pairwise(text))
    letters = sorted(set(text) - {" "})
    vowels: set[str] = set()

    def lead_of_consonants(letter: str) -> int:
        meetings = {other: beside[letter, other] + beside[other, letter] for other in letters if other != letter}
        return sum(-2 * count if other in vowels else count for other, count in meetings.items())

    while True:
        likeliest = max((letter for letter in letters if letter not in vowels), key=lead_of_consonants)
        if lead_of_consonants(likeliest) <= 0:
            return vowels
        vowels.add(likeliest)


def _dealt_out(letters: str, text: str) -> list[str]:
    """The letters in small sets. Each has some common ones and some rare, so that classes take more even times."""
    by_use = sorted(letters, key=text.count)
    count = math.ceil(len(letters) / _LETTERS_A_SMALL_SET)
    return ["".join(sorted(by_use[first::count])) for first in range(count)]
