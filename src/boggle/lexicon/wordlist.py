"""A word list's text to its words."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from boggle.errors import WordListError, quote
from boggle.language import Language
from boggle.text import is_word

MAX_WORDS = 10_000_000
MAX_LIST_TEXT = 300_000_000

_WORD_HEADINGS = ("word", "words")
_COLUMN_BREAK = r"[\t,;]"


class Entries(NamedTuple):
    text: str  # the words in lower case, one a line, perhaps with repeats and blank lines
    left_out: list[str]


def read_list(text: str, language: Language) -> Entries:
    """The words of the column that is headed `word`, or else of the first."""
    lines = text.count("\n")
    _check_count(lines if lines <= MAX_WORDS else lines - text.count("\n\n"))
    text = language.lower(text)
    if _is_bare_words(text):
        return Entries(text, [])

    rows = [line for line in text.splitlines() if line.strip(' \t,;"')]
    if len(rows) == 1 and sum(map(is_word, _columns(rows[0]))) > 2:
        raise WordListError("its words are all on one line; put one word on each line")
    names = _columns(rows[0]) if rows else []
    is_heading = sum(name[:1].isalpha() for name in names) > 1
    named = next((n for n, name in enumerate(names) if name in _WORD_HEADINGS and is_heading), None)
    headings = [rows.pop(0)] if named is not None or _names_numbers(rows) else []
    # A table may stand some columns in from the edge of its sheet.
    column = named or min((len(row) - len(row.lstrip("\t,;")) for row in rows), default=0)
    entries = sift_entries((_field(row, column) for row in rows), language)
    return Entries(entries.text, headings + entries.left_out)


def _is_bare_words(text: str) -> bool:
    """Whether it has letters, and nothing else but line ends. Bytes are tested several times as fast."""
    if text.isascii():
        return text.encode("ascii").translate(None, b"\n").isalpha()
    return text.replace("\n", "").isalpha()


def sift_entries(entries: Iterable[str], language: Language) -> Entries:
    """The entries that are words, and those that are not. Raises WordListError if none is."""
    words = []
    left_out = []
    for entry in entries:
        if is_word(word := language.lower(entry.strip())):
            words.append(word)
        elif word:
            left_out.append(word)
    _check_count(len(words))
    if not words:
        example = f"; an entry must be letters alone, and the first is {quote(left_out[0])}" if left_out else ""
        raise WordListError(f"the list has no words{example}")
    return Entries("\n".join(words), left_out)


def why_left_out(entry: str) -> str:
    """A phrase for what keeps the entry from being a word."""
    if entry != entry.lower():
        return "a proper name or an abbreviation"  # only the system's lists keep their capitals this far
    causes = {
        _COLUMN_BREAK: "a heading, or an empty first column",
        "['’]": "an apostrophe",
        r"\s": "a space",
        "[-–]": "a hyphen",
        r"\d": "a digit",
    }
    return next((cause for sign, cause in causes.items() if re.search(sign, entry)), "a sign that is not a letter")


def _field(row: str, column: int) -> str:
    """The row's cell in that column or, if it has none, the whole row, so that it is reported."""
    return row if row.isalpha() else "".join(_columns(row, column + 1)[column : column + 1]) or row


def _check_count(count: int) -> None:
    if count > MAX_WORDS:
        raise WordListError(f"the list is too long: the limit is {MAX_WORDS:,} words")


def _columns(row: str, most_breaks: int = 0) -> list[str]:
    return [column.strip().strip('"') for column in re.split(_COLUMN_BREAK, row, maxsplit=most_breaks)]


def _names_numbers(rows: list[str]) -> bool:
    """Whether the first row has a name where the next rows have numbers, as a heading does."""
    if len(rows) < 2:
        return False
    heading, *below = (_columns(row) for row in rows[:4])
    return any(
        name[:1].isalpha() and all(column < len(row) and row[column][:1].isdigit() for row in below)
        for column, name in enumerate(heading[1:], 1)
    )
