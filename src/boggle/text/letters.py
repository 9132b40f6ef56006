"""What counts as a letter and as a word, and the form in which they are compared."""

import unicodedata

# Persian and several Indian scripts write these inside words. They shape the letters, and are not letters themselves.
JOINERS = "\u200c\u200d"
# Text that is copied from a page brings these along: soft hyphens, marks of direction, and spaces of no width.
_UNSEEN = "\xad\u200b\u200e\u200f\u2060\ufeff"


def lower(text: str) -> str:
    """Lower case, with each accent joined to its letter, and without characters that change nothing."""
    return unicodedata.normalize("NFC", _without(_UNSEEN, text).lower())


def fold(text: str) -> str:
    """The form in which faces and words are compared. A Greek die has one sigma for both of its shapes."""
    return lower(_without(JOINERS, text)).replace("ς", "σ")


def _without(characters: str, text: str) -> str:
    if not text.isascii():
        for character in characters:
            text = text.replace(character, "")
    return text


def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def is_word(text: str) -> bool:
    """Whether the text is letters of any alphabet, with their marks and joiners."""
    if text.isalpha():
        return True
    return text[:1].isalpha() and all(part.isalpha() or is_mark(part) or part in JOINERS for part in text)
