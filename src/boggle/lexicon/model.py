"""The lexicon: the words that count."""

import os
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import compress

from boggle.errors import WordListError
from boggle.lexicon.wordlist import MAX_LIST_TEXT, Entries, read_list, sift_entries
from boggle.text import FilePath, file_name, fold, read_text

COMMON_LEVEL = 35
BUNDLED = {"common": COMMON_LEVEL, "standard": 70, "full": 80}  # each list's highest SCOWL level

_DATA = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data")


def _read_data(name: str) -> bytes:
    with open(os.path.join(_DATA, name), "rb") as file:
        return file.read()


class Lexicon:
    """An immutable set of words. Case does not matter.

    The words are kept as one string, which is all that the kernel needs. Anything more is made on demand.
    """

    def __init__(self, words: Iterable[str]) -> None:
        """Entries that are not words go to `left_out`. Raises WordListError if no word remains."""
        if isinstance(words, str):
            raise TypeError("Lexicon takes a collection of words; use Lexicon.load for a file or a bundled list")
        self._start(sift_entries(words))

    def _start(self, entries: Entries, levels: bytes = b"") -> None:
        """With `levels`, the entries are sorted, and have one level each."""
        self._text = entries.text
        self._levels = levels
        self._spellings: dict[str, str] = {}
        self.left_out = entries.left_out
        if not entries.text.isascii() and (folded := fold(entries.text)) != entries.text:
            pairs = zip(folded.split(), entries.text.split(), strict=True)
            self._spellings = {key: spelling for key, spelling in pairs if key != spelling}
            self._text = folded

    @classmethod
    def _of(cls, entries: Entries, levels: bytes = b"") -> "Lexicon":
        lexicon = cls.__new__(cls)
        lexicon._start(entries, levels)
        return lexicon

    @classmethod
    def load(cls, source: FilePath = "full") -> "Lexicon":
        """The bundled list `common`, `standard` or `full`, or a UTF-8 file with a word on each line."""
        if isinstance(source, str) and source in BUNDLED:
            full = cls._of(Entries(_read_data("english.txt").decode("ascii"), []), _read_data("english-levels.bin"))
            return full if source == "full" else full._keeping([level <= BUNDLED[source] for level in full._levels])
        if os.fspath(source).isalpha() and not os.path.exists(source):
            raise WordListError(f"there is no word list or file called {source}; the lists are {', '.join(BUNDLED)}")
        text = read_text(source, MAX_LIST_TEXT, WordListError)
        try:
            return cls._of(read_list(text))
        except WordListError as error:
            raise WordListError(f"{file_name(source)}: {error}") from None

    def level(self, word: str) -> int | None:
        """How rare a bundled word is, from 10 (everyday) to 80. None for any other word or list."""
        index = self._index(word) if self._levels else None
        return None if index is None else self._levels[index]

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._index(word) is not None

    def __iter__(self) -> Iterator[str]:
        return map(self._spelling, self._keys) if self._spellings else iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_keys"}

    def _spelling(self, key: str) -> str:
        """How the list spells a word whose folded form is `key`."""
        return self._spellings.get(key, key)

    @cached_property
    def _keys(self) -> list[str]:
        words = self._text.split()
        return words if self._levels else sorted(dict.fromkeys(words))

    def _index(self, word: str) -> int | None:
        key = fold(word)
        index = bisect_left(self._keys, key)
        return index if self._keys[index : index + 1] == [key] else None

    def _keeping(self, keep: list[bool]) -> "Lexicon":
        return self._of(Entries("\n".join(compress(self, keep)), self.left_out), bytes(compress(self._levels, keep)))
