"""Special faces: a blank, a choice of two, the start or end of a word, and any of these or a letter with a bonus."""

from functools import lru_cache
from typing import NamedTuple

from boggle.text.letters import is_word

BLOCKED = "."
BLANK = "?"
PLAIN_Q_SIGN = "q_"  # a Q with no U, whether or not a lone q means Qu
BONUSES = {"2l": (2, 1), "3l": (3, 1), "2w": (1, 2), "3w": (1, 3)}  # what multiplies the face, and what the word
_MOST_ALTERNATIVES = 2  # u|m|k is a row of three dice


class Alternative(NamedTuple):
    """One way to use a face, such as either half of u|m."""

    letters: str  # or BLANK, for any one letter
    at_start: bool = False  # only at a word's start
    at_end: bool = False

    @property
    def written(self) -> str:
        before = "-" if self.at_end else ""
        after = "-" if self.at_start else ""
        return before + self.letters + after


class Tile(NamedTuple):
    """All that a face means. A blocked one has no alternatives."""

    alternatives: tuple[Alternative, ...]
    bonus: str = ""

    @property
    def letter_bonus(self) -> int:
        return BONUSES[self.bonus][0] if self.bonus else 1

    @property
    def word_bonus(self) -> int:
        return BONUSES[self.bonus][1] if self.bonus else 1

    @property
    def written(self) -> str:
        """The face that means this."""
        alternatives = "|".join(alternative.written for alternative in self.alternatives) or BLOCKED
        return f"{alternatives}:{self.bonus}" if self.bonus else alternatives


@lru_cache(maxsize=4096)
def tile_of(face: str) -> Tile:
    """What a face in lower case means. One that is not of a special form is just its own letters."""
    if face == BLOCKED:
        return Tile(())
    body, colon, bonus = face.partition(":")
    alternatives = tuple(map(_alternative_of, body.split("|")))
    are_sound = len(alternatives) <= _MOST_ALTERNATIVES and all(
        _is_letters(alternative.letters) for alternative in alternatives
    )
    if (are_sound or body == BLANK) and (bonus in BONUSES or not colon):
        return Tile(alternatives, bonus)
    return Tile((Alternative(face),))


def _alternative_of(written: str) -> Alternative:
    if written.endswith("-"):
        return Alternative(written[:-1], at_start=True)
    return Alternative(written.removeprefix("-"), at_end=written.startswith("-"))


def _is_letters(text: str) -> bool:
    return is_word(text) or text == PLAIN_Q_SIGN


def is_special(written: str) -> bool:
    """Whether the text, in either case, is a special face."""
    if written.isalpha() or written == BLOCKED:
        return False
    face = written.lower()
    return face == BLANK or tile_of(face) != Tile((Alternative(face),))


def with_bonus(face: str, bonus: str) -> str:
    """The face with that bonus in place of its own, or for "" with none. A blocked cell stays as it is."""
    return face if face == BLOCKED else tile_of(face)._replace(bonus=bonus).written


def letter_count(written: str) -> int:
    """The length of the text, or of a special face's longest alternative."""
    if not is_special(written):
        return len(written)
    return max(len(alternative.letters) for alternative in tile_of(written.lower()).alternatives)
