"""A word list in the forms that the kernel takes."""

import mmap
import os
from functools import cached_property

import boggle._kernel as _kernel
from boggle.lexicon.word_text import WordText
from boggle.solver.alphabet import Alphabet

# The build puts it beside the kernel.
COMPILED_ENGLISH = os.path.join(os.path.dirname(_kernel.__file__), "english.compiled")


class NativeList:
    """The trie finds words, and the table ranks and spells them. Scoring needs only the trie."""

    def __init__(self, words: WordText) -> None:
        self._words = words
        self._compiled = _compiled_list_of(words.file) if words.file else None
        if self._compiled:
            self.alphabet = Alphabet("")  # a to z
            self.trie = self._compiled.trie
        else:
            self.alphabet = Alphabet(words.keys)
            self._in_symbols = self.alphabet.spell_words(words.keys)
            self.trie = _kernel.Trie(self._in_symbols)

    @cached_property
    def table(self) -> _kernel.WordTable:
        if self._compiled:
            return self._compiled.table
        return _kernel.WordTable(self.trie, self._in_symbols, self._words.spellings, self.alphabet.escape_digits)

    @cached_property
    def strings(self) -> _kernel.WordStrings:
        return _kernel.WordStrings(self.table)

    @cached_property
    def trie_order(self) -> list[int]:
        """Where each key of the sorted list comes in the trie's order, which is that of its symbols."""
        spellings = self.alphabet.spell_words("\n".join(sorted(set(self._words.keys.split())))).split("\n")
        places = {spelling: place for place, spelling in enumerate(sorted(spellings))}
        return [places[spelling] for spelling in spellings]


def _compiled_list_of(words_file: str) -> _kernel.CompiledList | None:
    """The list that was compiled at install, if it is there and has exactly the file's words."""
    try:
        compiled = _kernel.CompiledList(_mapped(COMPILED_ENGLISH))
        with _mapped(words_file) as words:
            return compiled if compiled.is_of(words) else None
    except (OSError, ValueError):
        return None


def _mapped(path: str) -> mmap.mmap:
    with open(path, "rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
