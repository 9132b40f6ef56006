"""A board's turns and reflections. They keep its words, under any adjacency."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from boggle.board import Board, Size


@lru_cache(maxsize=16)
def symmetries(size: Size) -> list[tuple[int, ...]]:
    """Each turn or reflection that keeps the shape, as the cells in their new order."""
    rows, cols = size
    grid = [range(start, start + cols) for start in range(0, rows * cols, cols)]
    grids = [grid, [range(col, rows * cols, cols) for col in range(cols)]] if rows == cols else [grid]
    ways = product(grids, (1, -1), (1, -1))
    return sorted({tuple(cell for row in each[::down] for cell in row[::across]) for each, across, down in ways})


def first_image(faces: Sequence[str], size: Size) -> list[str]:
    """The faces of whichever turn or reflection comes first alphabetically."""
    return min([faces[cell] for cell in view] for view in symmetries(size))


def canonical(board: Board) -> Board:
    """The first, alphabetically, of a board's turns and reflections that have its shape."""
    return Board.from_faces(first_image(board.faces, board.size), board.size[1], board.language)
