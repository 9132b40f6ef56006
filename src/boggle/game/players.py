"""The players of a round: their names and their handicaps."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from boggle.errors import BoggleError
from boggle.game.opponents import OPPONENTS
from boggle.rules import Rules
from boggle.text.letters import JOINERS

MAX_PLAYER_NAME = 20

# These shape the letters or emoji beside them: joiners, variation selectors, and the tags that spell a region's flag.
_SHAPING = re.compile(f"[{JOINERS}\ufe00-\ufe0f\U000e0020-\U000e007f]")
# Unicode calls these letters, marks or symbols, but they draw nothing: Hangul's fillers, and a blank of Braille.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\uffa0\U000e0100-\U000e01ef]")
# Where new emoji are put. Python takes any that is newer than itself for unprintable.
_EMOJI = re.compile("[\U0001f000-\U0001faff]")


@dataclass(frozen=True)
class Player:
    name: str
    opponent: str | None = None  # a key of OPPONENTS, for a computer
    min_length: int | None = None  # a handicap; see apply_handicaps

    @property
    def misses_nothing(self) -> bool:
        return self.opponent is not None and OPPONENTS[self.opponent].misses_nothing


def apply_handicaps(rules: Rules, players: Sequence[Player]) -> tuple[Rules, list[Player]]:
    """Rules loose enough for the player with the lowest minimum, and the players, each held to their own."""
    minimums = [player.min_length or rules.min_length for player in players]
    held = [replace(player, min_length=minimum) for player, minimum in zip(players, minimums, strict=True)]
    return rules.with_min_length(min([rules.min_length, *minimums])), held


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
