"""The lexicon: the words that count."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import compress
from typing import NamedTuple

from boggle.errors import WordListError
from boggle.lexicon.everyday import EVERYDAY, everyday_words, expects_only_everyday
from boggle.lexicon.packs import LEVELS, pack_of, packs
from boggle.lexicon.system import SYSTEM, split_off_names, system_list
from boggle.lexicon.word_text import SortedWordText, WordText, words_in
from boggle.lexicon.wordlist import MAX_LIST_TEXT, Entries, filter_entries, read_plain_list
from boggle.text.files import FilePath, file_name, read_table, read_text
from boggle.text.language import ENGLISH, Language, language_codes, language_for
from boggle.text.strings import t

COMMON_LEVEL = 35
BUNDLED = {"common": COMMON_LEVEL, "standard": 70, "full": 80}  # each list's highest level
LIST_NAMES = (*BUNDLED, EVERYDAY)
_SAMPLE = 200  # words, by which a list is told to be English

Columns = str | int | Iterable[str | int]  # one or several of a table's, each by its heading, number or letter


def names_a_list(source: object) -> bool:
    """Whether it stands for a bundled list or the system's. A file called everyday or system is still read."""
    is_newer_name = source in (EVERYDAY, SYSTEM)
    return isinstance(source, str) and (source in BUNDLED or (is_newer_name and not os.path.isfile(source)))


def as_given_among(spellings: Sequence[str], given: str) -> str:
    """The spelling that a user gave, in lower case, if it is one of a word's listed ones, and otherwise the first."""
    return given if given in spellings else spellings[0]


def _language_of_list(words: str, given: str | Language | None) -> Language:
    """The language for a list whose words are these, one a line.

    English is the default, and so it is also given for Swedish and Polish, whose accents must not fold. They are kept
    unless over half of the list's words, once folded, are English ones.
    A Language, and not its code, is taken at its word.
    """
    language = language_for(given)
    if isinstance(given, Language) or not language.borrows_accents or words.isascii():
        return language
    if not any(old in words for old, _ in language.folds):
        return language
    keys = language.fold(" ".join(dict.fromkeys(words.split()))).split()
    spellings = Counter(keys)
    sample = keys[:: len(keys) // _SAMPLE + 1]
    standard = Lexicon.bundled("standard", language)  # `full` has too many short oddities to tell by
    known = sum(key in standard and spellings[key] == 1 for key in sample)  # far and får are no sign of English
    return language if 2 * known > len(sample) else language.as_written


def _read_list(text: str, language: Language, columns: Columns = ()) -> Entries:
    """The words in a list of any format. Raises WordListError if there are none, or they would be misread."""
    if entries := read_plain_list(text, language):
        return entries
    # Compiling its patterns takes longer than solving a board, so a plain list is spared that.
    from boggle.lexicon.formats import read_formatted_list

    several = columns if isinstance(columns, Iterable) and not isinstance(columns, str) else [columns]
    return read_formatted_list(text, language, [str(name) for name in several if name not in (None, "")])


class Amendment(NamedTuple):
    """What `Lexicon.amended` made a lexicon from."""

    base: "Lexicon"
    added: list[str]
    banned: list[str]


class Lexicon:
    """An immutable set of words. Case does not matter, nor do the accents that its language folds.

    The words are kept as plain text, which is all that the kernel needs. Anything more is made on demand.
    """

    name: str | None = None  # of a bundled list
    amendment: Amendment | None = None
    _new_keys: frozenset[str] = frozenset()  # of the added words that the list lacked

    def __init__(self, words: Iterable[str] | Entries, *, language: str | Language | None = None) -> None:
        """Entries that are not words go to `left_out`. Raises WordListError if no word remains."""
        if isinstance(words, str):
            raise TypeError("Lexicon takes a collection of words; use Lexicon.load for a file or a bundled list")
        entries = words if isinstance(words, Entries) else filter_entries(words, language_for(language))
        self.language = _language_of_list(entries.text, language)
        self.left_out = entries.left_out
        self.notes = entries.notes
        self.title_rows = entries.title_rows
        self._levels = entries.levels
        keys = entries.text if entries.text.isascii() else self.language.fold(entries.text)
        self._words = (SortedWordText if entries.levels else WordText)(keys, entries.text)

    @classmethod
    def load(
        cls, source: FilePath | None = None, *, language: str | Language | None = None, columns: Columns = ()
    ) -> "Lexicon":
        """The bundled list `everyday`, `common`, `standard` or `full`, or a UTF-8 file or a workbook of words.

        `system` is the system's list, less its proper names. No source is `full`, or that for a language with no pack.
        `columns` are those of a table that hold the words. Their numbers start at 1.
        """
        given, language = language, language_for(language)
        if source is None and pack_of(language):
            source = "full"
        if source is None or (source == SYSTEM and names_a_list(source)):
            if source and not language.system_list:
                codes = ", ".join(code for code in language_codes() if language_for(code).system_list)
                raise WordListError(f"for the system's list, give --language with one of {codes}")
            text, names = split_off_names(read_text(system_list(language), MAX_LIST_TEXT, WordListError), language)
            entries = _read_list(text, language)
            return cls(entries._replace(left_out=names + entries.left_out), language=language)
        if names_a_list(source):
            return cls.bundled(os.fspath(source), language)
        if os.fspath(source).isalpha() and not os.path.exists(source):
            names = [*(LIST_NAMES if pack_of(language) else ()), *([SYSTEM] if language.system_list else ())]
            advice = f"; the lists are {', '.join(names)}" if names else ""
            raise WordListError(f"there is no word list or file called {source}{advice}")
        text, notes = read_table(source, MAX_LIST_TEXT, WordListError)
        lexicon = cls.parse(text, language=given, file=source, columns=columns)
        lexicon.notes = (*notes, *lexicon.notes)
        return lexicon

    @classmethod
    def parse(
        cls,
        text: str,
        *,
        language: str | Language | None = None,
        file: FilePath | None = None,
        columns: Columns = (),
    ) -> "Lexicon":
        """The words in a list's text. An error names the `file` that it came from."""
        try:
            entries = _read_list(text, language_for(language), columns)
        except WordListError as error:
            if file is None:
                raise
            raise WordListError(f"{file_name(file)}: {error}") from None
        return cls(entries, language=language)

    @classmethod
    def bundled(cls, name: str, language: Language = ENGLISH) -> "Lexicon":
        """The bundled list of that name. Unlike `load`, this never takes it for a file's."""
        if name not in LIST_NAMES:
            raise WordListError(f"there is no bundled list called {name}; the lists are {', '.join(LIST_NAMES)}")
        pack = pack_of(language)
        if not pack:
            known = ", ".join(each.language.name for each in packs())
            raise WordListError(f"there is no {language.name} list called {name}; the bundled lists are in {known}")
        words, levels = words_in(pack), pack.read(LEVELS)
        if name == "full":
            lexicon: Lexicon = cls(Entries("", [], levels=levels), language=language)
            lexicon._words = words
        else:
            if name == EVERYDAY:
                keep = bytes(map(pack.everyday.__contains__, words.keys.split()))
            else:
                keep = levels.translate(bytes(level <= BUNDLED[name] for level in range(256)))
            text = "\n".join(compress(words.spellings.split(), keep))
            lexicon = cls(Entries(text, [], levels=bytes(compress(levels, keep))), language=language)
            lexicon._words.all_spellings_by_key = words.all_spellings_by_key
        lexicon.name = name
        return lexicon

    def level(self, word: str) -> int | None:
        """How rare a bundled word is, from 10 (the commonest) to 80. None for any other word or list."""
        index = self._index(word) if self._levels else None
        return None if index is None else self._levels[index]

    def is_everyday(self, word: str) -> bool:
        """Whether a player may be expected to find this word of the list. They know one that they added."""
        if not expects_only_everyday(self):
            return True
        key = self.language.fold(word)
        return key in everyday_words(self.language) or key in self._new_keys

    def amended(self, add: Iterable[str] = (), ban: Iterable[str] = ()) -> "Lexicon":
        """A new lexicon with house words. An added word has level 35, and keeps its spelling. A ban beats it."""
        if isinstance(add, str) or isinstance(ban, str):
            raise TypeError("add and ban are collections of words, not one string")
        fold = self.language.fold
        levels = self._levels or bytes(len(self))
        words = {key: (word, level) for key, word, level in zip(self.sorted_keys, self, levels, strict=True)}
        all_spellings = dict(self._words.all_spellings_by_key)
        as_listed = dict(words)
        added, banned = list(add), list(ban)
        for word in Lexicon(added, language=self.language) if added else []:
            key = fold(word)
            if key in words:
                all_spellings[key] = tuple(dict.fromkeys([word, *self.spellings(key)]))
            _, level = words.get(key, (word, COMMON_LEVEL))
            words[key] = word, level
        for word in banned:
            words.pop(fold(word.strip()), None)
        if not words:
            raise WordListError(t("every word of the list is banned"))
        spellings, new_levels = zip(*(words[key] for key in sorted(words)), strict=True)
        entries = Entries("\n".join(spellings), self.left_out, levels=bytes(new_levels) if self._levels else b"")
        amended: Lexicon = Lexicon(entries, language=self.language)
        amended.amendment = Amendment(self, added, banned)
        amended._new_keys = self._new_keys | (words.keys() - as_listed.keys())
        amended.text.all_spellings_by_key = all_spellings
        amended.text.identity = "\n".join(as_listed.get(key, words[key])[0] for key in sorted(words))
        return amended

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._index(word) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._words.all_shown())

    def __len__(self) -> int:
        return len(self._levels or self.sorted_keys)

    def __reduce__(self) -> tuple[Callable[..., "Lexicon"], tuple[object, ...]]:
        """It pickles as its words, so that another machine needs no file of this one's."""
        entries = Entries(self._words.spellings, self.left_out, levels=self._levels)
        return partial(Lexicon, language=self.language), (entries,)

    @property
    def text(self) -> WordText:
        """The entries as they were given, repeats and all: a line each, as keys and as spellings."""
        return self._words

    def spellings(self, word: str) -> tuple[str, ...]:
        """All the ways in which the list spells a word that it has. The first is the one that is usually shown."""
        key = self.language.fold(word.strip())
        return self._words.all_spellings_by_key.get(key) or (self._words.shown(key),)

    def spelling(self, word: str) -> str:
        """How to show a word that the list has: as it was given, if the list spells it so too."""
        return as_given_among(self.spellings(word), self.language.lower(word.strip()))

    @property
    def sorted_keys(self) -> list[str]:
        """Each word's folded form, once."""
        return self._words.sorted_keys

    def _index(self, word: str) -> int | None:
        return self._words.index(self.language.fold(word))
