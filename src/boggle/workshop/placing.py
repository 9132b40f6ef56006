"""Lays words on an empty board, sharing dice where they can."""

import random
from collections import Counter
from collections.abc import Sequence

from boggle.board import Board, Size
from boggle.solver import allow_depth


class OutOfStepsError(Exception):
    """The search gave up, so a placing may still exist."""


def place(words: Sequence[list[str]], size: Size, rng: random.Random, steps: int) -> dict[int, str] | None:
    """The face of each cell that the words need, or None if it is certain that they cannot all fit."""
    cells = size[0] * size[1]
    neighbours = Board([["a"] * size[1]] * size[0]).neighbours
    words = sorted(words, key=lambda faces: -len(faces) - 3 * rng.random())
    needed: Counter[str] = Counter()
    for faces in words:
        needed |= Counter(faces)
    laid: dict[int, str] = {}
    copies: Counter[str] = Counter()
    spare = cells - needed.total()  # cells that may hold a further copy of a face
    allow_depth(2 * sum(map(len, words)))

    def extend(word: int, path: list[int]) -> bool:
        nonlocal steps, spare
        if word == len(words):
            return True
        if len(path) == len(words[word]):
            return extend(word + 1, [])
        if (steps := steps - 1) < 0:
            raise OutOfStepsError
        face = words[word][len(path)]
        choices = [
            c for c in (neighbours(path[-1]) if path else range(cells)) if laid.get(c, face) == face and c not in path
        ]
        for cell in sorted(choices, key=lambda c: rng.random() - 0.7 * (c in laid)):
            is_new = cell not in laid
            is_extra = is_new and copies[face] >= needed[face]
            if is_extra and not spare:
                continue
            laid[cell] = face
            copies[face] += is_new
            spare -= is_extra
            if extend(word, [*path, cell]):
                return True
            copies[face] -= is_new
            spare += is_extra
            if is_new:
                del laid[cell]
        return False

    return laid if extend(0, []) else None
