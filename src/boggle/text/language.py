"""Languages: how letters change case, which accents fold, and where words and dice come from.

Each is a file in data/languages, but for the default one. What is known of their words is in lexicon/packs.py.
"""

import os
import unicodedata
from functools import cache
from typing import NamedTuple

from boggle.errors import BoggleError, quote
from boggle.text.files import DATA
from boggle.text.letters import fold, lower
from boggle.text.strings import translatable, translated

_FOLDER = os.path.join(DATA, "languages")

Pairs = tuple[tuple[str, str], ...]


def _replaced(text: str, pairs: Pairs) -> str:
    for old, new in pairs:
        text = text.replace(old, new)
    return text


def _usual_capital(letter: str) -> str:
    capital = letter.upper()
    return capital if fold(capital) == fold(letter) else letter


class Language(NamedTuple):
    code: str
    name: str
    small_letters: Pairs = ()  # capitals whose small letter is not Unicode's default
    folds: Pairs = ()
    dice: str | None = None
    takes_rules_dice: bool = False  # those that the rules name were made for it
    plain_q: bool = False
    system_list: str | None = None
    package: str | None = None  # Debian's, which has the system list
    capital_nouns: bool = False  # so a capital does not mark a proper name
    borrows_accents: bool = False  # it has them only in loanwords, so they are nothing that a player must be told

    def __hash__(self) -> int:
        """A language is part of a cache's key at each solve, and hashing all of its folds would be a tenth of that."""
        return hash(self.code)

    @property
    def as_written(self) -> "Language":
        """The same, for words whose accents may be their own: a language that only borrows them then folds none."""
        return self._replace(folds=()) if self.borrows_accents else self

    @property
    def shown_name(self) -> str:
        return translated(self.name)

    def lower(self, text: str) -> str:
        """The text in lower case, by this language's own pairs of letters."""
        if self.small_letters:
            text = _replaced(unicodedata.normalize("NFC", text), self.small_letters)
        return lower(text)

    def fold(self, text: str) -> str:
        """The key by which a word or a face is matched. Its length is the word's length."""
        if text.isascii() and not self.small_letters:
            return text.lower()
        key = fold(self.lower(text))
        # Taking one accent off a letter can let a second one join it.
        while (plainer := self.folded_letters(key)) != key:
            key = fold(plainer)
        return key

    def folded_letters(self, text: str) -> str:
        """As `fold`, and far quicker, for text that is known to be as `lower` leaves it."""
        return _replaced(text, self.folds)

    def upper(self, text: str) -> str:
        """The text in capitals. A letter whose capital would be read as another, such as ß, stays small."""
        capitals = {small: capital for capital, small in self.small_letters}
        return "".join(capitals.get(letter) or _usual_capital(letter) for letter in text)

    def label(self, face: str) -> str:
        """A face as a die shows it."""
        capital = self.upper(face[:1]) + face[1:]
        return capital if fold(self.lower(capital)) == face else face


def _fold_pairs(letters_by_plain: dict[str, str]) -> Pairs:
    return tuple((letter, plain) for plain, letters in letters_by_plain.items() for letter in letters)


# Made here, so that the usual run reads no file. It folds the accents that its loanwords have.
_LOANS = {
    "a": "àáâãäåā",
    "c": "ç",
    "e": "èéêëē",
    "i": "ìíîïī",
    "n": "ñ",
    "o": "òóôõöō",
    "u": "ùúûüū",
    "ae": "æ",
    "oe": "œ",
}
ENGLISH = Language(
    "en", translatable("English"), folds=_fold_pairs(_LOANS), takes_rules_dice=True, borrows_accents=True
)
# For a list in a language that has no file here, and for the handouts' programs: each accent makes a letter of its own.
AS_WRITTEN = ENGLISH.as_written


def language_codes() -> list[str]:
    return sorted([ENGLISH.code, *(name.removesuffix(".toml") for name in os.listdir(_FOLDER))])


def language_for(code: str | Language | None) -> Language:
    """The language with that code. None stands for English."""
    if isinstance(code, Language):
        return code
    if code is None or str(code).lower() == "en":
        return ENGLISH
    return _load(str(code).lower())


@cache
def _load(code: str) -> Language:
    """The language in the file for this code."""
    import tomllib

    if code not in language_codes():
        raise BoggleError(f"there is no language {quote(code)}; choose from {', '.join(language_codes())}")
    with open(os.path.join(_FOLDER, f"{code}.toml"), "rb") as file:
        data = tomllib.load(file)
    data["small_letters"] = tuple(data.get("small_letters", {}).items())
    data["folds"] = _fold_pairs(data.get("folds", {}))
    return Language(code, **data)
