"""A made board has one alphabet. Greek and Cyrillic capitals can pass for Latin ones, and so spell words in no key."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from boggle.errors import quote
from boggle.lexicon import Lexicon

LATIN = "Latin"

# Python does not know a letter's script, but its name starts with that. These first words are the exceptions.
_CHINESE_OR_JAPANESE = {"CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HALFWIDTH", "BOPOMOFO"}
_SHARED = {"", "MODIFIER", "FEMININE", "MASCULINE", "CARON"}

# For a list that lacks the alphabet: letters that all its main languages have, the commoner ones more often.
_USUAL_LETTERS = {
    LATIN: "aaaabcdeeeefghiiilmnnooprrssttu",
    "Greek": "ααααβγδεεεζηηθιιικκλλμμννξοοοππρρσσσττυυφχψω",
    "Cyrillic": "аааабввгдеееежзккллммнннооооппррссттуфхцчш",
}


@lru_cache(maxsize=4096)
def _alphabet_of_letter(letter: str) -> str | None:
    first_word = unicodedata.name(letter, "").partition(" ")[0]
    if not letter.isalpha() or first_word in _SHARED:
        return None
    return "Chinese or Japanese" if first_word in _CHINESE_OR_JAPANESE else first_word.capitalize()


def alphabet_of(texts: Iterable[str]) -> str | None:
    """The one that most of the letters belong to. None if no letter belongs to one."""
    counts = Counter(filter(None, map(_alphabet_of_letter, "".join(texts))))
    return max(counts, key=counts.__getitem__, default=None)


def is_in(alphabet: str | None, text: str) -> bool:
    """Whether the text has no letter of another alphabet."""
    return all(_alphabet_of_letter(letter) in (alphabet, None) for letter in text)


def usual_letters(alphabet: str | None) -> str:
    return _USUAL_LETTERS.get(alphabet or "", "")


def keys_in(alphabet: str, lexicon: Lexicon) -> Iterator[str]:
    """The list's words that a board in that alphabet could hold."""
    if lexicon.text.keys.isascii():
        return iter(lexicon.sorted_keys if alphabet == LATIN else ())
    return (key for key in lexicon.sorted_keys if is_in(alphabet, key))


def mixtures_in(theme: Sequence[str]) -> Iterator[str]:
    """A phrase for each word that is of two alphabets, and one more if the other words are."""
    examples: dict[str | None, str] = {}
    for word in dict.fromkeys(theme):
        alphabet = alphabet_of(word)
        if stray := next((letter for letter in word if not is_in(alphabet, letter)), None):
            yield _clash({alphabet: word, alphabet_of(stray): stray})
        elif alphabet:
            examples.setdefault(alphabet, word)
    if len(examples) > 1:
        yield _clash(examples)


def _clash(examples: dict[str | None, str]) -> str:
    named = " and ".join(f"{quote(text)} is {alphabet}" for alphabet, text in examples.items())
    return f"{named}, but a board has one alphabet"


def filler(bag: Sequence[str], theme_faces: Sequence[str]) -> list[str]:
    """What to draw a board's other dice from: the list's bag of faces, kept to the theme's alphabet or its own."""
    alphabet = alphabet_of(theme_faces) or alphabet_of(bag)
    own = [face for face in bag if is_in(alphabet, face)]
    if 2 * len(own) >= len(bag):
        return own
    return [*own, *theme_faces, *usual_letters(alphabet)]  # a few stray words are no guide to an alphabet
