"""Board text to rows of faces. docs/inputs.md describes the forms."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby, pairwise
from math import isqrt
from typing import NamedTuple

from boggle.board.faces import (
    DIGRAPHS,
    MAX_CELLS,
    Size,
    check_size,
    is_face,
    is_one_die,
    join_qu,
    read_face,
    split_letters,
    split_round_digraphs,
    what_a_face_is,
)
from boggle.board.header import LONG_FACE, split_off_header, width_of
from boggle.board.markup import lines_without_markup, rows_in_our_json
from boggle.board.tiles import BLANK, is_special, letter_count
from boggle.errors import BoardError, quote, quote_some
from boggle.text.language import Language
from boggle.text.strings import t, tn
from boggle.text.tables import split_fields

MAX_BOARD_TEXT = 4 * MAX_CELLS

Row = list[str]


class BoardText(NamedTuple):
    rows: list[Row]
    notes: list[str]  # on what was skipped


def read_board(text: str, size: Size | None, plain_q: bool, language: Language) -> BoardText:
    """The rows of faces in the text, and notes on what was skipped. Raises BoardError."""
    if len(text) > MAX_BOARD_TEXT:
        raise BoardError(f"the board's text is too long: the limit is {MAX_BOARD_TEXT:,} characters")
    size = size and check_size(size)
    if (printed := rows_in_our_json(text)) is not None:
        return BoardText(read_rows(printed, size, plain_q=True, language=language), [])  # it spells Qu out
    lines = lines_without_markup(unicodedata.normalize("NFC", text))
    if not size and _holds_several_boards(lines):
        raise BoardError(t("that is several boards; give one (`boggle score` takes a board on each line)"))
    title, header, lines = split_off_header(lines)
    if size and header and size != header:
        raise BoardError("the board's first line says {}x{}, but its size was given as {}x{}".format(*header, *size))
    size = size or header

    rows = [fields for line in lines for row in line.split("/") if (fields := split_fields(row))]
    if not rows:
        raise BoardError(t("the board is empty"))
    has_slashes = any("/" in line for line in lines)
    if len(rows) == 1 and not has_slashes:
        written = _shape_one_line(rows[0], size)
    elif not has_slashes and _has_a_die_a_line(rows, size):
        written = _shape_column([face for (face,) in rows], size)
    else:
        written = _fit_rows([_readings(fields, size) for fields in rows], size)
    check_size((len(written), len(written[0])))
    faces = _read_faces(written, plain_q, language)
    notes = _notes_on(title, [] if size else faces)
    if not (size or has_slashes) and _each_row_could_be_a_board(faces):
        notes.append(
            t("took its {rows} lines as the rows of one board; if each is a board, use `boggle score`", rows=len(faces))
        )
    return BoardText(faces, notes)


def _each_row_could_be_a_board(rows: list[Row]) -> bool:
    """Whether they make no square, and each would make one of a usual size."""
    return len(rows) != len(rows[0]) and len(rows[0]) in (9, 16, 25, 36)


def _notes_on(title: str, rows: list[Row]) -> list[str]:
    """What a user should know was taken as a title, or as a face although it looks more like a remark."""
    notes = [t("took {title} as a title, not as a row", title=quote(title))] if title else []
    long_faces = sorted(face for face in set().union(*rows) if letter_count(face) >= LONG_FACE)
    if long_faces:
        notes.append(t("took {faces} for what a die shows; delete it if it is a remark", faces=quote_some(long_faces)))
    return notes


def read_rows(rows: Sequence[Sequence[object]], size: Size | None, plain_q: bool, language: Language) -> list[Row]:
    """Rows that are already split into faces, with each face read as it is in text."""
    written: list[Row] = []
    for number, row in enumerate(rows, 1):
        if isinstance(row, str):
            raise BoardError("a flat list of faces has no shape; nest it by rows, or give the size")
        if strays := [face for face in row if not isinstance(face, str)]:
            raise BoardError(f"row {number} has a face of type {type(strays[0]).__name__}; a face is a string")
        written.append([unicodedata.normalize("NFC", str(face)) for face in row])
    if not any(written):
        raise BoardError(t("the board is empty"))
    return _read_faces(_fit_rows([[row] for row in written], size), plain_q, language)


def _holds_several_boards(lines: list[str]) -> bool:
    """Whether two or more squares stand apart: each on a line with `/`, or with blank lines between them."""
    if sum("/" in line for line in lines) > 1:
        parts = [line.split("/") for line in lines]
    else:
        parts = [list(block) for _, block in groupby(lines, lambda line: bool(line.strip(" \t,;")))]
    if len(parts) < 2:
        return False
    grids = ([fields for row in part if (fields := split_fields(row))] for part in parts)
    return sum(len(grid) > 1 and width_of(grid[-1]) == len(grid) for grid in grids) > 1


def _has_a_die_a_line(rows: list[Row], size: Size | None) -> bool:
    """Whether the lines are single dice that should fill the size or, with none, could fill a square."""
    if any(len(fields) > 1 for fields in rows):
        return False
    if size:
        return size[1] > 1 and len(rows) == size[0] * size[1]
    is_square = isqrt(len(rows)) ** 2 == len(rows)
    return is_square and _are_mostly_dice([face for (face,) in rows])


def _are_mostly_dice(fields: Row) -> bool:
    """Whether at least half of the fields are single faces, and so are not rows."""
    return 2 * sum(map(is_one_die, fields)) >= len(fields)


def _shape_column(faces: Row, size: Size | None) -> list[Row]:
    """The rows of a board that has a die on each line."""
    if not size:
        side = isqrt(len(faces))
        raise BoardError(
            t(
                "a die on each line could be one column or a square; give the size, as {square} or {column}",
                square=f"{side}x{side}",
                column=f"{len(faces)}x1",
            )
        )
    return _fold_into_shape([faces], size)


def _readings(fields: Row, size: Size | None = None) -> list[Row]:
    """The ways to read a row as faces, the preferred one first."""
    if len(fields) > 1:
        # The contest's box prints no space after Qu.
        spaced = [face for field in fields for face in (_run_readings(field)[0] if _qu_leads(field) else [field])]
        return [spaced, split_round_digraphs(fields)] if _sets_a_digraph_apart(fields) else [spaced]
    return [fields] if size and size[1] == 1 else _run_readings(fields[0])


def _sets_a_digraph_apart(fields: Row) -> bool:
    """Whether the row may be unspaced but for a face such as Qu, as Qu ESTA is."""
    are_digraphs = [field.lower() in DIGRAPHS for field in fields]
    return any(are_digraphs) and all(one or other for one, other in pairwise(are_digraphs))


def _qu_leads(field: str) -> bool:
    return field.startswith("Qu") and field[2:3].isupper()


def _run_readings(run: str) -> list[Row]:
    """The ways to read unspaced letters as faces, the preferred one first."""
    if len(run) > 2 * MAX_CELLS:
        raise BoardError(f"the board is too large: the limit is {MAX_CELLS:,} cells")
    # A program that cannot save a letter leaves ? for it, so only a ? that stands alone is a blank.
    if BLANK in run or is_special(run):
        return [[run]]
    letters = split_letters(run)
    if "qu" not in run.lower():
        return [letters]
    if "Qu" in run and not any(map(str.islower, run.replace("Qu", ""))):
        return [
            [face for piece in re.split("(Qu)", run) for face in ([piece] if piece == "Qu" else split_letters(piece))]
        ]
    return [letters, join_qu(letters)]


def _fit_rows(rows: list[list[Row]], size: Size | None) -> list[Row]:
    """Choose a reading of each row so that all are of one width."""
    if size and len(rows) != size[0]:
        raise BoardError(
            tn(
                "the board has {count} row, but its size is {size}",
                "the board has {count} rows, but its size is {size}",
                len(rows),
                size=f"{size[0]}x{size[1]}",
            )
        )
    widths = [size[1]] if size else [len(reading) for reading in rows[0]]
    for width in widths:
        fitted = [next((reading for reading in row if len(reading) == width), []) for row in rows]
        if all(fitted):
            return fitted
    _require_faces([row[0] for row in rows])
    number = fitted.index([]) + 1
    count = len(rows[number - 1][0])
    if size:
        raise BoardError(
            tn(
                "row {row} has {count} face, but the board's size is {size}",
                "row {row} has {count} faces, but the board's size is {size}",
                count,
                row=str(number),
                size=f"{size[0]}x{size[1]}",
            )
        )
    if number == 2 and len(rows) > 3:
        raise BoardError(
            tn(
                "row 2 has {count} face, but row 1 has {width}; if row 1 is a title, put a blank line under it",
                "row 2 has {count} faces, but row 1 has {width}; if row 1 is a title, put a blank line under it",
                count,
                width=str(width),
            )
        )
    raise BoardError(
        tn(
            "row {row} has {count} face, but row 1 has {width}",
            "row {row} has {count} faces, but row 1 has {width}",
            count,
            row=str(number),
            width=str(width),
        )
    )


def _shape_one_line(fields: Row, size: Size | None) -> list[Row]:
    """A line with no `/` is a list of rows, a list of faces, or one run of letters."""
    if len(fields) == 1:
        return _fold_into_shape([fields] if size == (1, 1) else _run_readings(fields[0]), size)
    if _are_faces(fields, size):
        return _fold_into_shape(_readings(fields), size)
    return _fit_rows([_run_readings(field) for field in fields], size)


def _are_faces(fields: Row, size: Size | None) -> bool:
    """Whether the fields of a line are faces, and not rows."""
    if not size:
        return _are_mostly_dice(fields)
    rows, cols = size
    return len(fields) == rows * cols or len(fields) != rows


def _fold_into_shape(readings: list[Row], size: Size | None) -> list[Row]:
    """The rows of the first reading that fills the size, or with no size a square."""
    for faces in readings:
        rows, cols = size or (isqrt(len(faces)),) * 2
        if rows * cols == len(faces):
            return [faces[start : start + cols] for start in range(0, len(faces), cols)]
    _require_faces(readings[:1])
    count = len(readings[0])
    if size:
        raise BoardError(
            tn(
                "{count} face cannot fill a {size} board",
                "{count} faces cannot fill a {size} board",
                count,
                size=f"{rows}x{cols}",
            )
        )
    raise BoardError(
        tn(
            "{count} face does not make a square; put / between the rows, or give the size",
            "{count} faces do not make a square; put / between the rows, or give the size",
            count,
        )
    )


def _require_faces(rows: list[Row]) -> set[str]:
    """The distinct faces, as written. Raises BoardError if anything is no face."""
    distinct = set().union(*rows)
    if strays := {written for written in distinct if not is_face(written)}:
        number, stray = next((n, written) for n, row in enumerate(rows, 1) for written in row if written in strays)
        if not stray:
            raise BoardError(t("row {row} has an empty cell; write . for a blocked one", row=str(number)))
        raise BoardError(
            t("row {row} has {text}; {advice}", row=str(number), text=quote(stray), advice=what_a_face_is(stray))
        )
    return distinct


def _read_faces(rows: list[Row], plain_q: bool, language: Language) -> list[Row]:
    faces = {written: read_face(written, plain_q, language) for written in _require_faces(rows)}
    return [list(map(faces.__getitem__, row)) for row in rows]
