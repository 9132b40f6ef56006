"""One edition of the game."""

import os
from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple, Self

from boggle.board import Adjacency
from boggle.errors import BoggleError, count_up_to, quote
from boggle.text import FilePath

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


class Variant(NamedTuple):
    """All of an edition that is not among the six items of its tuple."""

    title: str = ""
    about: str = ""
    adjacency: Adjacency = Adjacency.GRID
    letter_values: tuple[tuple[str, int], ...] = ()
    bonuses: tuple[str, ...] = ()  # those that are dealt on to a rolled board
    keys: str = ""  # of a user's own file, as an inline table


class _Items(NamedTuple):
    name: str
    dice: str
    min_length: int
    scale: Scale | Callable[[int, int], int]
    seconds: float | None
    shared_words: SharedWords


class Rules(_Items):
    """One edition. Get it from `Rules.named` or `Rules.load`.

    Programs may unpack its six items, so what is more stands beside them, in `variant`, as in `os.stat_result`.
    """

    variant = Variant()

    @staticmethod
    def named(name: str = "classic", *, min_length: int | None = None) -> "Rules":
        """The preset of that name, in any case, with another minimum length if one is given."""
        if name.lower() not in PRESETS:
            raise BoggleError(f"there are no rules called {quote(name)}; choose from {', '.join(PRESETS)}")
        if name.lower() == CLASSIC.name:
            return CLASSIC.with_min_length(min_length)

        from boggle.rules.files import preset

        return preset(name.lower()).with_min_length(min_length)

    @staticmethod
    def load(source: FilePath = "classic", *, min_length: int | None = None) -> "Rules":
        """A preset by its name, or the rules in a TOML file."""
        is_only_a_name = isinstance(source, str) and source.replace("-", "").isalnum() and not os.path.exists(source)
        if isinstance(source, str) and (source.lower() in PRESETS or is_only_a_name or not source):
            return Rules.named(source, min_length=min_length)

        from boggle.rules.files import read_file

        return read_file(source).with_min_length(min_length)

    @staticmethod
    def from_text(text: str, *, min_length: int | None = None) -> "Rules":
        """The rules whose `text` this is. It never opens a file, so a link or a request may give it."""
        if not text.startswith("{"):
            return Rules.named(text, min_length=min_length)

        from boggle.rules.files import read_inline

        return read_inline(text).with_min_length(min_length)

    @property
    def text(self) -> str:
        """What links and stored games hold: a preset's name, or all the keys of a file on one line."""
        return self.variant.keys or self.name

    @property
    def title(self) -> str:
        return self.variant.title or self.name

    @property
    def adjacency(self) -> Adjacency:
        return self.variant.adjacency

    @property
    def letter_values(self) -> dict[str, int]:
        return dict(self.variant.letter_values)

    def with_variant(self, variant: Variant) -> Self:
        rules = type(self)(*self)
        rules.variant = variant
        return rules

    def with_min_length(self, min_length: int | None) -> "Rules":
        """The same rules with another minimum length, or for None unchanged."""
        if min_length is None:
            return self
        return self._replace(min_length=count_up_to(MAX_MIN_LENGTH, min_length, "the minimum length"))

    def points(self, length: int) -> int:
        """The points for a word's length, before any letter values. Qu is two letters."""
        return self.scale(length, self.min_length) if length >= self.min_length else 0

    def _replace(self, **changes: Any) -> Self:
        return super()._replace(**changes).with_variant(self.variant)

    __replace__ = _replace

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) is True and self.variant == getattr(other, "variant", self.variant)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = _Items.__hash__


# Reading TOML takes longer than solving a board, so classic.toml is ready here. A test holds the two together.
CLASSIC = Rules(
    "classic", "new", 3, Scale(((3, 1), (5, 2), (6, 3), (7, 5), (8, 11))), 180, SharedWords.CANCEL
).with_variant(Variant("Classic", "The game in the box."))
