"""Tells the row of players' names in a table from the titles above it and the labels round it.

It goes by wording and letter case alone, since the page splits a table before it has a board. Players call themselves
almost anything, so a row that could be either is taken for the names, and is checked once there is a board.
"""

import re
from itertools import zip_longest

from boggle.game.referee.heading_words import DATE, ListLanguage
from boggle.game.referee.written_words import keys_in, words_in
from boggle.text.tables import Row, count_filled, filled_rows, is_number
from boggle.text.titles import Rows, Top, is_series, stands_out

_MOST_TITLES = 20  # of several cells each
_SAMPLE_ROWS = 200
_ORDINAL = re.compile(r"\b\d\d?[a-z]{2}\b")  # 12th, 1er
_YEAR = re.compile(r"20\d\d")


def find_names(rows: Rows, wording: ListLanguage) -> Top | None:
    """The top of the table. Its heading is the first row of several cells that is not plainly a title."""
    wide = [number for number, row in enumerate(rows) if count_filled(row) > 1][: _MOST_TITLES + 1]
    if not wide:
        return None
    while len(wide) > 1 and _is_title(rows[wide[0]], rows[wide[1] : wide[1] + _SAMPLE_ROWS], wording):
        del wide[0]
    top = Top(filled_rows(rows[: wide[0]]), rows[wide[0]], wide[0] + 1)
    if len(wide) > 1 and not filled_rows(rows[top.data_start : wide[1]]) and _is_subheading(rows[wide[1]], wording):
        return Top([*top.titles, rows[wide[1]]], top.heading, wide[1] + 1)
    return top


def look_like_names(cells: Row, above: Row, below: Row, wording: ListLanguage) -> bool:
    """Whether the cells stand out from the words below as names do, and the row above is less like names."""
    are_apart = len(set(cells)) == len(cells) > 1 and not any(map(is_number, cells)) and stands_out(cells, below)
    return are_apart and not all(_is_written_as_name(name, wording) for name in above)


def is_label(cell: str, wording: ListLanguage) -> bool:
    """Whether the cell says what a row or a column holds, as Total, Age: and Round 1 do."""
    key = wording.column_key(cell)
    is_of_column = (key in wording.word_columns or key in wording.other_columns) and not cell.islower()
    return is_of_column or cell.endswith(":") or is_occasion(cell, wording)


def is_occasion(cell: str, wording: ListLanguage) -> bool:
    """Whether the whole cell is a date or a round, as 12 March and Round 1 are. May 2 and Mo (8) may be people."""
    if not any(map(str.isdigit, cell)) or "(" in cell:
        return False
    keys = keys_in(_ORDINAL.sub("", cell), wording.language)
    if not keys:
        return bool(DATE.search(cell) or _YEAR.fullmatch(cell))
    calendar = wording.calendar if cell[0].isdigit() else wording.calendar - wording.names
    return keys <= wording.other_columns or (keys <= wording.heading_words and bool(keys & calendar))


def entries_in(cells: Row, wording: ListLanguage) -> list[str]:
    """The words in a column, without its labels."""
    return words_in("\n".join(cell for cell in cells if not is_label(cell, wording)), wording.language)


def _is_title(row: Row, below: Rows, wording: ListLanguage) -> bool:
    """`below` starts with the row that would then name the players. Only the cells over words would be names."""
    columns = [column for column in zip_longest(row, *below, fillvalue="") if entries_in(list(column[1:]), wording)]
    names = [column[0] for column in columns]
    if all(names):
        return _is_worded_as_title(names, wording)
    # It cannot name every player, so less will show that it is a title.
    filled = list(filter(None, row))
    seconds, rest = [column[1] for column in columns], [cell for column in columns for cell in column[2:] if cell]
    return _is_worded_as_title(filled, wording) or (all(seconds) and look_like_names(seconds, filled, rest, wording))


def _is_worded_as_title(cells: Row, wording: ListLanguage) -> bool:
    if len(cells) < 2 or is_series(cells) or sum(_is_written_as_name(cell, wording) for cell in cells) > 1:
        return False
    keys = [keys_in(cell, wording.language) for cell in cells]
    label, value = cells[:2]
    is_field = label.endswith(":") and wording.column_key(label) in wording.fields
    has_day = any(day and day <= wording.calendar - wording.names for day in keys)
    return (
        any(is_occasion(cell, wording) for cell in cells)
        or (is_field and not value.endswith(":"))  # Teacher:, Mrs Lee
        or (has_day and any("boggle" in words for words in keys))  # Family Boggle, Tuesday
        or (is_number(value) and wording.has_heading_word([label]))  # Game, 1
    )


def _is_subheading(row: Row, wording: ListLanguage) -> bool:
    """Whether it says what each player's columns hold, as "Word, Points, Word, Points" does."""
    keys = [wording.column_key(cell) for cell in row if cell]
    is_known = set(keys) <= wording.word_columns | wording.heading_words | wording.other_columns
    return is_known and sum(key in wording.word_columns for key in keys) > 1 and not any(map(str.islower, row))


def _is_written_as_name(cell: str, wording: ListLanguage) -> bool:
    """Whether it has only letters, in words that all start in one case, and none of them a heading's."""
    words = re.split(r"[ .'’&-]+", re.sub(r"['’]s\b", "", cell).strip(".:"))
    is_in_one_case = len({word[:1].isupper() for word in words}) == 1
    return all(map(str.isalpha, words)) and is_in_one_case and not wording.has_heading_word(words)
