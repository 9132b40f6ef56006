"""Finds a list's words in a table: below any title and heading, and in the right column."""

import re
from collections.abc import Sequence

from boggle.errors import WordListError
from boggle.lexicon.grids import columns_of_grid, word_in
from boggle.text.language import Language
from boggle.text.letters import is_word
from boggle.text.tables import Row, cells_in, count_filled, filled_rows, is_number, most, width_of
from boggle.text.titles import (
    ALL_COLUMNS,
    WORD_COLUMN,
    WORD_COLUMN_NAMES,
    Rows,
    Top,
    case_of,
    column_name,
    columns_called,
    count_title_rows,
    find_heading,
    has_no_gap,
    is_lone_heading,
    is_remark_column,
    is_series,
    names_words,
    row_text,
    stands_out,
)

_MOST_TITLE_ROWS = 10
# What a heading may call each language, by its code.
_LANGUAGES = {
    "en": ("english", "anglais", "englisch", "inglés", "inglese", "engels"),
    "fr": ("french", "français", "französisch", "francés"),
    "de": ("german", "deutsch", "allemand", "alemán"),
    "es": ("spanish", "español", "espagnol", "spanisch"),
    "it": ("italian", "italiano"),
    "nl": ("dutch", "nederlands"),
    "tr": ("turkish", "türkçe"),
}


def find_words(rows: Rows, language: Language, names: Sequence[str]) -> tuple[Top, list[int]]:
    """What stands above the words of a table that starts with these rows, and the numbers of their columns, from 0.

    `names` are the columns that the user chose. Raises WordListError if they are not there, or are needed.
    """
    start = count_title_rows(rows, _MOST_TITLE_ROWS, is_title=_is_title_of_grid, are_titles_apart=_are_titles_apart)
    near_the_top = range(start, min(len(rows), start + _MOST_TITLE_ROWS))
    top = find_heading(rows, lambda at: _is_heading(rows[at], rows[start:at], rows[at + 1 :]), near_the_top)
    top = top or find_heading(
        rows, lambda at: _heads_numbered_rows(rows[at], rows[start:at], filled_rows(rows[at + 1 :])), near_the_top
    )
    top = top or Top(filled_rows(rows[:start]), [], start)
    body = filled_rows(rows[top.data_start :])
    top = top._replace(heading=_over_its_columns(top.heading, body))
    if names and any(any(row[1:]) for row in body):
        return _chosen_columns(rows, top, names)
    named = [column for column in _named_columns(top.heading, language) if not _holds_numbers(body, column)]
    return top, named or columns_of_grid(top.heading, body) or [_first_column_of_text(body)]


def _over_its_columns(heading: Row, body: Rows) -> Row:
    """R leaves no cell in a heading for the rows' numbers."""
    of_text = (column for column, name in enumerate(heading) if names_words(name) or is_remark_column(name))
    is_misplaced = _holds_numbers(body, 0) and any(_holds_numbers(body, column) for column in of_text)
    return ["", *heading] if is_misplaced and len(heading) + 1 == width_of(body) else heading


def _chosen_columns(rows: Rows, top: Top, names: Sequence[str]) -> tuple[Top, list[int]]:
    """To name a column by its first cell is to say that the first row is a heading."""
    first = next((number for number in range(top.data_start, len(rows)) if count_filled(rows[number]) > 1), None)
    headings = {column_name(name) for name in names if len(name) > 1 and not is_number(name)} - {ALL_COLUMNS}
    if not top.heading and first is not None and not headings.isdisjoint(map(column_name, rows[first])):
        top = Top(filled_rows(rows[:first]), rows[first], first + 1)
    columns = columns_called(names, top.heading, width_of(rows), WordListError)
    return top, [column for column in columns if cells_in(rows, column)] or columns


def _is_title_of_grid(row: Row, below: Rows) -> bool:
    """Whether the row is one cell that stands out above rows of several words."""
    grid = filled_rows(below)
    words = [word_in(cell) for cell in grid[0] if cell]
    if count_filled(row) > 1 or len(words) < 3 or not most(words, is_word) or any(map(names_words, words)):
        return False
    return not is_word(row_text(row)) or names_words(row_text(row)) or stands_out([row_text(row)], words)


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
    if not below or any(map(is_number, names)):
        return False
    if len(names) == 1:
        return is_lone_heading(names[0], next(filter(None, below[0])))
    if any(column_name(name) in WORD_COLUMN for name in names) or is_series(names):
        return True
    if not any(name.islower() for name in names):
        words = [cell for cells in below for cell in cells if cell]
        if stands_out(names, words) or any(names_words(name) or is_remark_column(name) for name in names):
            return True
    if sum(column_name(name) in others for name in names for others in _LANGUAGES.values()) == len(names):
        return True
    return any(name and _holds_numbers(below[:3], column) for column, name in enumerate(row))


def _heads_numbered_rows(row: Row, above: Rows, below: Rows) -> bool:
    """Whether the row is a heading that has no name for the numbers below it, as pandas and R save one."""
    if not below or _are_words(above) or any(count_filled(title) > 1 for title in above):
        return False
    if column_name(row_text(row)) in WORD_COLUMN_NAMES:
        return most(below, lambda other: any(map(str.isdigit, row_text(other))))
    numbers = [other[0] for other in below if re.fullmatch("0|[1-9][0-9]*", other[0])]
    has_lost_its_1 = numbers == [str(number) for number in range(2, 2 + len(numbers))]
    return not row[0] and 2 * len(numbers) > len(below) and len(set(numbers)) == len(numbers) and not has_lost_its_1


def _named_columns(heading: Row, language: Language) -> list[int]:
    """The columns that are headed word or, failing that, by the best other name: at last, that of a language."""
    names = list(map(column_name, heading))
    *usual, term = WORD_COLUMN_NAMES
    longer = [name for name in names if names_words(name) and name not in WORD_COLUMN_NAMES]
    languages = [name for name in names if any(name in others for others in _LANGUAGES.values())]
    for called in *([name] for name in usual), longer, [term], _LANGUAGES.get(language.code, ()), languages[:1]:
        if columns := [column for column, name in enumerate(names) if name in called]:
            return columns
    return []


def _first_column_of_text(rows: Rows) -> int:
    """The first column that is not mostly numbers or empty."""
    filled = filled_rows(rows)
    for column in range(width_of(filled)):
        cells = [row[column] for row in filled if column < len(row)]
        texts = [cell for cell in cells if any(map(str.isalpha, cell)) and not is_number(cell)]
        if 2 * len(texts) >= len(filled):
            return column
    return 0


def _holds_numbers(rows: Rows, column: int) -> bool:
    return all(column < len(row) and is_number(row[column]) for row in rows)
