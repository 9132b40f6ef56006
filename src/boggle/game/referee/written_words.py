"""The words in what a player wrote, among numbers, ticks and shorthand."""

import re
import unicodedata

from boggle.text.letters import JOINERS, is_mark

_POINTS = re.compile(r"(?<!\d)\d++\s*+(?:pts?|points?)\b", re.IGNORECASE)
_LETTERS = r"(?<![^\W\d_])[^\W\d_]++"  # a whole run of them
# lane(s), plate(s, d), lane (s), lane/s and lane+s
_OPTIONAL_ENDINGS = re.compile(
    rf"({_LETTERS})(?:\(({_LETTERS}(?:[,/] ?{_LETTERS})*)\)| \((e?s)\)|[/+](e?s)\b)", re.IGNORECASE
)
_CROSSED = re.compile(rf"({_LETTERS}) ?\(x\)", re.IGNORECASE)
_STRUCK = re.compile(r"~~[^~\n]++~~")
_OPTIONAL_START = re.compile(rf"\(({_LETTERS})\)({_LETTERS})")
# Between letters these stay, so that can't, x-ray or p1ates is refused whole, and not scored in parts.
_WITHIN_A_WORD = "0123456789'’-" + JOINERS


def words_in(text: str) -> list[str]:
    """The words in order. Shorthand such as lane(s) or rat/rats gives each of its forms."""
    if not any(map(str.isalpha, text)):
        return []
    text = _STRUCK.sub(lambda struck: struck[0].replace(" ", "~~ ~~"), text)
    text = _POINTS.sub(" ", unicodedata.normalize("NFC", text))
    text = _CROSSED.sub(r"~~\1~~", text)
    text = _OPTIONAL_ENDINGS.sub(_with_each_ending, text)
    text = _OPTIONAL_START.sub(r" \2 \1\2", text)
    signs = {ord(character): " " for character in set(text) if not _may_be_in_a_word(character)}
    items = (item.strip(_WITHIN_A_WORD) for item in text.translate(signs).replace("--", " ").split())
    return [item for item in items if any(map(str.isalpha, item))]


def _with_each_ending(shorthand: re.Match[str]) -> str:
    stem, *endings = filter(None, shorthand.groups())
    return " ".join([stem, *(stem + ending for ending in re.findall(_LETTERS, endings[0]))]) + " "


def _may_be_in_a_word(character: str) -> bool:
    is_emoji_style = "\ufe00" <= character <= "\ufe0f"  # a mark by its category, but it follows ticks
    if character == "~":
        return True  # so a word that is ~~crossed out~~ is refused, in plain sight
    return character.isalpha() or character in _WITHIN_A_WORD or (is_mark(character) and not is_emoji_style)
