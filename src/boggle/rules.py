"""Editions of the game, as data: dice, shortest word, points, clock and shared words."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from boggle.errors import BoggleError, count_up_to, quote

MAX_MIN_LENGTH = 10_000


class SharedWords(StrEnum):
    """What becomes of a word that two players have."""

    CANCEL = "cancel"
    HUMAN_KEEPS = "human-keeps"
    BOTH_SCORE = "both-score"


def _standard_points(length: int, _minimum: int) -> int:
    return (0, 0, 0, 1, 1, 2, 3, 5, 11)[min(length, 8)]


def _super_points(length: int, minimum: int) -> int:
    return 2 * length if length > 8 else _standard_points(length, minimum)


def _letters_past_minimum(length: int, minimum: int) -> int:
    return length - minimum


def _letters_from_minimum(length: int, minimum: int) -> int:
    return length - minimum + 1


class Rules(NamedTuple):
    """One edition. Get it from `Rules.named`."""

    name: str
    dice: str
    min_length: int
    scale: Callable[[int, int], int]
    seconds: float | None
    shared_words: SharedWords

    @staticmethod
    def named(name: str = "classic", *, min_length: int | None = None) -> "Rules":
        """The preset of that name, in any case, with another minimum length if one is given."""
        if name.lower() not in PRESETS:
            raise BoggleError(f"there are no rules called {quote(name)}; choose from {', '.join(PRESETS)}")
        return PRESETS[name.lower()].with_min_length(min_length)

    def with_min_length(self, min_length: int | None) -> "Rules":
        """The same rules with another minimum length, or for None unchanged."""
        if min_length is None:
            return self
        return self._replace(min_length=count_up_to(MAX_MIN_LENGTH, min_length, "the minimum length"))

    def points(self, length: int) -> int:
        """The points for a word of so many letters. Qu is two letters."""
        return self.scale(length, self.min_length) if length >= self.min_length else 0


PRESETS = {
    rules.name: rules
    for rules in [
        Rules("classic", "new", 3, _standard_points, 180, SharedWords.CANCEL),
        Rules("big", "big", 4, _standard_points, 180, SharedWords.CANCEL),
        Rules("super", "super", 4, _super_points, 240, SharedWords.CANCEL),
        Rules("lab", "new", 3, _letters_past_minimum, None, SharedWords.HUMAN_KEEPS),
        Rules("lab-gui", "new", 4, _letters_from_minimum, None, SharedWords.HUMAN_KEEPS),
        Rules("contest", "big", 3, _standard_points, 60, SharedWords.BOTH_SCORE),
    ]
}
