"""The words in what a player wrote, among numbers, ticks and shorthand."""

import re
import unicodedata
from functools import cache
from itertools import product

from boggle.game.referee.heading_words import list_language
from boggle.text.language import ENGLISH, Language
from boggle.text.letters import JOINERS, is_mark

_LETTERS = r"(?<![^\W\d_])[^\W\d_]++"  # a whole run of them
_STRUCK = re.compile(r"~~[^~\n]++~~")
_OPTIONAL_START = re.compile(rf"\(({_LETTERS})\)({_LETTERS})")
# Between letters these stay, so that can't, x-ray or p1ates is refused whole, and not scored in parts.
_WITHIN_A_WORD = "0123456789'’-" + JOINERS


def words_in(text: str, language: Language = ENGLISH) -> list[str]:
    """The words in order. Shorthand such as lane(s) or rat/rats gives each of its forms."""
    if not any(map(str.isalpha, text)):
        return []
    return split_into_words(
        spelt_out(_shorthand(language).points.sub(" ", unicodedata.normalize("NFC", text)), language)
    )


def keys_in(text: str, language: Language) -> frozenset[str]:
    """The words as they are compared."""
    return frozenset(map(language.fold, words_in(text, language)))


def split_into_words(text: str) -> list[str]:
    """Without the signs and numbers among them. It knows no shorthand."""
    signs = {ord(character): " " for character in set(text) if not _may_be_in_a_word(character)}
    items = (item.strip(_WITHIN_A_WORD) for item in text.translate(signs).replace("--", " ").split())
    return [item for item in items if any(map(str.isalpha, item))]


def spelt_out(text: str, language: Language) -> str:
    """The text with its shorthand in full, and with the marks round each word that is crossed out."""
    shorthand = _shorthand(language)
    text = shorthand.crossed.sub(r"~~\1~~", unicodedata.normalize("NFC", text))
    text = shorthand.touching_points.sub(" ", text)
    text = shorthand.optional_endings.sub(shorthand.with_each_ending, text)
    text = _OPTIONAL_START.sub(r" \2 \1\2", text)
    return _STRUCK.sub(lambda struck: " ".join(f"~~{word}~~" for word in split_into_words(struck[0][2:-2])), text)


class _Shorthand:
    def __init__(self, language: Language) -> None:
        lists = list_language(language)
        ending = rf"{lists.endings}\b"
        self._replacing = lists.own.replacing_endings
        self.points = re.compile(rf"(?<!\d)\d++\s*+{lists.points}", re.IGNORECASE)
        self.touching_points = re.compile(rf"(?<=[^\W\d_])(?={self.points.pattern})", re.IGNORECASE)  # lane2pts
        # In jeu(x), that is an ending and not a cross.
        self.crossed = re.compile(rf"({_LETTERS}(?:\({ending}\))?)(?!\({ending}\)) ?\(x\)", re.IGNORECASE)
        # lane(s), plate(s, d), lane (s), lane/s and lane+s; Hund (-e) and Hund, -e; grand(e)(s) and grand(e)s
        self.optional_endings = re.compile(
            rf"(?P<stem>{_LETTERS})"
            rf"(?P<first>\(-?{_LETTERS}(?:[,/] ?-?{_LETTERS})*\)| \(-?{ending}\)|(?:[/+·]-?|,? -){ending})"
            rf"(?:(?P<second>\({ending}\)|[/+·]{ending})|(?P<tail>{ending}))?",
            re.IGNORECASE,
        )

    def with_each_ending(self, shorthand: re.Match[str]) -> str:
        first, second = (["", *re.findall(_LETTERS, shorthand[name] or "")] for name in ("first", "second"))
        forms = (self._joined(shorthand["stem"], ending) + more for more, ending in product(second, first))
        return " ".join(form + (shorthand["tail"] or "") for form in forms) + " "

    def _joined(self, stem: str, ending: str) -> str:
        """Some endings take the place of the word's own, as in gato/a."""
        if replaced := self._replacing.get(ending.lower()):
            stem = re.sub(f"(?:{replaced})$", "", stem, flags=re.IGNORECASE)
        return stem + ending


_shorthand = cache(_Shorthand)


def _may_be_in_a_word(character: str) -> bool:
    is_emoji_style = "\ufe00" <= character <= "\ufe0f"  # a mark by its category, but it follows ticks
    if character == "~":
        return True  # so a word that is ~~crossed out~~ is refused, in plain sight
    return character.isalpha() or character in _WITHIN_A_WORD or (is_mark(character) and not is_emoji_style)
