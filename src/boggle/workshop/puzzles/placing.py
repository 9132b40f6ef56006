"""Lays words on an empty board, sharing dice where they can."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial

from boggle.board import Adjacency, Size
from boggle.solver import allow_depth

_LEAN_TO_SHARING = 0.7


class OutOfStepsError(Exception):
    """The search gave up, so a placing may still exist."""


def place(
    words: Sequence[list[str]], size: Size, adjacency: Adjacency, rng: random.Random, steps: int
) -> dict[int, str] | None:
    """The face of each cell that the words need, or None if it is certain that they cannot all fit."""
    roughly_longest_first = sorted(words, key=lambda faces: -len(faces) - 3 * rng.random())
    allow_depth(3 * sum(map(len, words)))
    search = _Placing(roughly_longest_first, size, adjacency, rng, steps)
    return search.laid if search.extend(0, []) else None


class _Placing:
    """A depth-first search that lays one face at a time."""

    def __init__(
        self, words: Sequence[list[str]], size: Size, adjacency: Adjacency, rng: random.Random, steps: int
    ) -> None:
        rows, cols = size
        self.laid: dict[int, str] = {}
        self._words = words
        self._cells = range(rows * cols)
        self._neighbours = cache(partial(adjacency.neighbours, size))
        self._rng = rng
        self._steps_left = steps
        self._copies: Counter[str] = Counter()
        self._needed: Counter[str] = Counter()
        for faces in words:
            self._needed |= Counter(faces)
        self._spare = rows * cols - self._needed.total()  # cells that may hold a further copy of a face

    def extend(self, word: int, path: list[int]) -> bool:
        """Whether the rest can be laid, with word number `word` laid as far as `path`."""
        if word == len(self._words):
            return True
        if len(path) == len(self._words[word]):
            return self.extend(word + 1, [])
        self._steps_left -= 1
        if self._steps_left < 0:
            raise OutOfStepsError
        face = self._words[word][len(path)]
        for cell in self._cells_for(face, path):
            longer = [*path, cell]
            fits = self.extend(word, longer) if cell in self.laid else self._lay_and_extend(face, word, longer)
            if fits:
                return True
        return False

    def _cells_for(self, face: str, path: list[int]) -> list[int]:
        """The cells that could take the path's next face, shuffled, with a lean to those that show it already."""
        within_reach = self._neighbours(path[-1]) if path else self._cells
        choices = [cell for cell in within_reach if self.laid.get(cell, face) == face and cell not in path]
        return sorted(choices, key=lambda cell: self._rng.random() - (_LEAN_TO_SHARING if cell in self.laid else 0))

    def _lay_and_extend(self, face: str, word: int, path: list[int]) -> bool:
        """Whether the rest can be laid with this face on the path's last cell. If not, it is taken up again."""
        spare_used = 1 if self._copies[face] >= self._needed[face] else 0
        if spare_used and not self._spare:
            return False
        self.laid[path[-1]] = face
        self._copies[face] += 1
        self._spare -= spare_used
        if self.extend(word, path):
            return True
        self._spare += spare_used
        self._copies[face] -= 1
        del self.laid[path[-1]]
        return False
