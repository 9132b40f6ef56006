"""Where a student's program can step from each cell, rightly or wrongly, and in which order."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations, product
from typing import Literal

from boggle.board import Size

Step = tuple[int, int]  # rows down, and columns across
Edges = Literal[
    "closed",
    "torus",  # both indexes are taken modulo the size
    "flat",  # one index, whose steps run on from the end of a row to the start of the next
    "flat torus",
    "negative",  # an index may fall below 0, and then counts from the far side, as in Python
    "negative rows",
    "negative columns",
    "negative flat",
]

READING_ORDER = tuple((down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across)
_CLOCKWISE = (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)


@lru_cache(maxsize=4096)
def moves_on(size: Size, edges: Edges, steps: tuple[Step, ...]) -> list[list[int]]:
    """For each cell, those that it leads to. A cell that has a negative index is numbered as on a further board."""
    return _flat_moves(size, edges, steps) if "flat" in edges else _grid_moves(size, edges, steps)


def _grid_moves(size: Size, edges: Edges, steps: tuple[Step, ...]) -> list[list[int]]:
    rows, cols = size
    row_starts = [0, -rows] if edges in ("negative", "negative rows") else [0]
    col_starts = [0, -cols] if edges in ("negative", "negative columns") else [0]
    places = [
        (top + row, left + col) for top, left, row, col in product(row_starts, col_starts, range(rows), range(cols))
    ]
    numbers = {place: number for number, place in enumerate(places)}
    moves = []
    for row, col in places:
        reached = [(row + down, col + across) for down, across in steps]
        if edges == "torus":
            reached = [(to_row % rows, to_col % cols) for to_row, to_col in reached]
        moves.append([numbers[place] for place in reached if place in numbers])
    return moves


def _flat_moves(size: Size, edges: Edges, steps: tuple[Step, ...]) -> list[list[int]]:
    rows, cols = size
    cells = rows * cols
    indexes = [*range(cells), *range(-cells, 0)] if edges == "negative flat" else list(range(cells))
    numbers = {index: number for number, index in enumerate(indexes)}
    moves = []
    for index in indexes:
        reached = [index + down * cols + across for down, across in steps]
        if edges == "flat torus":
            reached = [other % cells for other in reached]
        moves.append([numbers[other] for other in reached if other in numbers])
    return moves


def looped_orders() -> Iterator[tuple[Step, ...]]:
    """The orders of the eight steps that two loops give, and those that go round the clock."""
    for downs, acrosses in product(permutations((-1, 0, 1)), repeat=2):
        yield tuple((down, across) for down in downs for across in acrosses if down or across)
        yield tuple((down, across) for across in acrosses for down in downs if down or across)
    for ring, start in product((_CLOCKWISE, _CLOCKWISE[::-1]), range(8)):
        yield ring[start:] + ring[:start]


def listed_orders() -> Iterator[tuple[Step, ...]]:
    """The orders in which people list the steps, with the sides and the corners apart."""
    for sides, corners in product(permutations(_CLOCKWISE[::2]), permutations(_CLOCKWISE[1::2])):
        yield sides + corners
        yield corners + sides
