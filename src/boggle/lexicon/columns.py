"""Finds a list's words in a table: below any title and heading, and in the right column."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from boggle.lexicon.headings import NAMES_FOR_WORDS, WORD, case_of, is_lone_heading, names_the_words
from boggle.text.letters import is_word
from boggle.text.tables import Row

_MOST_TITLE_ROWS = 10
_NUMBER = re.compile(r"[#(]?[-+]?\d[\d\s.,:/%)e+-]*")


class TableShape(NamedTuple):
    titles: list[Row]
    heading: Row | None
    body_start: int  # the number of the first row of words, from 0
    column: int


def find_shape(rows: Sequence[Row]) -> TableShape:
    """The shape of a table that starts with these rows."""
    start = _after_title(rows)
    heading_at = _heading_from(rows, start)
    if heading_at is None:
        return TableShape(_filled(rows[:start]), None, start, _first_column_of_text(rows[start:]))
    heading = rows[heading_at]
    column = _named_column(heading)
    if column is None:
        column = _first_column_of_text(rows[heading_at + 1 :])
    return TableShape(_filled(rows[:heading_at]), heading, heading_at + 1, column)


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def _after_title(rows: Sequence[Row]) -> int:
    """The row below a title that a blank row sets apart, or 0 if there is none."""
    first = next((number for number, row in enumerate(rows) if any(row)), 0)
    gap = next((number for number in range(first, len(rows)) if not any(rows[number])), len(rows))
    above = rows[first:gap]
    below = _filled(rows[gap:])
    is_double_spaced = 2 * len(below) <= len(rows[gap:]) and len(below) > 1
    if not 0 < len(above) <= _MOST_TITLE_ROWS or not below or is_double_spaced:
        return 0
    return gap if not _are_words(above) and all(_is_title(row, below) for row in above) else 0


def _are_words(rows: Sequence[Row]) -> bool:
    """Whether two or more of the rows are a bare word, so that the list has begun."""
    return sum(1 for row in rows if is_word("".join(row)) and _width(row) == 1) > 1


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    """Whether the row is unlike those below it: narrower than all of them, or prose where they start in another way."""
    if _width(row) < min(map(_width, below)):
        return True
    text = " ".join(filter(None, row))
    first_below = " ".join(filter(None, below[0]))
    return not is_word(text) and _shape_of(text) != _shape_of(first_below)


def _shape_of(text: str) -> tuple[str, bool]:
    """The case of the first item, and whether others follow it."""
    first, *others = text.split()
    return case_of(first), bool(others)


def _heading_from(rows: Sequence[Row], start: int) -> int | None:
    """The number of the heading row. Only narrower rows, which are titles, may stand between `start` and it."""
    widest_above = 0
    for number in range(start, min(len(rows), start + _MOST_TITLE_ROWS)):
        row = rows[number]
        if _are_words(rows[start:number]):
            break
        if _width(row) > widest_above and _is_heading(row, _filled(rows[number + 1 :])):
            return number
        widest_above = max(widest_above, _width(row))
    return None


def _is_heading(row: Row, below: Sequence[Row]) -> bool:
    names = [cell for cell in row if cell]
    if not below or any(map(is_number, names)):
        return False
    if len(names) == 1:
        return is_lone_heading(names[0], next(filter(None, below[0])))
    if any(name.lower() in WORD for name in names):
        return True
    if any(map(names_the_words, names)) and not any(name.islower() for name in names):
        return True
    return any(name and _holds_numbers(below[:3], column) for column, name in enumerate(row))


def _named_column(heading: Row) -> int | None:
    """The column that is headed word or, failing that, by the best other name for it."""
    names = [cell.lower().removesuffix(":") for cell in heading]
    return next((names.index(name) for name in NAMES_FOR_WORDS if name in names), None)


def _first_column_of_text(rows: Sequence[Row]) -> int:
    """The first column that is not mostly numbers or empty."""
    filled = _filled(rows)
    for column in range(max(map(len, filled), default=0)):
        cells = [row[column] for row in filled if column < len(row)]
        texts = [cell for cell in cells if any(map(str.isalpha, cell)) and not is_number(cell)]
        if 2 * len(texts) >= len(filled):
            return column
    return 0


def _holds_numbers(rows: Sequence[Row], column: int) -> bool:
    return all(column < len(row) and is_number(row[column]) for row in rows)


def _width(row: Row) -> int:
    return sum(1 for cell in row if cell)


def _filled(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if any(row)]
