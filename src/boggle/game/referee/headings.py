"""Tells a list's words from its headings and remarks, and says where it cannot.

Each piece of a line is words, a heading, or a doubt. A word of the board is left out only where the wording shows
a heading. Where only the layout suggests one, a person must decide. Where nouns have capitals, a capital suggests
nothing. Wording that is borrowed from another language never shows that a word of the board is a heading.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from boggle.errors import quote
from boggle.game.puzzle import Puzzle
from boggle.game.referee.heading_words import DATE, Wording, list_language
from boggle.game.referee.pieces import Piece, ends_in_number, has_only_points, is_set_off, pieces_of
from boggle.game.referee.written_words import keys_in, words_in
from boggle.text.language import Language
from boggle.text.strings import t
from boggle.text.titles import case_of, heading_note

_BULLET = re.compile(r"\s*(?:#? ?\d+|[-•✓✔]|\* )")
_MARKED_AS_TITLE = re.compile(r"\s*#(?!\s*\d)")
_NUMBER = re.compile(r"\d{1,4}(?=[.)]? )")
_RUN = 3  # so many words of the board in a row are no heading


@dataclass(frozen=True)
class Doubt:
    """A piece of a list that may be words, or may be a heading or a remark."""

    line: int  # from 1
    text: str
    words: list[str]  # those of the board that hang on it


@dataclass(frozen=True)
class Settled:
    """The texts of the doubts that a person has decided."""

    count: Collection[str] = ()
    skip: Collection[str] = ()


NOTHING_SETTLED = Settled()


class ListRead(NamedTuple):
    words: list[str]  # without those that are in doubt
    notes: list[str]
    doubts: list[Doubt]
    skipped: list[str]  # the headings and remarks


class _Kind(Enum):
    WORDS = auto()
    HEADING = auto()
    DOUBT = auto()


def read_list(
    name: str, text: str, puzzle: Puzzle, settled: Settled = NOTHING_SETTLED, has_top: bool = True
) -> ListRead:
    """The words that the player of this name wrote. Without `has_top`, as in a table, no title is looked for."""
    language = puzzle.board.language
    pieces = list(_Reader(name, text, puzzle, has_top).pieces())
    rulings = {_key(text, language): _Kind.WORDS for text in settled.count}
    rulings |= {_key(text, language): _Kind.HEADING for text in settled.skip}
    pieces = [
        (line, text, rulings.get(_key(text, language), kind) if kind is _Kind.DOUBT else kind)
        for line, text, kind in pieces
    ]
    words = [word for _, text, kind in pieces if kind is _Kind.WORDS for word in words_in(text, language)]
    skipped = [text.strip() for _, text, kind in pieces if kind is _Kind.HEADING]
    first = _lone_capital(text) if has_top and not language.capital_nouns else None
    sure = set(map(puzzle.answer, words))
    doubts: dict[str, Doubt] = {}
    for line, text, kind in pieces:
        if kind is _Kind.DOUBT:
            at_stake = [
                word for word in words_in(text, language) if (answer := puzzle.answer(word)) and answer not in sure
            ]
            if at_stake:
                doubts.setdefault(_key(text, language), Doubt(line, text.strip(), at_stake))
            else:
                skipped.append(text.strip())
    notes = list(map(heading_note, dict.fromkeys(skipped)))
    if first and words[:1] == [first] and puzzle.answer(first):
        notes.append(t("kept {word} as a word; if it is a name or a heading, delete it", word=quote(first)))
    return ListRead(words, notes, list(doubts.values()), skipped)


def _lone_capital(text: str) -> str | None:
    """The list's first line, if it has the only capital. A phone's keyboard does that to an entry."""
    first, _, rest = text.strip().partition("\n")
    return first.strip() if first.istitle() and rest.islower() else None


def name_label(line: str, puzzle: Puzzle) -> re.Match[str] | None:
    """The start of a line such as "Ann: lap, tin", if it may be a person's name, and is not a word with its points."""
    language = puzzle.board.language
    label = list_language(language).name_label(line)
    is_scored = label and puzzle.answer(label["sender"]) and has_only_points(line[label.end() :], language)
    return None if is_scored else label


def _key(text: str, language: Language) -> str:
    return language.fold(" ".join(words_in(text, language)))


class _Reader:
    def __init__(self, name: str, text: str, puzzle: Puzzle, has_top: bool) -> None:
        self._puzzle = puzzle
        self._language = language = puzzle.board.language
        self._lists = list_language(language)
        lines = unicodedata.normalize("NFC", text).splitlines()
        self._lines = [re.sub(r"[^\S\t]+", " ", line).strip() for line in lines]
        self._names = keys_in(name, self._language)
        self._is_top = has_top  # until the first word of the board
        self._is_signed = False  # after that, the name is a word like any other
        cases = [word.islower() for word in self._on_board(self._words_in(text)) if not self._is_name(word)]
        self._is_in_lower_case = 2 * sum(cases) > len(cases)
        self._has_capital_nouns = language.capital_nouns and not all(cases)
        self._number = 0  # of the line that is being read, from 1

    def pieces(self) -> Iterator[tuple[int, str, _Kind]]:
        """Each piece that has letters, with its line's number."""
        stamps = [self._lists.chat_stamp.match(line) for line in self._lines]
        labels = [name_label(line, self._puzzle) for line in self._lines]
        named = {keys_in(label["sender"], self._language) for label in labels if label}
        if len(named) > 1 and self._names in named:
            stamps = [stamp or label for stamp, label in zip(stamps, labels, strict=True)]  # others may be names too
        senders = {stamp["sender"].strip() for stamp in stamps if stamp}
        is_anothers = False
        for line, stamp, label in zip(self._lines, stamps, labels, strict=True):
            self._number += 1
            if stamp:
                self._is_signed = True
                is_anothers = len(senders) > 1 and self._names.isdisjoint(keys_in(stamp["sender"], self._language))
                may_be_noun = stamp is label and is_anothers and self._language.capital_nouns
                yield self._number, stamp["sender"] + ":", _Kind.DOUBT if may_be_noun else _Kind.HEADING
            for text, kind in self._read_line(line[stamp.end() :] if stamp else self._without_number(line)):
                if words := self._words_in(text):
                    self._is_top &= not (kind is _Kind.WORDS and self._on_board(words))
                    yield self._number, text, _Kind.DOUBT if is_anothers and kind is _Kind.WORDS else kind

    def _without_number(self, line: str) -> str:
        """In a numbered list, "2 points" is a word of the board and not a score, and "3. Mai" is not a date."""
        number = _NUMBER.match(line)
        word = line[number.end() :].lstrip(".) ") if number else ""
        if not number or not self._puzzle.answer(word):
            return line
        for step in -1, 1:
            place = self._number - 1 + step
            beside = _NUMBER.match(self._lines[place]) if 0 <= place < len(self._lines) else None
            if beside and int(beside[0]) == int(number[0]) + step:
                return f"- {word}"
        return line

    def _read_line(self, line: str) -> Iterator[tuple[str, _Kind]]:
        start = 0
        for phrase, kind in [*self._set_phrases(line), (None, _Kind.HEADING)]:
            if phrase and phrase.start() < start:
                continue
            text = line[start : phrase.start() if phrase else None]
            # In "tin: not sure", the colon brings in a remark on a word.
            is_remarked_on = phrase and (text.islower() or self._are_nouns(self._words_in(text)))
            for piece in pieces_of(text.rstrip(": ") if is_remarked_on else text, self._language, self._is_field):
                yield from self._read_piece(piece)
            if phrase:
                yield phrase[0], kind
                start = phrase.end()

    def _set_phrases(self, line: str) -> list[tuple[re.Match[str], _Kind]]:
        """In order. One that is all words of the board may be those words after all."""
        phrases = []
        for wording in self._lists.wordings:
            for phrase in wording.set_phrase.finditer(line):
                words = self._words_in(phrase[0])
                on_board = self._on_board(words)
                is_sure = on_board != words or phrase[0].endswith(":") or f"({phrase[0]})" in line
                is_heading = is_sure if wording is self._lists.own else not on_board
                phrases.append((phrase, _Kind.HEADING if is_heading else _Kind.DOUBT))
        return sorted(phrases, key=lambda found: found[0].start())

    def _read_piece(self, piece: Piece) -> Iterator[tuple[str, _Kind]]:
        words = self._words_in(piece.text)
        if not words:
            return
        kind = self._kind_of(piece, words)
        if kind is _Kind.HEADING:
            self._is_signed |= any(map(self._is_name, words))
            yield piece.text + ":" * piece.is_label, kind
        elif kind is _Kind.WORDS and piece.is_label and words[-1] in piece.text:
            # Words that run into a label, which starts at the last of them or after it.
            before, last, after = piece.text.rpartition(words[-1])
            yield before, kind
            yield last + after, _Kind.DOUBT if self._on_board([last]) else kind
        elif kind is _Kind.WORDS and (name := self._name_that_stands_out(words)):
            before, name, after = piece.text.partition(name)
            yield from [(before, kind), (name, _Kind.DOUBT), (after, kind)]
        else:
            yield piece.text, kind

    def _kind_of(self, piece: Piece, words: list[str]) -> _Kind:
        on_board = self._on_board(words)
        is_marked = bool(_MARKED_AS_TITLE.match(piece.text))
        if self._is_worded_as_heading(piece, words):
            return _Kind.HEADING
        if not on_board:  # nothing hangs on it, and a slip is better shown as refused
            is_title = is_marked or (piece.is_label and not piece.text.islower())
            return _Kind.HEADING if is_title else _Kind.WORDS
        has_entries_first = piece.text.islower() and len(words) >= _RUN and on_board == words[:-1]
        is_run = has_entries_first or (len(on_board) >= _RUN and 2 * len(on_board) > len(words))
        if self._is_tally(piece, self._lists.wordings):
            return _Kind.DOUBT
        if is_run and not is_marked:
            return _Kind.WORDS
        has_prose = any(self._is_heading_word(word) and word not in on_board for word in words)
        is_remark = (has_prose or piece.is_aside) and 2 * len(on_board) <= len(words)
        is_tally = len(words) == 1 and self._is_numbered(words[0]) and (piece.has_points or ends_in_number(piece.text))
        is_title = self._is_top and (has_prose or self._may_be_title(piece, words))
        is_in_doubt = piece.is_label or piece.is_value or is_marked or is_remark or is_tally or is_title
        return _Kind.DOUBT if is_in_doubt else _Kind.WORDS

    def _is_worded_as_heading(self, piece: Piece, words: list[str]) -> bool:
        on_board = self._on_board(words)
        has_capitals = all(word[0].isupper() for word in words)
        is_short = len(words) <= _RUN and "," not in piece.text.rstrip(", ")
        if self._is_tally(piece, [self._lists.own] if on_board else self._lists.wordings):
            return piece.is_label or piece.is_value or on_board != words
        value = words[:-1] if piece.is_label and self._is_field(words[-1]) else words  # the next field may follow it
        if piece.is_value and (not self._on_board(value) or (is_short and all(map(self._is_name, words)))):
            return True
        if piece.is_value and is_short and has_capitals and not (len(words) > 1 and self._are_nouns(words)):
            return True
        if piece.is_label and has_capitals and len(words) == 1 and ends_in_number(piece.text):
            return True  # Act 1:
        if self._is_top and self._is_signature(piece, words):
            return True
        if not all(map(self._is_heading_word, words)):
            return False
        lacking = [word for word in words if word not in on_board]
        if not on_board:  # one such word alone may be a mistaken entry
            is_set_out = piece.is_label or piece.has_points or ends_in_number(piece.text) or not piece.text.islower()
            return len(words) > 1 or is_set_out
        if piece.is_label:
            return len(on_board) < _RUN or not piece.text.islower()
        # Above entries that have points, the number may be points too, and the capital a noun's or a phone's.
        has_points = words[0].istitle() and any(map(ends_in_number, self._lines_below()[:1]))
        is_numbered = self._is_numbered(words[0]) and ends_in_number(piece.text) and has_capitals and not has_points
        shows_it = not all(map(self._is_small_word, lacking)) and not piece.text.islower() and len(on_board) < _RUN
        return self._is_top and (shows_it or is_numbered or bool(DATE.search(piece.text)))

    def _is_signature(self, piece: Piece, words: list[str]) -> bool:
        """Whether it is the player's name, perhaps with a surname, and is not set out as their words are."""
        first, *others = words
        if not self._is_name(first) or _BULLET.match(piece.text) or piece.has_points:
            return False
        if others:
            is_full_name = all(map(self._is_name, others)) or (first.istitle() and not self._on_board(others))
            return is_full_name and len(words) <= _RUN and not any(word.islower() for word in others)
        below = self._lines_below()
        if piece.has_more or not self._on_board(words) or is_set_off(piece.text):
            return not ends_in_number(piece.text) and (
                piece.is_label or not first.islower() or not self._on_board(words)
            )
        if not below or ends_in_number(piece.text):
            return False
        next_words = self._words_in(below[0])
        differs = (
            len(next_words) != 1
            or (case_of(next_words[0]) != case_of(first) and not self._are_nouns(words))
            or _BULLET.match(below[0])
        )
        return bool(differs) or self._is_set_apart()

    def _may_be_title(self, piece: Piece, words: list[str]) -> bool:
        """Whether a piece at the top, with a word of the board in it, is set out unlike the lines below."""
        if _BULLET.match(piece.text) or piece.has_points or "," in piece.text.rstrip(", "):
            return False
        if len(words) == 1 and self._is_name(words[0]):
            return not ends_in_number(piece.text)
        if (piece.is_aside or not piece.text.islower()) and self._is_worded_like_title(piece, words):
            return True
        below = self._lines_below()
        if not below:
            return False
        has_capital = not piece.text.islower() and not self._are_nouns(words)
        stands_out = has_capital and all(self._words_in(line)[0].islower() for line in below)
        if len(words) == 1:
            is_numbered = ends_in_number(piece.text) and not any(map(ends_in_number, below))
            is_unlike_an_entry = is_numbered or self._is_heading_word(words[0])
            return (stands_out and is_unlike_an_entry) or (self._is_set_apart() and not piece.text.islower())
        is_laid_out_apart = self._is_set_apart() or all(len(self._words_in(line)) == 1 for line in below)
        reads_as_title = all(word.istitle() for word in words) or 2 * len(self._on_board(words)) <= len(words)
        return is_laid_out_apart and reads_as_title and (stands_out or self._is_set_apart())

    def _is_worded_like_title(self, piece: Piece, words: list[str]) -> bool:
        """As a name and a surname are, or two words of headings, or one that trails a heading after a dash."""
        is_full_name = len(words) == 2 and self._is_name(words[0]) and words[1].istitle()
        return is_full_name or ((len(words) == 2 or piece.is_aside) and all(map(self._is_heading_word, words)))

    def _name_that_stands_out(self, words: list[str]) -> str | None:
        """The player's name with a capital, in a list that has few. It may sign the list, or only start a line."""
        names = (word for word in words if self._language.fold(word) in self._names and not word.islower())
        if self._has_capital_nouns:
            return next((name for name in names if not self._on_board([name])), None)
        return next(names, None) if self._is_in_lower_case else None

    def _lines_below(self) -> list[str]:
        """The next few that have words."""
        return [line for line in self._lines[self._number : self._number + 6] if self._words_in(line)]

    def _is_set_apart(self) -> bool:
        """Whether a blank or ruled line follows this one, and none parts the next two."""
        are_filled = [bool(self._words_in(line)) for line in self._lines[self._number : self._number + 4]]
        return are_filled[:2] == [False, True] and are_filled[2:] != [False, True]

    def _on_board(self, words: list[str]) -> list[str]:
        return [word for word in words if self._puzzle.answer(word)]

    def _words_in(self, text: str) -> list[str]:
        return words_in(text, self._language)

    def _is_name(self, word: str) -> bool:
        return not self._is_signed and self._language.fold(word) in self._names

    def _are_nouns(self, words: list[str]) -> bool:
        """Whether they are words of the board, which may have their capitals for no other reason."""
        return self._language.capital_nouns and all(word.istitle() for word in words) and self._on_board(words) == words

    def _wordings_for(self, word: str) -> list[Wording]:
        return [self._lists.own] if self._puzzle.answer(word) else self._lists.wordings

    def _is_tally(self, piece: Piece, wordings: list[Wording]) -> bool:
        return any(wording.tally.fullmatch(piece.text) for wording in wordings)

    def _is_field(self, word: str) -> bool:
        return any(self._language.fold(word) in wording.fields for wording in self._wordings_for(word))

    def _is_numbered(self, word: str) -> bool:
        return any(self._language.fold(word) in wording.numbered for wording in self._wordings_for(word))

    def _is_small_word(self, word: str) -> bool:
        return any(self._language.fold(word) in wording.small_words for wording in self._wordings_for(word))

    def _is_heading_word(self, word: str) -> bool:
        key = self._language.fold(word).replace("’", "'")
        return key in self._names or any(
            key in wording.heading_words
            or wording.heading_form.fullmatch(key)
            or key.removesuffix(wording.owner_ending) in self._names
            for wording in self._wordings_for(word)
        )
