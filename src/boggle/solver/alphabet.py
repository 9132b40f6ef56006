"""Spells any alphabet in the kernel's 31 symbols, which are the characters from `a` to DEL."""

from collections import Counter
from itertools import product

SYMBOLS = "".join(map(chr, range(ord("a"), 127)))
_A_TO_Z = SYMBOLS[:26]
_ESCAPE = "\x7f"
NO_SYMBOL = "."


class Alphabet:
    """The 30 commonest letters get a symbol each. A rarer one is the escape, then a number in symbols."""

    def __init__(self, words: str) -> None:
        """`words` are lower-case letters, one word a line."""
        self.is_plain = words.isascii()
        letters = list(_A_TO_Z) if self.is_plain else [c for c, _ in Counter(words).most_common() if c != "\n"]
        rare = letters[len(SYMBOLS) :]
        self.escape_digits = next(digits for digits in range(1, 6) if len(SYMBOLS) ** digits >= len(rare))
        escapes = (_ESCAPE + "".join(digits) for digits in product(SYMBOLS, repeat=self.escape_digits))
        self._spellings = dict(zip(letters, SYMBOLS, strict=False)) | dict(zip(rare, escapes, strict=False))

    def spell_words(self, words: str) -> str:
        return words if self.is_plain else words.translate(str.maketrans(self._spellings))

    def spell_face(self, face: str) -> str:
        """NO_SYMBOL if the face is blocked, or no word could use it."""
        usable = all(letter in self._spellings for letter in face)
        return "".join(map(self._spellings.__getitem__, face)) if usable else NO_SYMBOL

    def spell_values(self, letter_values: dict[str, int]) -> dict[str, int]:
        """The values of the letters that some word has, by their symbols."""
        return {self._spellings[letter]: value for letter, value in letter_values.items() if letter in self._spellings}
