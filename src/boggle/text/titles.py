"""What stands above the data in a file: titles, and the heading row that names a table's columns.

A title is a row at the top that could not be data. There are three ways to tell one:

1. It is plainly unlike the rows below it, and so is every row above it.
2. A blank line sets it apart from the data. Then less of a difference will do.
3. It stands above the heading.

A row that might be mistyped data is data, so that it gets reported. A title is never skipped without a note.
Each reader says only what its own data looks like. Here a blank line is a row with no filled cell.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from boggle.errors import BoggleError, quote, quote_some
from boggle.text.letters import fold
from boggle.text.strings import t
from boggle.text.tables import Row, filled_rows, is_number, most, without_bullet

Rows = Sequence[Row]

WORD_COLUMN = ("word", "words")
_IN_OTHER_LANGUAGES = ("mot", "mots", "wort", "palabra", "parola", "woord", "kelime")
# What people call a column of words, the surest first. A term may also be a part of the school year.
WORD_COLUMN_NAMES = (
    *WORD_COLUMN,
    "spelling",
    "spellings",
    "vocab",
    "vocabulary",
    "lemma",
    *_IN_OTHER_LANGUAGES,
    "term",
)
ALL_COLUMNS = "all"  # as the name of a column
_WORDS_IN_A_HEADING = (
    r"(?!.*\b(?:count|number|no|total|length|class|type|of)\b).*\b(?:words|vocab|vocabulary|spellings)\b.*"
)
_OTHER_PLURALS = "wörter", "palabras", "parole", "woorden", "kelimeler"
_REMARK_COLUMN = (
    r"(?:remark|note|comment|meaning|definition|description|translation|example|sentence|clue|hint|synonym|antonym)s?"
    r"|example sentence|part of speech"
)


class Top(NamedTuple):
    """All that stands above a table's data."""

    titles: list[Row]
    heading: Row  # empty if there is none
    data_start: int  # the number of the first row below these, from 0

    @property
    def notes(self) -> list[str]:
        return [title_note(row_text(title)) for title in self.titles]


def count_title_rows(
    rows: Rows,
    at_most: int,
    *,
    is_title: Callable[[Row, Rows], bool] | None = None,
    are_titles_apart: Callable[[Rows, Rows], bool],
) -> int:
    """How many rows, blank ones included, stand above the data. Up to `at_most` are filled, and some data is left.

    `is_title(row, below)` tells whether a row is plainly unlike the data. `are_titles_apart(above, below)` is asked
    at each blank line, and needs less. Both `above` and `below` start with a filled row.
    """
    filled = [number for number, row in enumerate(rows) if any(row)][: at_most + 1]
    count = 0
    for last, following in pairwise(filled):
        below = rows[following:]
        if following > last + 1 and are_titles_apart(rows[filled[0] : last + 1], below):
            return following
        if is_title and last in (count, filled[0]) and is_title(rows[last], below):
            count = following
    return count


def find_heading(rows: Rows, is_heading: Callable[[int], bool], among: range | None = None) -> Top | None:
    """The top of a table, down to the first row whose number passes the test. None if there is no such row."""
    for number in range(len(rows)) if among is None else among:
        if any(rows[number]) and is_heading(number):
            return Top(filled_rows(rows[:number]), rows[number], number + 1)
    return None


def has_no_gap(rows: Rows) -> bool:
    """Whether no blank line stands between two filled rows."""
    filled = [number for number, row in enumerate(rows) if any(row)]
    return not filled or filled[-1] - filled[0] == len(filled) - 1


def is_label(text: str) -> bool:
    """Whether the text is written as a label or a setting, as `Round two:` and `size=4` are."""
    return text.endswith(":") or "=" in text


def column_name(cell: str) -> str:
    """A cell of a heading as it is compared: in lower case, and without emphasis, a colon or extra spaces."""
    return " ".join(fold(cell).replace("_", " ").strip("*: ").split())


def names_words(cell: str) -> bool:
    """Whether a heading is that of a column of words, as Spelling words is, and Number of words is not."""
    name = column_name(cell)
    return name in (*WORD_COLUMN_NAMES, *_OTHER_PLURALS, "spelling word", "spelling list", "vocabulary word") or bool(
        re.fullmatch(_WORDS_IN_A_HEADING, name)
    )


def is_remark_column(cell: str) -> bool:
    """Whether a heading is that of a column which only explains another."""
    return re.fullmatch(_REMARK_COLUMN, column_name(cell)) is not None


def is_series(cells: Sequence[str]) -> bool:
    """Whether the cells differ only in a number or a letter, as Week 1 and Week 2 do, or List A and List B."""
    stems = {re.sub(r"\d+|(?<= )\w$", "#", column_name(cell)) for cell in cells}
    return len(cells) > 1 and len(stems) == 1 and "#" in stems.pop()


def stands_out(cells: Sequence[str], words: Sequence[str]) -> bool:
    """Whether all of these cells have capitals that most of the words lack, as titles do."""
    cases = {case_of(without_bullet(cell)) for cell in cells if not is_number(cell)}
    return bool(cells) and "small" not in cases and most(words, lambda word: case_of(without_bullet(word)) not in cases)


def columns_called(names: Sequence[str], heading: Row, width: int, error: type[BoggleError]) -> list[int]:
    """The numbers, from 0, of the columns that a user names by their headings, numbers or letters."""
    headings = list(map(column_name, heading))
    columns: list[int] = []
    for given in names:
        name = column_name(given)
        if name and name in headings:
            columns += [column for column, other in enumerate(headings) if other == name]
        elif name == ALL_COLUMNS:
            columns += range(width)
        elif re.fullmatch("[0-9]{1,5}", name) and 1 <= int(name) <= width:
            columns.append(int(name) - 1)
        elif re.fullmatch("[a-z]", name) and ord(name) - ord("a") < width:
            columns.append(ord(name) - ord("a"))
        else:
            raise error(_no_such_column(given, heading, width))
    return sorted(set(columns))


def _no_such_column(name: str, heading: Row, width: int) -> str:
    if not any(heading):
        return t("it has no column {name}; give --column a number up to {width}", name=quote(name), width=width)
    return t(
        "it has no column {name}; give --column a number up to {width}, or one of {headings}",
        name=quote(name),
        width=width,
        headings=quote_some(list(filter(None, heading)), 10),
    )


def is_lone_heading(first: str, second: str) -> bool:
    """Whether a single column of words starts with a heading. Word is a word too, so its case must set it apart."""
    stands_out = case_of(first) != case_of(second) and not first.islower()
    return column_name(first) in WORD_COLUMN_NAMES and bool(second) and (stands_out or first.endswith(":"))


def case_of(text: str) -> str:
    if text.isupper():
        return "capitals"
    return "capitalised" if text[:1].isupper() else "small"


def row_text(row: Row) -> str:
    return " ".join(filter(None, row))


def title_note(title: str, not_as: str = "") -> str:
    """The note on a title that was skipped. `not_as` is what else it might have been, for the command."""
    return (
        f"took {quote(title)} as a title, not as {not_as}"
        if not_as
        else t("took {title} as a title", title=quote(title))
    )


def heading_note(heading: str) -> str:
    return t("took {heading} as a heading", heading=quote(heading))


def doubts_about(first_word: str) -> list[str]:
    """A note, if a word that was kept could as well be the heading of its list."""
    if first_word.lower() in WORD_COLUMN_NAMES:
        return [t("kept {word} as a word; if it is a heading, delete it", word=quote(first_word))]
    return []
