"""How much a path turns."""

import cmath
import math
from functools import lru_cache
from itertools import pairwise
from statistics import fmean

from boggle.board import Path, Size

_EIGHTH = math.pi / 4  # of a circle
_SHARPEST_TURN = 3  # eighths


@lru_cache(maxsize=30_000)
def winding(path: Path, size: Size) -> float:
    """The path's mean turn, from 0 for a straight line to 1 for the sharpest that there is."""
    rows, cols = size
    places = [divmod(cell, cols) for cell in path]
    steps = [
        complex(_step(col, next_col, cols), _step(row, next_row, rows))
        for (row, col), (next_row, next_col) in pairwise(places)
    ]
    turns = [round(abs(cmath.phase(after / before)) / _EIGHTH) for before, after in pairwise(steps)]
    return min(fmean(turns) / _SHARPEST_TURN, 1) if turns else 0.0


def _step(start: int, end: int, length: int) -> int:
    """The move along one side. From edge to edge is a single step the other way, as on a torus."""
    move = end - start
    return -move // abs(move) if abs(move) == length - 1 > 1 else move
