"""Which characters a title or a player's name may have."""

import re
import unicodedata

from boggle.text.letters import JOINERS

# These break a line, steer a terminal, or turn round the text that follows them. Half of a surrogate pair is no text.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# These shape the letters or emoji beside them: joiners, variation selectors, and the tags that spell a region's flag.
_SHAPING = re.compile(f"[{JOINERS}\ufe00-\ufe0f\U000e0020-\U000e007f]")
# Unicode calls these letters, marks or symbols, but they draw nothing: Hangul's fillers, and a blank of Braille.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\uffa0\U000e0100-\U000e01ef]")
# Where new emoji are put. Python takes any that is newer than itself for unprintable.
_EMOJI = re.compile("[\U0001f000-\U0001faff]")


def is_title(text: str) -> bool:
    """Whether the text shows something, and has no control character or override of direction."""
    return bool(without_formatting(text).strip()) and not _CONTROL.search(text)


def is_name(text: str) -> bool:
    """Whether all of the text can be seen. That is more than a title needs, since names must be told apart."""
    drawn = _EMOJI.sub("*", without_shaping(text))
    has_body = any(unicodedata.category(character)[0] in "LNPS" for character in drawn)
    return has_body and drawn.isprintable() and not _BLANK.search(drawn)


def one_line(text: str) -> str:
    """The text as a title on a sheet. It has single spaces, and nothing that `is_title` refuses."""
    spaced = "".join(" " if unicodedata.category(sign) == "Cc" or sign.isspace() else sign for sign in text)
    return unicodedata.normalize("NFC", " ".join(without_controls(spaced).split()))


def without_controls(text: str) -> str:
    return _CONTROL.sub("", text)


def without_shaping(text: str) -> str:
    return _SHAPING.sub("", text)


def without_formatting(text: str) -> str:
    """The text without joiners, soft hyphens, marks of direction and the like, which take no room."""
    return "".join(character for character in text if unicodedata.category(character) != "Cf")
