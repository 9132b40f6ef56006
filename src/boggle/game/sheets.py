"""Reads the lists that players wrote: one player's words, or a table with a column a player."""

import csv
import io
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from boggle.errors import BoggleError, quote
from boggle.game.puzzle import Puzzle

MAX_SHEET_TEXT = 1_000_000

_BETWEEN_WORDS = re.compile(r"[\s,;]+|\b\d+[.)]")
_ROUND_A_WORD = "\"“”'‘’`*.:!?()[]-•"


@dataclass(frozen=True)
class Sheet:
    """What one player wrote down."""

    name: str
    words: Sequence[str]
    min_length: int | None = None
    from_table: bool = False  # its name is the top of a column, and so may really be its first word


def read_file(file_name: str, text: str, puzzle: Puzzle, is_only_file: bool) -> list[Sheet]:
    """The sheets in a file: a table's columns, or else the one of the player whom the file is named after."""
    player, suffix = os.path.splitext(file_name)
    own = read_sheet(player, text)
    if suffix.lower() not in (".csv", ".tsv"):
        return [own]
    starts_with_words = any(puzzle.answer(word) for word in own.words[:2])
    if starts_with_words and not is_only_file:
        return [own]
    table = read_table(text)
    if not any(sheet.words for sheet in table):
        return [own]
    check_table_has_names(table, puzzle)
    return table


def read_sheet(name: str, text: str) -> Sheet:
    """One player's words, less any heading."""
    return Sheet(name, _words_in(_without_heading(name, text)))


def read_table(text: str) -> list[Sheet]:
    """A sheet for each column. The first full row names the players; with no row of two cells, there are none."""
    sheets = []
    for name, *cells in zip_longest(*_from_the_names_on(_rows_in(text)), fillvalue=""):
        words = _words_in(" ".join(cells))
        if words and not name:
            raise BoggleError(f"the table's column with {quote(words[0])} has no player's name at its top")
        only_numbers_the_rows = any(cells) and not words
        if name and not only_numbers_the_rows:
            sheets.append(Sheet(name, words, from_table=True))
    if any(sheet.name.lower() in ("word", "words") for sheet in sheets):
        raise BoggleError("the table has a column called word; it needs a column for each player, under their name")
    return sheets


def check_table_has_names(sheets: Sequence[Sheet], puzzle: Puzzle) -> None:
    """Raise if the names that came from a table are really its first words."""
    headings = [sheet.name for sheet in sheets if sheet.from_table]
    if word := _word_taken_for_a_name(headings, puzzle):
        raise BoggleError(
            f"the table's first row has {quote(word)}, a word on the board; "
            "give each player a column, and put their names at the top, with capitals"
        )


def _word_taken_for_a_name(headings: Sequence[str], puzzle: Puzzle) -> str | None:
    """One of the headings, if they look like the first words of a table that has no names.

    A name such as Pat may be on the board by chance. It takes all of them, or half in lower case, to raise doubt.
    """
    words = [heading for heading in headings if puzzle.answer(heading)]
    in_lower_case = [word for word in words if word.islower()]
    if words and (len(words) == len(headings) or 2 * len(in_lower_case) >= len(headings)):
        return words[0]
    return None


def _words_in(text: str) -> list[str]:
    """The words, without numbers, bullets or the punctuation round them."""
    items = (item.strip(_ROUND_A_WORD) for item in _BETWEEN_WORDS.split(text))
    return [item for item in items if any(map(str.isalpha, item))]


def _without_heading(name: str, text: str) -> str:
    """The text less a first line that ends in a colon, starts with #, or names the player."""
    player = re.escape(name)
    text, labels = re.subn(rf"^(name *: *.*|{player} *:)", "", text.strip(), flags=re.IGNORECASE)
    if labels:
        return text
    first, _, rest = text.partition("\n")
    first = first.strip(' \t\r,;"')
    names_player = re.fullmatch(rf"{player}(['’]s .*)?", first, re.IGNORECASE)
    is_heading = first.endswith(":") or first.startswith("#") or names_player
    return rest if is_heading else text


def _rows_in(text: str) -> list[list[str]]:
    delimiter = max(",;\t", key=text.count)
    try:
        return [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(text, None), delimiter=delimiter)]
    except csv.Error as error:
        raise BoggleError(f"the table cannot be read: {error}") from None


def _from_the_names_on(rows: list[list[str]]) -> list[list[str]]:
    """The rows from the first of the fullest on. Only titles, of one cell each, may stand above it."""
    filled = [sum(map(bool, row)) for row in rows]
    columns = max(filled, default=0)
    if columns < 2:
        return []
    start = filled.index(columns)
    if any(count > 1 for count in filled[:start]):
        raise BoggleError(f"the table has {columns} columns of words, but its first row does not name them all")
    return rows[start:]
