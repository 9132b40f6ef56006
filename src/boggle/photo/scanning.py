"""Reads a board, by way of whatever runs the models."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boggle.board import BLOCKED, Board
from boggle.board.tiles import with_bonus
from boggle.errors import PhotoError
from boggle.photo.bonuses import read_bonuses
from boggle.photo.detection import detect_dice
from boggle.photo.extent import LEAST_SIDE, Extent, Places, board_within
from boggle.photo.faces import NUMBERS_A_CELL, CellReading, Style, style_of
from boggle.photo.grid import MOST_SIDE, Grid, fit_grids
from boggle.photo.model_io import (
    CLOSE_SPACING,
    PATCH,
    Frame,
    Looker,
    Model,
    ModelOutput,
    ModelRunner,
    cell_input,
    split,
)
from boggle.photo.spelling import read_letters
from boggle.text.strings import t, tn, translatable, translated

SURE = 0.95  # a face that is less likely than this is doubtful
_MOST_GRIDS = 3
_READING_SPACING = 1.15 * PATCH  # in pixels, as in training
NO_BOARD = translatable(
    "no board was found in the picture; take it from above, with the whole board in view and in focus"
)
_VARIED = 6  # different faces


@dataclass(frozen=True)
class Scan:
    """The board in a picture."""

    board: Board
    letter_confidence: tuple[float, ...]  # for each cell, the probability that its letters are right
    bonus_confidence: tuple[float, ...]  # and that its bonus, or its having none, is
    corners: tuple[tuple[float, float], ...]  # clockwise from the first cell's, as shares of the width and the height
    notes: tuple[str, ...] = ()  # why a row or column may be missing
    lower_case: bool = False  # as the picture has its letters

    @property
    def confidence(self) -> tuple[float, ...]:
        """For each cell, that of its letters or of its bonus, whichever is less."""
        return tuple(map(min, self.letter_confidence, self.bonus_confidence))

    @property
    def confidence_by_rows(self) -> list[list[float]]:
        _, cols = self.board.size
        return [list(self.confidence[start : start + cols]) for start in range(0, len(self.confidence), cols)]

    @property
    def doubtful(self) -> list[int]:
        """The cells that a person should check."""
        return _unsure(self.confidence)

    @property
    def doubtful_letters(self) -> list[int]:
        return _unsure(self.letter_confidence)

    @property
    def doubtful_bonuses(self) -> list[int]:
        return _unsure(self.bonus_confidence)


def _unsure(confidence: tuple[float, ...]) -> list[int]:
    return [cell for cell, probability in enumerate(confidence) if probability < SURE]


class _Layout(NamedTuple):
    """The part of a grid that is a board."""

    grid: Grid
    rows: Places  # with the letters upright, if they all stand one way
    readings: dict[complex, CellReading]  # in the order of the rows
    style: Style
    notes: tuple[str, ...]

    @property
    def merit(self) -> float:
        """Large, square and varied wins. Another grid is most often a keyboard, or dots that pass for O."""
        read = {place: reading.probabilities(self.style) for place, reading in self.readings.items()}
        sure = sum(min(max(read[place].values()), _most_confidence(self.grid.strength(place))) for place in read)
        faces = {max(chances, key=chances.__getitem__) for chances in read.values()}
        is_square = len(self.rows) == len(self.rows[0])
        return sure * self.grid.spacing * (2 if is_square else 1) * min(len(faces) / _VARIED, 1) ** 2


def read_board(width: int, height: int, run_models: ModelRunner) -> Scan:
    """The best board in a picture of this size. Raises PhotoError if there is none."""
    grid, rows, readings, style, notes = _find_board(width, height, run_models)
    look = _looker_at(grid, (width, height), run_models)
    frames = list(map(grid.frame, readings))
    letters = read_letters(frames, list(readings.values()), style, look)
    bonuses = read_bonuses(frames, style, look)
    faces = [with_bonus(face.text, bonus.text) for face, bonus in zip(letters, bonuses, strict=True)]
    letter_confidence = [
        guess.confidence if guess.text == BLOCKED else min(guess.confidence, _most_confidence(grid.strength(place)))
        for place, guess in zip(readings, letters, strict=True)
    ]
    return Scan(
        Board.from_faces(faces, len(rows[0])),
        tuple(round(confidence, 3) for confidence in letter_confidence),
        tuple(round(bonus.confidence, 3) for bonus in bonuses),
        tuple((round(corner.real / width, 4), round(corner.imag / height, 4)) for corner in _corners(grid, rows)),
        notes,
        style.lower_case,
    )


def _looker_at(grid: Grid, size: tuple[int, int], run_models: ModelRunner) -> Looker:
    def look(model: Model, frames: Sequence[Frame]) -> ModelOutput:
        return run_models([cell_input(model, frames, size, CLOSE_SPACING / grid.spacing)])[0] if frames else []

    return look


def _find_board(width: int, height: int, run_models: ModelRunner) -> _Layout:
    grids = [grid for grid in fit_grids(detect_dice(width, height, run_models)) if _may_be_a_board(grid)][:_MOST_GRIDS]
    # Larger dice count for more, or a fine pattern behind a board would outnumber them.
    grids = [grid for grid in grids if grid.merit * max(grid.spacing / grids[0].spacing, 1) >= grids[0].merit / 3]
    places = [[complex(col, row) for row in grid.rows for col in grid.cols] for grid in grids]
    inputs = [
        cell_input("reader", list(map(grid.frame, cells)), (width, height), _READING_SPACING / grid.spacing)
        for grid, cells in zip(grids, places, strict=True)
    ]
    layouts = []
    for grid, cells, output in zip(grids, places, run_models(inputs), strict=True):
        readings = dict(zip(cells, map(CellReading, split(output, NUMBERS_A_CELL)), strict=True))
        style = style_of(readings.values())
        if extent := board_within(grid, readings, style, _looker_at(grid, (width, height), run_models)):
            rows = extent.rows
            for _ in range(-(style.turn or 0) % 4):
                rows = _turned(rows)
            in_order = {place: readings[place] for row in rows for place in row}
            layouts.append(_Layout(grid, rows, in_order, style, _notes(extent, style)))
    if not layouts:
        raise PhotoError(translated(NO_BOARD))
    return max(layouts, key=lambda layout: layout.merit)


def _may_be_a_board(grid: Grid) -> bool:
    return all(LEAST_SIDE <= len(side) <= MOST_SIDE for side in (grid.rows, grid.cols))


def _most_confidence(strength: float) -> float:
    """A letter where the finder hardly saw a die may be no part of the board."""
    return 0.4 + 0.75 * strength


def _notes(extent: Extent, style: Style) -> tuple[str, ...]:
    rows = extent.rows
    if style.turn is not None and extent.has_tiles_beside:
        return (t("a row or column beside the board was taken for buttons; if they are tiles, add them to its text"),)
    if style.turn is not None or len(rows) == len(rows[0]):
        return ()
    note = tn(
        "the dice were read as {count} row of {columns}; is part of the tray hidden?",
        "the dice were read as {count} rows of {columns}; is part of the tray hidden?",
        len(rows),
        columns=len(rows[0]),
    )
    return (note,)


def _corners(grid: Grid, rows: Places) -> list[complex]:
    outer = rows[0][0], rows[0][-1], rows[-1][-1], rows[-1][0]
    middle = sum(outer) / 4
    return [grid.perspective.pixel(place + _outward(place - middle)) for place in outer]


def _outward(way: complex) -> complex:
    """Half a cell each way, in the direction given."""
    return complex(0.5 if way.real > 0 else -0.5, 0.5 if way.imag > 0 else -0.5)


def _turned(rows: Places) -> Places:
    """A quarter turn clockwise."""
    return [list(column) for column in zip(*reversed(rows), strict=True)]
