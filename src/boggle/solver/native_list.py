"""A word list in the forms that the kernel takes."""

from functools import cached_property

from boggle import _kernel
from boggle.solver.alphabet import Alphabet
from boggle.solver.engine import WordText


class NativeList:
    """The trie finds words, and the table ranks and spells them. Scoring needs only the trie."""

    def __init__(self, words: WordText) -> None:
        self._words = words
        self.alphabet = Alphabet(words.keys)
        self._in_symbols = self.alphabet.spell_words(words.keys)
        self.trie = _kernel.Trie(self._in_symbols)

    @cached_property
    def table(self) -> _kernel.WordTable:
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
