"""What a player may be called in a room. A name must be seen, and must not pass for another."""

import re
import unicodedata

from boggle.errors import BoggleError
from boggle.text.letters import JOINERS

MAX_PLAYER_NAME = 20

# These shape the letters or emoji beside them: joiners, variation selectors, and the tags that spell a region's flag.
_SHAPING = re.compile(f"[{JOINERS}\ufe00-\ufe0f\U000e0020-\U000e007f]")
# Unicode calls these letters, marks or symbols, but they draw nothing: Hangul's fillers, and a blank of Braille.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\uffa0\U000e0100-\U000e01ef]")
# Where new emoji are put. Python takes any that is newer than itself for unprintable.
_EMOJI = re.compile("[\U0001f000-\U0001faff]")


def tidy_name(name: str) -> str:
    """The name with single spaces. Raises BoggleError if it is too long, or any of it cannot be seen."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    drawn = _EMOJI.sub("*", _SHAPING.sub("", name))
    has_body = any(unicodedata.category(character)[0] in "LNPS" for character in drawn)
    if not has_body or not drawn.isprintable() or _BLANK.search(drawn) or len(name) > MAX_PLAYER_NAME:
        raise BoggleError(f"a name is 1 to {MAX_PLAYER_NAME} visible characters")
    return name


def look_alike(name: str, other: str) -> bool:
    """Whether two names differ only in case, or in characters that take no room."""
    return _SHAPING.sub("", name).strip().casefold() == _SHAPING.sub("", other).strip().casefold()
