"""Reads the lists that players wrote: whether a file is one player's, or a table with a column a player."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from boggle.errors import BoggleError, quote, quote_some
from boggle.game.puzzle import Puzzle
from boggle.game.referee.heading_words import ListLanguage, list_language
from boggle.game.referee.headings import NOTHING_SETTLED, ListRead, Settled, name_label, read_list
from boggle.game.referee.name_row import entries_in, find_names, is_label, is_occasion, look_like_names
from boggle.game.referee.written_words import words_in
from boggle.text.language import ENGLISH, Language
from boggle.text.strings import t, tn
from boggle.text.tables import Row, is_number, read_rows, separator_of

MAX_FILE_TEXT = 1_000_000


@dataclass(frozen=True)
class PlayerList:
    """What one player wrote down, with any headings and remarks."""

    name: str
    text: str
    min_length: int | None = None
    from_table: bool = False  # its name is the top of a column, and so may really be its first word
    settled: Settled = NOTHING_SETTLED

    def read(self, puzzle: Puzzle) -> ListRead:
        return read_list(self.name, self.text, puzzle, self.settled, has_top=not self.from_table)


class ListsRead(NamedTuple):
    lists: list[PlayerList]
    notes: list[str]  # on how they were read


def read_file(file_name: str, text: str, puzzle: Puzzle, is_only_file: bool) -> ListsRead:
    """The lists in a file: a table's columns, or else the one of the player whom the file is named after."""
    player, suffix = os.path.splitext(file_name)
    own = ListsRead([PlayerList(player, text)], [])
    if is_only_file and (named := _lists_under_names(text, puzzle)):
        return named
    if suffix.lower() in (".csv", ".tsv"):
        starts_with_words = any(puzzle.answer(word) for word in own.lists[0].read(puzzle).words[:2])
        may_be_table = is_only_file or not starts_with_words
    else:
        may_be_table = _is_plainly_a_table(text, puzzle)
        if may_be_table and not is_only_file:
            doubt = "took it for one player's words; if it is a table of players, save it as .csv or .tsv"
            return ListsRead(own.lists, [doubt])
    if not may_be_table:
        return own
    table = read_table(text, puzzle.board.language)
    if not any(player.text for player in table.lists):
        return own
    check_table_has_names(table.lists, puzzle)
    return table


def _lists_under_names(text: str, puzzle: Puzzle) -> ListsRead | None:
    """The lists in a text such as "Ann: lap, tin" and then "Bo: plates", or None unless it names two players."""
    title: list[str] = []
    lines_by_name: dict[str, list[str]] = {}
    lines = title
    language = puzzle.board.language
    for line in map(str.strip, unicodedata.normalize("NFC", text).splitlines()):
        if label := name_label(line, puzzle):
            lines = lines_by_name.setdefault(label["sender"], [])
        lines.append(line[label.end() :] if label else line)
    if len(lines_by_name) < 2 or any(map(puzzle.answer, words_in("\n".join(title), language))):
        return None
    if language.capital_nouns and all(map(puzzle.answer, lines_by_name)):
        return None
    lists = [PlayerList(name, "\n".join(lines)) for name, lines in lines_by_name.items()]
    return ListsRead(lists, [f"read a player's words after each name: {quote_some(list(lines_by_name), 12)}"])


def read_table(text: str, language: Language = ENGLISH) -> ListsRead:
    """A list for each column. With no row that could name the players, there are none."""
    rows = list(read_rows(text))
    wording = list_language(language)
    top = find_names(rows, wording)
    if not top:
        return ListsRead([], [])
    notes = top.notes
    lists = []
    ignored = []
    for name, *cells in zip_longest(top.heading, *rows[top.data_start :], fillvalue=""):
        words = entries_in(cells, wording)
        if words and not name:
            raise BoggleError(t("the table's column with {word} has no player's name at its top", word=quote(words[0])))
        is_remarks = wording.column_key(name) in wording.other_columns
        if name and (is_remarks or (not words and _is_of_numbers_or_labels(name, cells, wording))):
            ignored.append(name)
        elif name:
            lists.append(PlayerList(name, "\n".join(filter(None, cells)), from_table=True))
    if any(wording.column_key(player.name) in wording.word_columns for player in lists):
        raise BoggleError(t("the table has a column called word; it needs a column for each player, under their name"))
    notes.append(
        t("read a player's words from each column: {names}", names=quote_some([player.name for player in lists], 12))
    )
    if ignored:
        notes.append(
            tn("ignored the column {names}", "ignored the columns {names}", len(ignored), names=quote_some(ignored))
        )
    return ListsRead(lists, notes)


def _is_of_numbers_or_labels(name: str, cells: Row, wording: ListLanguage) -> bool:
    """Whether a column with no entries is not a player's. One who found nothing may still have Total and 0."""
    if not words_in("\n".join(cells), wording.language):
        return any(cells) or is_occasion(name, wording)
    return is_label(name, wording) or sum(map(is_number, cells)) > 1


def check_table_has_names(lists: Sequence[PlayerList], puzzle: Puzzle) -> None:
    """Raise if the names that came from a table are really its first words, or may be a title above the names."""
    columns = [player for player in lists if player.from_table]
    headings = [player.name for player in columns]
    if word := _word_taken_for_a_name(headings, puzzle):
        raise BoggleError(
            t(
                "the table's first row has {word}, a word on the board; give each player a column, and put their "
                "names at the top, with capitals",
                word=quote(word),
            )
        )
    if names := _names_taken_for_words(columns, puzzle):
        raise BoggleError(
            t(
                "the table's columns start with {names}; if those are the players, delete the title above them, and if "
                "they are words, put them in lower case",
                names=quote_some(names, 12),
            )
        )


def _names_taken_for_words(columns: Sequence[PlayerList], puzzle: Puzzle) -> list[str]:
    """The first cell of each column, if they look like the names under a title such as "Class 4B, Mrs Lee"."""
    language = puzzle.board.language
    columns = [player for player in columns if player.text.strip()]
    cells = [player.text.strip().splitlines() for player in columns]
    firsts = [column[0] for column in cells]
    rest = [cell for column in cells for cell in column[1:]]
    if 2 * sum(any(map(puzzle.answer, words_in(cell, language))) for cell in firsts) > len(firsts):
        return []
    if not look_like_names(firsts, [player.name for player in columns], rest, list_language(language)):
        return []
    are_headings = all(first in player.read(puzzle).skipped for first, player in zip(firsts, columns, strict=True))
    return [] if are_headings else firsts


def _word_taken_for_a_name(headings: Sequence[str], puzzle: Puzzle) -> str | None:
    """One of the headings, if they look like the first words of a table that has no names.

    A name such as Pat may be on the board by chance. It takes all of them, or half in lower case, to raise doubt.
    Where nouns have capitals, it takes only most of them.
    """
    words = [heading for heading in headings if puzzle.answer(heading)]
    in_lower_case = [word for word in words if word.islower()]
    may_be_nouns = puzzle.board.language.capital_nouns and 2 * len(words) > len(headings)
    if words and (len(words) == len(headings) or may_be_nouns or 2 * len(in_lower_case) >= len(headings)):
        return words[0]
    return None


def _is_plainly_a_table(text: str, puzzle: Puzzle) -> bool:
    """Whether a text file has names above two or more columns of words. One player may use tabs and commas too."""
    language = puzzle.board.language
    rows = list(read_rows(text))
    top = find_names(rows, list_language(language))
    if not top or not any(sum(bool(words_in(cell, language)) for cell in row) > 1 for row in rows[top.data_start :]):
        return False
    names = [cell for cell in top.heading if words_in(cell, language)]
    words_above = [cell for row in top.titles for cell in row if puzzle.answer(cell)]
    on_the_board = [name for name in names if puzzle.answer(name)]
    if len(names) < 2 or words_above or 2 * len(on_the_board) > len(names) or _word_taken_for_a_name(names, puzzle):
        return False
    if any(name[0].isdigit() or ":" in name.rstrip(":") for name in names):
        return False
    return separator_of(text.splitlines()) == "\t" or not any(name.islower() for name in names)
