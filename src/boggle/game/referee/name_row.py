"""Tells the row of players' names in a table from the titles above it and the labels round it.

It goes by wording and letter case alone, since the page splits a table before it has a board. A row that could
be either is taken for the names, and is checked once there is one.
"""

import re
from itertools import pairwise, zip_longest

from boggle.game.referee.heading_words import DATE, ListLanguage
from boggle.game.referee.written_words import words_in
from boggle.text.tables import Row, count_filled, is_number
from boggle.text.titles import Rows, Top, column_name, find_heading, is_series, stands_out

_MOST_TITLES = 20  # of several cells each
_SAMPLE_ROWS = 200
_BOGGLE = re.compile(r"(?i:boggle)(?! [A-Z])")  # Boggle Queen may be a player


def find_names(rows: Rows, wording: ListLanguage) -> Top | None:
    """The top of the table. Its heading is the first row of several cells that is not plainly a title."""
    wide = [number for number, row in enumerate(rows) if count_filled(row) > 1][: _MOST_TITLES + 1]
    first = 0
    for number, following in pairwise(wide):
        if not _is_title(rows[number], rows[following : following + _SAMPLE_ROWS], wording):
            break
        first = following
    top = find_heading(rows, lambda number: count_filled(rows[number]) > 1, range(first, len(rows)))
    second = next((number for number in wide if top and number >= top.data_start), None)
    if top and second and not any(map(any, rows[top.data_start : second])) and _is_subheading(rows[second], wording):
        return Top([*top.titles, rows[second]], top.heading, second + 1)
    return top


def look_like_names(cells: Row, above: Row, below: Row, wording: ListLanguage) -> bool:
    """Whether the cells could name the players, and either the words below or the row above suggest that they do."""
    if len(cells) < 2 or len(set(cells)) < len(cells) or any(cell == cell.lower() for cell in cells):
        return False
    return stands_out(cells, below) or not all(_is_written_as_name(name, wording) for name in above)


def is_no_name(cell: str, wording: ListLanguage) -> bool:
    """Whether no player would be called so: 12 March, Round 1, Class: or Boggle night."""
    if DATE.search(cell) or _BOGGLE.search(cell):
        return True
    keys = set(map(wording.language.fold, words_in(cell, wording.language)))
    if not keys or not keys <= wording.heading_words:
        return False
    if keys <= wording.names:  # May, May: and May 2 may be people
        return cell[0].isdigit()
    is_numbered = any(map(str.isdigit, cell)) and bool(keys & wording.calendar or keys <= wording.other_columns)
    return is_numbered or cell.endswith(":")


def is_label(cell: str, wording: ListLanguage) -> bool:
    """Whether the cell says what a row or a column holds, as Total and Words: do."""
    key = wording.language.fold(column_name(cell))
    return key in wording.word_columns | wording.other_columns and (cell.endswith(":") or not cell.islower())


def entries_in(cells: Row, wording: ListLanguage) -> list[str]:
    """The words in a column, without its labels."""
    return words_in("\n".join(cell for cell in cells if not is_label(cell, wording)), wording.language)


def _is_title(row: Row, below: Rows, wording: ListLanguage) -> bool:
    """`below` starts with the row that would then name the players. Only the cells over words would be names."""
    columns = [
        column
        for column in zip_longest(row, *below, fillvalue="")
        if entries_in(list(column[1:]), wording) and not is_label(column[0], wording)
    ]
    names = [column[0] for column in columns]
    if not all(names):  # so it cannot name every player, and less will show that it is a title
        seconds = [column[1] for column in columns]
        if all(seconds) and stands_out(seconds, [cell for column in columns for cell in column[2:] if cell]):
            return True
        names = list(filter(None, row))
    is_name_and_number = any(map(is_number, names)) and bool(entries_in(names, wording))  # Christmas, 2026
    return is_name_and_number or (not is_series(names) and any(is_no_name(name, wording) for name in names))


def _is_subheading(row: Row, wording: ListLanguage) -> bool:
    """Whether it says what each player's columns hold, as "Word, Points, Word, Points" does."""
    keys = {wording.language.fold(column_name(cell)) for cell in row}
    known = wording.word_columns | wording.heading_words | wording.other_columns | {""}
    return bool(keys & wording.word_columns) and keys <= known and not any(map(str.islower, row))


def _is_written_as_name(cell: str, wording: ListLanguage) -> bool:
    """Whether it has only letters, in words that all start in one case, and none of them a heading's."""
    words = re.split(r"[ .'’&-]+", re.sub(r"['’]s\b", "", cell).strip(".:"))
    is_in_one_case = len({word[:1].isupper() for word in words}) == 1
    return all(map(str.isalpha, words)) and is_in_one_case and not wording.has_heading_word(words)
