"""Reads a board, by way of whatever runs the models."""

from dataclasses import dataclass

from boggle.board import BLOCKED, Board
from boggle.errors import PhotoError
from boggle.photo.extent import LEAST_SIDE, Places, board_within
from boggle.photo.faces import NUMBERS_A_CELL, Sight, Style, style_of
from boggle.photo.grid import MOST_SIDE, Grid, fit_grids
from boggle.photo.labels import PATCH
from boggle.photo.looks import Look, Looker
from boggle.photo.spots import find_spots

SURE = 0.95  # a face that is less likely than this is doubtful
_MOST_GRIDS = 3
_READING_PITCH = 1.15 * PATCH  # in pixels, as in training
NO_BOARD = "no board was found in the picture; take it from above, with the whole board in view and in focus"


@dataclass(frozen=True)
class Scan:
    """The board in a picture."""

    board: Board
    confidence: tuple[float, ...]  # for each cell, the probability that its face is right
    corners: tuple[tuple[float, float], ...]  # clockwise from the first cell's, as shares of the width and the height
    notes: tuple[str, ...] = ()

    @property
    def confidence_by_rows(self) -> list[list[float]]:
        _, cols = self.board.size
        return [list(self.confidence[start : start + cols]) for start in range(0, len(self.confidence), cols)]

    @property
    def doubtful(self) -> list[int]:
        """The cells that a person should check."""
        return [cell for cell, confidence in enumerate(self.confidence) if confidence < SURE]


def read_board(width: int, height: int, look: Looker) -> Scan:
    """The best board in a picture of this size. Raises PhotoError if there is none."""
    grids = [grid for grid in fit_grids(find_spots(width, height, look)) if _may_be_a_board(grid)][:_MOST_GRIDS]
    grids = [grid for grid in grids if grid.merit >= grids[0].merit / 3]
    places = [[complex(col, row) for row in grid.rows for col in grid.cols] for grid in grids]
    looks = [_look_at(grid, cells, width, height) for grid, cells in zip(grids, places, strict=True)]
    scans = []
    for grid, cells, seen in zip(grids, places, look(looks), strict=True):
        starts = range(0, len(seen), NUMBERS_A_CELL)
        sights = dict(zip(cells, (Sight(seen[start : start + NUMBERS_A_CELL]) for start in starts), strict=True))
        if scan := _scan_of(grid, sights, width, height):
            # Large and square wins, since the other grid in a picture is most often a keyboard.
            is_square = len(set(scan.board.size)) == 1
            scans.append((sum(scan.confidence) * grid.pitch * (2 if is_square else 1), scan))
    if not scans:
        raise PhotoError(NO_BOARD)
    return max(scans, key=lambda weighed: weighed[0])[1]


def _may_be_a_board(grid: Grid) -> bool:
    return all(LEAST_SIDE <= len(side) <= MOST_SIDE for side in (grid.rows, grid.cols))


def _look_at(grid: Grid, places: list[complex], width: int, height: int) -> Look:
    frames = []
    for place in places:
        for point in (*grid.view.steps(place), grid.centre(place)):
            frames += [point.real / width, point.imag / height]
    scale = min(_READING_PITCH / grid.pitch, 1)
    return Look("reader", round(height * scale), round(width * scale), frames)


def _scan_of(grid: Grid, sights: dict[complex, Sight], width: int, height: int) -> Scan | None:
    """The board that the grid holds, if it is one."""
    style = style_of(sights.values())
    rows = board_within(grid, sights, style)
    if not rows:
        return None
    for _ in range(-(style.turn or 0) % 4):
        rows = _turned(rows)
    faces, confidence = zip(
        *(_face_at(place, grid, sights[place], style) for row in rows for place in row), strict=True
    )
    outer = rows[0][0], rows[0][-1], rows[-1][-1], rows[-1][0]
    middle = sum(outer) / 4
    corners = [grid.view.pixel(place + _outward(place - middle)) for place in outer]
    notes = []
    if style.turn is None and len(rows) != len(rows[0]):
        notes.append(f"the dice were read as {len(rows)} rows of {len(rows[0])}; is part of the tray hidden?")
    return Scan(
        Board.from_faces(faces, len(rows[0])),
        tuple(round(probability, 3) for probability in confidence),
        tuple((round(corner.real / width, 4), round(corner.imag / height, 4)) for corner in corners),
        tuple(notes),
    )


def _face_at(place: complex, grid: Grid, sight: Sight, style: Style) -> tuple[str, float]:
    """The face and its probability. A letter where the finder hardly saw a die may be no part of the board."""
    face, probability = sight.face(style)
    return face, probability if face == BLOCKED else min(probability, 0.4 + 0.75 * grid.strength(place))


def _outward(way: complex) -> complex:
    """Half a cell each way, in the direction given."""
    return complex(0.5 if way.real > 0 else -0.5, 0.5 if way.imag > 0 else -0.5)


def _turned(rows: Places) -> Places:
    """A quarter turn clockwise."""
    return [list(column) for column in zip(*reversed(rows), strict=True)]
