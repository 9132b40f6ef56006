"""Reads a list that is not simply a word on each line: JSON, a table, or words with notes beside them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from boggle.errors import WordListError, quote, quote_some
from boggle.lexicon.columns import Layout, find_layout
from boggle.lexicon.headings import doubts_about
from boggle.lexicon.trimming import trims_for
from boggle.lexicon.wordlist import Entries, HowRead, sift_entries
from boggle.text.files import json_in
from boggle.text.language import Language
from boggle.text.letters import is_word
from boggle.text.tables import Row, read_rows

_SAMPLE_ROWS = 200
# A count on a line of its own, and soon a word with its flags.
_HUNSPELL_START = re.compile(r"\s*\d+[ \t]*\n(?:[^\n]*\n){0,200}?[^\s/]+/\S*[A-Z\d]")
# As programmers write one: perhaps below a comment or a fence, with either kind of quote, or a last comma.
_ARRAY_IN_CODE = re.compile(r"""\s*+(?:(?:```|//|#).*\n\s*+)*\[\s*(?=["'])""")
_STRING = re.compile(r'"([^"\n]*)"' + r"|'([^'\n]*)'")


def read_formatted_list(text: str, language: Language) -> Entries:
    """The list's words. Raises WordListError if there are none, or the form would be misread."""
    listed = _words_in_json(text)
    if listed is not None:
        listed_words, notes = listed
        return sift_entries(listed_words, language)._replace(how_read=HowRead(notes))
    if _HUNSPELL_START.match(text):
        raise WordListError(
            "it is a Hunspell dictionary, which has only the stems of its words; "
            "expand it first, as `unmunch FILE.dic FILE.aff` does"
        )
    return _read_table(read_rows(text), language)


def _read_table(rows: Iterator[Row], language: Language) -> Entries:
    sample = list(islice(rows, _SAMPLE_ROWS))
    _refuse_one_line(sample)
    layout = find_layout(sample)
    body = [row for row in sample[layout.body_start :] if any(row)]
    sampled_cells = [_cell(row, layout.column) for row in body]
    trims = trims_for(sampled_cells)

    spanning: list[Row] = []

    def entry_in(row: Row) -> str:
        if not spanning and "\n" in "".join(row):
            spanning.append(row)
        entry = _cell(row, layout.column)
        for trim in trims:
            entry = trim.apply(entry)
        return entry

    entries = sift_entries(map(entry_in, chain(body, filter(any, rows))), language)
    notes = [*_notes_on(layout, body), *(f"ignored {trim.what}" for trim in trims)]
    notes += [f"a quoted cell runs over several lines, as in {quote(_joined(row))}" for row in spanning]
    if not layout.heading:
        notes += doubts_about(sampled_cells[0])
    skipped = [language.lower(_joined(row)) for row in [*layout.titles, layout.heading] if row]
    return Entries(entries.text, skipped + entries.left_out, HowRead(tuple(notes), len(skipped)))


def _cell(row: Row, column: int) -> str:
    """The row's cell in that column or, if it has none, the whole row, so that it is reported."""
    if column >= len(row) or not row[column]:
        return ",".join(row) if len(row) > 1 else f"{row[0]},"
    cell = row[column]
    # A file that was pieced together may change its separator on the way.
    return cell if cell.isalpha() else re.split(r"[\t,;]", cell, maxsplit=1)[0].strip() or cell


def _joined(row: Row) -> str:
    return ",".join(row).rstrip(",")


def _notes_on(layout: Layout, body: Sequence[Row]) -> Iterator[str]:
    for title in layout.titles:
        yield f"took {quote(' '.join(filter(None, title)))} as a title"
    if layout.heading:
        yield f"took {quote(_joined(layout.heading))} as a heading"
    tops = _tops_of_columns([layout.heading, *body] if layout.heading else body)
    others = [top for column, top in tops.items() if column != layout.column]
    if others:
        which = "the one that starts" if len(others) == 1 else "those that start"
        yield f"read column {layout.column + 1}, and ignored {which} {quote_some(others)}"


def _tops_of_columns(rows: Sequence[Row]) -> dict[int, str]:
    """The first cell that is filled in each column, by the column's number."""
    tops: dict[int, str] = {}
    for row in rows:
        for column, cell in enumerate(row):
            if cell:
                tops.setdefault(column, cell)
    return dict(sorted(tops.items()))


def _words_in_json(text: str) -> tuple[list[str], tuple[str, ...]] | None:
    """An array's items, an object's keys or the `words` of `solve --json`, with notes. None if it is not JSON."""
    value = json_in(text)
    if value is None:
        array = _ARRAY_IN_CODE.match(text)
        if not array:
            return None
        return [double or single for double, single in _STRING.findall(text, array.end())], ()
    if isinstance(value, dict) and isinstance(value.get("words"), list):
        value = value["words"]
    items = [item.get("word") if isinstance(item, dict) else item for item in value]
    if not all(isinstance(item, str) for item in items) or _has_lists(value):
        raise WordListError('it is JSON, but not a list of words such as ["cat", "dog"]')
    notes = ("read the keys of the JSON object as its words",) if isinstance(value, dict) else ()
    return [str(item) for item in items], notes


def _has_lists(value: object) -> bool:
    """Whether it is an object whose keys name groups of words. One whose keys are the words has numbers or text."""
    return isinstance(value, dict) and any(isinstance(item, list | dict) for item in value.values())


def _refuse_one_line(rows: Sequence[Row]) -> None:
    filled = [row for row in rows if any(row)]
    if len(filled) == 1 and sum(map(is_word, filled[0])) > 2:
        raise WordListError("its words are all on one line; put one word on each line")
