"""Which part of a grid is the board. A button, a heading or a key beside it may happen to lie on its lines."""

from collections.abc import Mapping
from itertools import combinations

from boggle.photo.faces import Sight, Style
from boggle.photo.grid import Grid

LEAST_SIDE = 3
_SQUARENESS = 0.3  # what being square adds to a board's worth, for each cell of its side

Places = list[list[complex]]  # by rows


def board_within(grid: Grid, sights: Mapping[complex, Sight], style: Style) -> Places | None:
    """The places of the rectangle that is most like a board, or None if that has too few letters to be one."""
    worth = {place: _worth(grid.strength(place), sight, style) for place, sight in sights.items()}

    def total(rows: Places) -> float:
        is_square = len(rows) == len(rows[0])
        return sum(worth[place] for row in rows for place in row) + is_square * _SQUARENESS * len(rows)

    rectangles = (
        [[complex(col, row) for col in cols] for row in rows] for rows in _runs(grid.rows) for cols in _runs(grid.cols)
    )
    best = max(rectangles, key=total)
    short, long = sorted([len(best), len(best[0])])
    letters = sum(sights[place].letter * grid.strength(place) for row in best for place in row)
    return best if long <= 2 * short and letters >= max(6, 0.4 * short * long) else None


def _runs(span: range) -> list[range]:
    """Its parts that are long enough for a board's side."""
    runs = (range(start, stop) for start, stop in combinations(range(span.start, span.stop + 1), 2))
    return [run for run in runs if len(run) >= LEAST_SIDE]


def _worth(strength: float, sight: Sight, style: Style) -> float:
    """From about 0.5 for a cell that both models are sure of, to about -0.5 for one that neither sees."""
    evidence = max(strength * (1 - 0.5 * sight.nothing), 0.6 * sight.letter)
    worth = evidence**2 - 0.45
    # A printed board may have any shape, so a gap hardly counts against it.
    is_gap = style.turn is not None and not strength and sight.letter < 0.5
    return -0.05 if is_gap else worth
