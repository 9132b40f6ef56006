"""How people head, sign and annotate their lists. Each pack's referee.toml has the words of its language."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Any

from boggle.lexicon.packs import pack_of
from boggle.text.language import ENGLISH, Language, language_for
from boggle.text.titles import column_name

REFEREE = "referee.toml"

DATE = re.compile(r"(?<!\d)\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}")
_LABEL = re.compile(r"(?P<sender>[^\W\d_]{2,20}(?: [^\W\d_]{1,20})?)\s?:")
_NOTHING = "(?!)"


class Wording:
    """One language's. Its sets hold keys, and its patterns match with or without the accents that it folds."""

    def __init__(self, language: Language, data: dict[str, Any]) -> None:
        self._language = language
        self._data = data
        # A number after one of these is a part of a heading, and after any other word, that word's points.
        self.numbered = self._keys("numbered")
        # What follows one of these and a colon is not a list.
        self.fields = self._keys("fields")
        # These are of any sentence, and are as likely to be entries.
        self.small_words = self._keys("small_words")
        self.calendar = self._keys("calendar")
        self.heading_words = self.numbered | self.fields | self.small_words | self.calendar | self._keys("of_lists")
        self.names = self._keys("names")  # words of headings that people are called too
        self.word_columns = self._keys("word_columns")
        self.other_columns = self._keys("other_columns")
        # No run of entries reads like one of these, wherever it stands.
        self.set_phrase = re.compile(rf"(?<![\w'’])(?:{self.pattern('phrases')})(?!\w)(?: ?:)?", re.IGNORECASE)
        # These are headings when they stand alone.
        self.tally = re.compile(rf"\W*(?:{self.pattern('tallies')})\W*", re.IGNORECASE)
        self.heading_form = re.compile(self.pattern("heading_forms"))
        self.owner_ending: str = data.get("owner_ending", "")
        self.replacing_endings: dict[str, str] = data.get("replacing_endings", {})

    def _keys(self, name: str) -> frozenset[str]:
        return frozenset(map(self._language.fold, self._data.get(name, "").split()))

    def pattern(self, name: str) -> str:
        """Any of the key's patterns, with the <parts> filled in. A letter in [brackets] must have its accent."""
        parts, plain = self._data.get("parts", {}), dict(self._language.folds)
        whole = re.sub(r"<(\w+)>", lambda part: f"(?:{parts[part[1]]})", _any_of(self._data.get(name, [])))
        return re.sub(
            r"\[[^]]*]|\w", lambda sign: f"(?:{sign[0]}|{plain[sign[0]]})" if sign[0] in plain else sign[0], whole
        )


class ListLanguage:
    """The wording of a board's language, and any that its players may borrow.

    A borrowed word may be a real one in the board's language, as "not" is in German and "sure" in French.
    """

    def __init__(self, language: Language, own: Wording, borrowed: list[Wording]) -> None:
        self.language = language
        self.own = own
        self.wordings = [own, *borrowed]
        points, time = self._pattern("points"), self._pattern("times")
        self.points = rf"(?:{points})\b"
        self.endings = self._pattern("endings")
        self.heading_words = {key for wording in self.wordings for key in wording.heading_words}
        self.calendar = {key for wording in self.wordings for key in wording.calendar}
        self.fields = {key for wording in self.wordings for key in wording.fields}
        self.names = {key for wording in self.wordings for key in wording.names}
        self.word_columns = {key for wording in self.wordings for key in wording.word_columns}
        self.other_columns = {key for wording in self.wordings for key in wording.other_columns}
        # What a chat puts before a message that is copied from it.
        self.chat_stamp = re.compile(
            rf"\W{{0,3}}?(?:\[[^\]]{{0,20}}{time}[^\]]{{0,20}}\]|{DATE.pattern},? {time}(?: [-–])?) ?"
            r"(?P<sender>[^:\d][^:]{0,40}|\+[\d ()-]{5,20}):",
            re.IGNORECASE,
        )

    def _pattern(self, name: str) -> str:
        return _any_of(wording.pattern(name) for wording in self.wordings)

    def name_label(self, line: str) -> re.Match[str] | None:
        """The start of a line such as "Ann: lap, tin", if it may be a person's name."""
        label = _LABEL.match(line)
        parts = label["sender"].split() if label else []
        return label if all(part[0].isupper() for part in parts) and not self.has_heading_word(parts) else None

    def column_key(self, cell: str) -> str:
        """The top of a column, as it is looked up in the sets."""
        return self.language.fold(column_name(cell))

    def has_heading_word(self, words: Iterable[str]) -> bool:
        """Whether one of the words belongs to headings, and is not a person's name too."""
        return any(key in self.heading_words and key not in self.names for key in map(self.language.fold, words))


def _any_of(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(patterns) or _NOTHING})"


@cache
def list_language(language: Language) -> ListLanguage:
    """A language with no wording of its own is read by that of the default one."""
    data = _data_of(language) or _data_of(ENGLISH)
    borrowed = [Wording(language, _data_of(language_for(code))) for code in data.get("borrows", [])]
    return ListLanguage(language, Wording(language, data), borrowed)


def _data_of(language: Language) -> dict[str, Any]:
    pack = pack_of(language)
    return tomllib.loads(pack.text(REFEREE)) if pack and pack.has(REFEREE) else {}
