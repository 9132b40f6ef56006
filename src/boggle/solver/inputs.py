"""The forms in which programs hand over boards: text, bytes, nested lists and arrays.

Each becomes text where it can, because the kernel reads that by itself. A board that cannot be read is passed on
as it is, so that the engine reports it in its turn.
"""

import math
import re
import sys
from collections.abc import Iterable, Iterator, Sequence, Sized
from functools import lru_cache
from itertools import chain, repeat
from typing import Any, NamedTuple

from boggle.board import Board, check_size
from boggle.board.faces import is_one_die, split_letters
from boggle.errors import BoardError
from boggle.solver.engine import BoardFormat, GivenBoard

# Arrays fit too, but have no type to name without NumPy.
AnyBoard = Board | str | bytes | Sequence[Sequence[str]]
AnyBoards = Iterable[AnyBoard] | bytes | bytearray | memoryview

_BOARDS_A_SLICE = 4096  # of an array, converted at a time
# Arrays are read through the buffer protocol alone, so NumPy is not needed.
# The buffer formats in which an item is one character, with their encodings.
_ENCODINGS = dict.fromkeys(["B", "b", "c", "s", "1s"], "ascii") | dict.fromkeys(
    ["w", "1w"], "utf-32-le" if sys.byteorder == "little" else "utf-32-be"
)


class BoardStream(NamedTuple):
    boards: Iterable[GivenBoard]
    length: int | None  # if it is known
    form: BoardFormat


def stream_of(boards: Any, form: BoardFormat) -> BoardStream:
    """A collection of boards, ready for an engine. An array's shape becomes the size of the format."""
    if isinstance(boards, str):
        raise TypeError("expected a collection of boards, not one string")
    if _is_array(boards):
        return _stream_of_array(boards, form)
    if isinstance(boards, bytes | bytearray | memoryview):
        boards = _lines_of(_text_of(boards), form)
    if isinstance(boards, list | tuple) and set(map(type, boards)) <= {str, Board}:
        return BoardStream(boards, len(boards), form)
    # Each is converted as it is taken, because a generator may change one list and yield it again.
    return BoardStream(map(given_board, boards, repeat(form)), len(boards) if isinstance(boards, Sized) else None, form)


def given_board(board: object, form: BoardFormat) -> GivenBoard:
    """One board, in a form that cannot change."""
    if isinstance(board, (str, Board)):  # a union would be made at each call
        return board
    if isinstance(board, list | tuple):
        return _from_list(board, form)
    if isinstance(board, bytes | bytearray):
        return _text_of(board)
    if _is_array(board, least_dimensions=1):
        return _from_list(_nested_lists(board), form)
    return type(board)


def rough_cells(board: GivenBoard) -> int:
    """About how many cells it has, and never none."""
    if isinstance(board, str):
        return len(board) or 1
    if isinstance(board, tuple):
        return sum(map(len, board)) or 1
    return len(board.faces) if isinstance(board, Board) else 1


def _text_of(data: bytes | bytearray | memoryview) -> str:
    """What is not UTF-8 becomes a sign that the parser refuses."""
    return str(bytes(data), "utf-8-sig", "replace")


def _lines_of(text: str, form: BoardFormat) -> list[str]:
    """The boards in one text: one a line, or end to end if it is one run of letters and their size is given."""
    lines = [line for line in text.splitlines() if line.strip()]
    if form.size and len(lines) == 1:
        cells = form.size[0] * form.size[1]
        if len(lines[0]) % cells == 0 and (cut := _flat_lines(lines[0], cells)):
            return cut
    return lines


def _stream_of_array(array: Any, form: BoardFormat) -> BoardStream:
    """An array's boards, converted a slice at a time."""
    count, *shape = array.shape
    if len(shape) == 2:
        size = shape[0], shape[1]
        if form.size not in (None, size):
            raise BoardError(
                "the array's boards are {}x{}, but their size was given as {}x{}".format(*size, *form.size)
            )
        form = form._replace(size=check_size(size))
    elif len(shape) != 1 or not form.size or form.size[0] * form.size[1] != shape[0]:
        raise BoardError(
            "an array of boards must have the shape (boards, rows, columns), or (boards, cells) with the size given; "
            f"this one has {tuple(array.shape)}"
        )
    slices = (array[start : start + _BOARDS_A_SLICE] for start in range(0, count, _BOARDS_A_SLICE))
    return BoardStream(chain.from_iterable(_boards_of_array(part, form) for part in slices), count, form)


def _boards_of_array(array: Any, form: BoardFormat) -> Iterator[GivenBoard]:
    """Each as a line of text if all can be, which is quicker, and otherwise as rows."""
    if lines := _array_lines(array):
        return iter(lines)
    return (_from_list(board, form) for board in _nested_lists(array))


def _from_list(items: Sequence[Any], form: BoardFormat) -> GivenBoard:
    """A list of rows, each a list of faces or a string; or, with the size given, a flat list of faces."""
    if items and all(map(isinstance, items, repeat(str))):
        if form.size and len(items) == form.size[0] * form.size[1]:
            cols = form.size[1]
            items = [items[start : start + cols] for start in range(0, len(items), cols)]
        elif len(items) > 1 and all(map(is_one_die, items)):
            return tuple(items)
        elif len(items) == 1:
            return f"{items[0]}/"  # without the slash, one row would be read as a square
        else:
            return "/".join(items)
    return _spaced_text(items) or tuple(map(_faces_of_row, items))


def _faces_of_row(row: Any) -> tuple[object, ...]:
    if isinstance(row, str):
        return tuple(split_letters(row))
    return tuple(row) if isinstance(row, Iterable) else (row,)


def _spaced_text(rows: Sequence[Any]) -> str | None:
    """The board as text, if it is a rectangle of plain faces that text cannot mistake."""
    try:
        text = "/".join(map(" ".join, rows))
        (cols,) = set(map(len, rows))
    except (TypeError, ValueError):
        return None
    return text if len(rows) > 1 and cols > 1 and _spaced_pattern(len(rows), cols).fullmatch(text) else None


@lru_cache(maxsize=64)
def _spaced_pattern(rows: int, cols: int) -> re.Pattern[str]:
    """A pattern for spaced text of that size that has only plain faces."""
    # A capital is allowed only alone, since the parser reads QuA as two faces.
    face = r"(?:[a-z]+|[A-Z.#])"
    row = f"{face}(?: {face}){{{cols - 1}}}"
    return re.compile(f"{row}(?:/{row}){{{rows - 1}}}")


def _is_array(value: Any, least_dimensions: int = 2) -> bool:
    return getattr(value, "ndim", 0) >= least_dimensions and hasattr(value, "tobytes")


def _flat_lines(letters: str, cells: int) -> list[str]:
    """Boards that lie end to end, as a line each. Empty unless every character is an ASCII letter or a block."""
    if not letters.isascii() or not letters.replace(".", "x").replace("#", "x").isalpha():
        return []
    # Here they are two cells, but among capitals the parser would take them for one.
    letters = letters.replace("Qu", "qu")
    return [letters[start : start + cells] for start in range(0, len(letters), cells)]


def _array_lines(array: Any) -> list[str]:
    """An array's boards as flat lines. Empty unless each item is one ASCII letter or a block."""
    return _flat_lines(_characters(array) or "", math.prod(array.shape[1:]))


def _nested_lists(array: Any) -> list[Any]:
    """The array's items as nested lists, with letter codes and bytes as strings."""
    characters = _characters(array)
    if characters is None:
        items: list[Any] = array.tolist()
        return _decoded(items) if _item_format(array).endswith("s") else items
    nested: list[Any] = [character.strip("\0") for character in characters]  # that is how an array pads ""
    for length in reversed(array.shape[1:]):
        nested = [nested[start : start + length] for start in range(0, len(nested), length or 1)]
    return nested


def _characters(array: Any) -> str | None:
    """One for each item, row by row. None if the items are not single characters."""
    encoding = _ENCODINGS.get(_item_format(array))
    return encoding and str(array.tobytes(), encoding, "replace")


def _item_format(array: Any) -> str:
    try:
        return memoryview(array).format
    except ValueError:  # NumPy's strings of any length have no buffer
        return ""


def _decoded(items: list[Any]) -> list[Any]:
    return [_decoded(item) if isinstance(item, list) else str(item, "utf-8", "replace") for item in items]
