"""Reads the lists that players wrote: one player's words, or a table with a column a player."""

import csv
import io
import re
from itertools import zip_longest

from boggle.errors import BoggleError, quote
from boggle.game.referee import Sheet

MAX_SHEET_TEXT = 1_000_000


def _words_in(text: str) -> list[str]:
    """Numbers, bullets and the punctuation round a word are not part of it."""
    items = (item.strip("\"“”'‘’`*.:!?()[]-•") for item in re.split(r"[\s,;]+|\b\d+[.)]", text))
    return [item for item in items if any(map(str.isalpha, item))]


def read_sheet(name: str, text: str) -> Sheet:
    """A first line that ends in a colon, starts with #, or names the player, is a heading."""
    text = re.sub(rf"^(name *: *.*|{re.escape(name)} *:)", "\n", text.strip(), flags=re.IGNORECASE)
    first, _, rest = text.partition("\n")
    first = first.strip(' \t\r,;"')
    names_player = re.fullmatch(rf"{re.escape(name)}(['’]s .*)?", first, re.IGNORECASE)
    return Sheet(name, _words_in(rest if first.endswith(":") or first.startswith("#") or names_player else text))


def read_table(text: str) -> list[Sheet]:
    """The first row with two or more cells filled names the players. With no such row, there are none."""
    delimiter = max(",;\t", key=text.count)
    try:
        rows = [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(text, None), delimiter=delimiter)]
    except csv.Error as error:
        raise BoggleError(f"the table cannot be read: {error}") from None
    widest = max((sum(map(bool, row)) for row in rows), default=0)
    start = next((number for number, row in enumerate(rows) if sum(map(bool, row)) == widest > 1), len(rows))
    for row in rows[:start]:
        if sum(map(bool, row)) > 1:
            raise BoggleError(f"the table has {widest} columns of words, but its first row does not name them all")

    sheets = []
    for name, *cells in zip_longest(*rows[start:], fillvalue=""):
        words = _words_in(" ".join(cells))
        if words and not name:
            raise BoggleError(f"the table's column with {quote(words[0])} has no player's name at its top")
        # A column of numbers counts the rows.
        if name and (words or not any(cells)):
            sheets.append(Sheet(name, words))
    if any(sheet.name.lower() in ("word", "words") for sheet in sheets):
        raise BoggleError("the table has a column called word; it needs a column for each player, under their name")
    return sheets
