"""Finds a list's words in a table: below any title and heading, and in the right column."""

import re

from boggle.text.letters import is_word
from boggle.text.tables import Row, count_filled, filled_rows
from boggle.text.titles import (
    WORD_COLUMN,
    WORD_COLUMN_NAMES,
    Rows,
    Top,
    case_of,
    column_name,
    count_title_rows,
    find_heading,
    has_no_gap,
    is_lone_heading,
    row_text,
)

_MOST_TITLE_ROWS = 10
_NUMBER = re.compile(r"[#(]?[-+]?\d[\d\s.,:/%)e+-]*")


def find_words(rows: Rows) -> tuple[Top, int]:
    """What stands above the words of a table that starts with these rows, and the number of their column, from 0."""
    start = count_title_rows(rows, _MOST_TITLE_ROWS, are_titles_apart=_are_titles_apart)
    near_the_top = range(start, min(len(rows), start + _MOST_TITLE_ROWS))
    top = find_heading(rows, lambda at: _is_heading(rows[at], rows[start:at], rows[at + 1 :]), near_the_top)
    top = top or Top(filled_rows(rows[:start]), [], start)
    column = _named_column(top.heading)
    return top, _first_column_of_text(rows[top.data_start :]) if column is None else column


def _is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def _are_titles_apart(above: Rows, below: Rows) -> bool:
    """In a list that is double-spaced, a blank line sets nothing apart."""
    data = filled_rows(below)
    is_double_spaced = len(data) > 1 and 2 * len(data) <= len(below) + 1
    if is_double_spaced or not has_no_gap(above) or _are_words(above):
        return False
    return all(_is_title(row, data) for row in above)


def _are_words(rows: Rows) -> bool:
    """Whether two or more of the rows are a bare word, so that the list has begun."""
    return sum(1 for row in rows if is_word("".join(row)) and count_filled(row) == 1) > 1


def _is_title(row: Row, below: Rows) -> bool:
    """Whether the row is unlike those below it: narrower than all of them, or prose where they start in another way."""
    if count_filled(row) < min(map(count_filled, below)):
        return True
    text = row_text(row)
    first_below = row_text(below[0])
    return not is_word(text) and _style_of(text) != _style_of(first_below)


def _style_of(text: str) -> tuple[str, bool]:
    """The case of the first item, and whether others follow it."""
    first, *others = text.split()
    return case_of(first), bool(others)


def _is_heading(row: Row, above: Rows, rest: Rows) -> bool:
    """Whether the row names the columns. Only narrower rows may stand above it, and the list must not have begun."""
    if _are_words(above) or any(count_filled(title) >= count_filled(row) for title in above):
        return False
    below = filled_rows(rest)
    names = [cell for cell in row if cell]
    if not below or any(map(_is_number, names)):
        return False
    if len(names) == 1:
        return is_lone_heading(names[0], next(filter(None, below[0])))
    if any(column_name(name) in WORD_COLUMN for name in names):
        return True
    if any(column_name(name) in WORD_COLUMN_NAMES for name in names) and not any(name.islower() for name in names):
        return True
    return any(name and _holds_numbers(below[:3], column) for column, name in enumerate(row))


def _named_column(heading: Row) -> int | None:
    """The column that is headed word or, failing that, by the best other name for it."""
    names = list(map(column_name, heading))
    return next((names.index(name) for name in WORD_COLUMN_NAMES if name in names), None)


def _first_column_of_text(rows: Rows) -> int:
    """The first column that is not mostly numbers or empty."""
    filled = filled_rows(rows)
    for column in range(max(map(len, filled), default=0)):
        cells = [row[column] for row in filled if column < len(row)]
        texts = [cell for cell in cells if any(map(str.isalpha, cell)) and not _is_number(cell)]
        if 2 * len(texts) >= len(filled):
            return column
    return 0


def _holds_numbers(rows: Rows, column: int) -> bool:
    return all(column < len(row) and _is_number(row[column]) for row in rows)
