"""What both a rules file and a `Rules` are made of."""

from enum import StrEnum
from typing import NamedTuple

MAX_MIN_LENGTH = 10_000
PRESETS = "classic", "big", "super", "hunt", "tiles", "lab", "lab-gui", "contest"  # in the order of a menu


class SharedWords(StrEnum):
    """What becomes of a word that two players have."""

    CANCEL = "cancel"
    HUMAN_KEEPS = "human-keeps"
    BOTH_SCORE = "both-score"


class Scale(NamedTuple):
    """Points by length. Call it with a word's length and the minimum."""

    points: tuple[tuple[int, int], ...]  # a length and its points, the shortest first; each holds until the next
    per_extra_letter: int = 0
    follows_minimum: bool = False  # whether the table slides, so that its first length is always the minimum

    def __call__(self, length: int, minimum: int) -> int:
        (shortest, _), (longest, _) = self.points[0], self.points[-1]
        if self.follows_minimum:
            length += shortest - minimum
        listed = next((points for least, points in reversed(self.points) if length >= least), 0)
        return listed + self.per_extra_letter * max(0, length - longest)
