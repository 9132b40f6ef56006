"""Decides which rows and columns of a grid are the board."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from boggle.photo.faces import CellReading, Style
from boggle.photo.grid import Grid
from boggle.photo.model_io import Looker
from boggle.photo.spelling import FaceChances, face_chances

LEAST_SIDE = 3
_SQUARENESS = 0.3  # what being square adds to a board's worth, for each cell of its side
_SEEN = 0.1  # the worth of a cell that must be on each edge of a printed board, for it to count as square
_CLEAR = 0.85  # an icon often passes for a letter, but seldom this well
_LIKE_A_TILE = 0.7  # a cell that is likelier than this to have some face may be a tile
_IN_LINE = 0.05  # in spacings. A printed tile is nearer than this to its place on the grid.
_MOST_WORTH = 0.5  # that of a cell whose face is certain
_GAP = -0.05  # its worth. A printed board may have any shape, so a gap hardly counts against it.

Places = list[list[complex]]  # by rows


class Extent(NamedTuple):
    rows: Places
    has_tiles_beside: bool  # or what may be tiles, in a row or column that was left out


def board_within(grid: Grid, readings: Mapping[complex, CellReading], style: Style, look: Looker) -> Extent | None:
    """The rectangle that is most like a board, or None if that has too few letters to be one.

    A button, a heading or a key beside the board may happen to lie on the lines of its grid.
    """
    worth = {place: _worth(grid.strength(place), reading, style) for place, reading in readings.items()}
    letter = {place: reading.letter * grid.strength(place) for place, reading in readings.items()}
    face = {place: reading.face * grid.strength(place) for place, reading in readings.items()}
    spelt = _spell_unclear(grid, readings, style, look)
    for place, chances in spelt.items():
        if chances.of_tile > _CLEAR:
            worth[place] = _MOST_WORTH
            letter[place] = 1

    def is_filled(edge: list[complex]) -> bool:
        """Its corners prove less, since they may be the ends of a row of buttons."""
        return any(worth[place] > _SEEN for place in edge[1:-1]) or any(letter[place] > _CLEAR for place in edge)

    def total(rows: Places) -> float:
        edges = [] if style.turn is None else _edges(rows)
        if len(rows) == len(rows[0]) and all(map(is_filled, edges)):
            return sum(worth[place] for row in rows for place in row) + _SQUARENESS * len(rows)
        # On a board that is not square, an edge with no clear letter is most often a row of buttons.
        buttons = {place for edge in edges if all(letter[place] < _CLEAR for place in edge) for place in edge}
        return sum(min(worth[place], _GAP) if place in buttons else worth[place] for row in rows for place in row)

    def is_legible(place: complex) -> bool:
        chance = spelt[place].of_any * grid.strength(place) if place in spelt else 0
        return max(chance, letter.get(place, 0)) > _CLEAR

    def may_be_tiles(line: list[complex]) -> bool:
        """A button at a corner, such as a round arrow, may pass for a letter, but it seldom stands just in line."""
        faces = sum(face.get(place, 0) > _LIKE_A_TILE for place in line)
        legible = filter(is_legible, line)
        return 2 * faces >= len(line) or any(place in line[1:-1] or grid.offset(place) < _IN_LINE for place in legible)

    rectangles = (
        [[complex(col, row) for col in cols] for row in rows] for rows in _runs(grid.rows) for cols in _runs(grid.cols)
    )
    best = max(rectangles, key=total)
    short, long = sorted([len(best), len(best[0])])
    places = [place for row in best for place in row]
    letters = sum(letter[place] for place in places)
    faces = sum(face[place] for place in places) if style.turn is not None else letters
    if long > 2 * short or letters < 0.4 * short * long or faces < 6:
        return None
    beside = ([place + step for place in edge] for edge, step in zip(_edges(best), (-1j, 1j, -1, 1), strict=True))
    return Extent(best, any(map(may_be_tiles, beside)))


def _edges(rows: Places) -> Places:
    """The top, bottom, left and right."""
    return [rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]]


def _spell_unclear(
    grid: Grid, readings: Mapping[complex, CellReading], style: Style, look: Looker
) -> dict[complex, FaceChances]:
    """The reader cannot tell a special face or an accented letter from an icon, but the speller can."""
    if style.turn is None:
        return {}
    unclear = [place for place in grid.detections if readings[place].letter < _CLEAR]
    chances = face_chances([grid.frame(place).turned(style.turn) for place in unclear], style, look)
    return dict(zip(unclear, chances, strict=True))


def _runs(span: range) -> list[range]:
    """Its parts that are long enough for a board's side."""
    runs = (range(start, stop) for start, stop in combinations(range(span.start, span.stop + 1), 2))
    return [run for run in runs if len(run) >= LEAST_SIDE]


def _worth(strength: float, reading: CellReading, style: Style) -> float:
    """From about 0.5 for a cell that both models are sure of, to about -0.5 for one that neither sees."""
    evidence = max(strength * (1 - 0.5 * reading.nothing), 0.6 * reading.letter)
    worth = evidence**2 - 0.45
    is_gap = style.turn is not None and not strength and reading.letter < 0.5
    return _GAP if is_gap else worth
