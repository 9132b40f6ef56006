"""What a puzzle maker asks for, and how far a board is from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from boggle.board import Size, check_size
from boggle.board.dice import DiceSet
from boggle.board.faces import QU, join_qu, split_letters
from boggle.errors import BoggleError
from boggle.solver import Solution
from boggle.text.display import plural
from boggle.text.language import Language
from boggle.workshop.puzzles.difficulty import DIFFICULTIES, Difficulty


class Shortfall(NamedTuple):
    """One way in which an order is not met."""

    demand: str  # the field to change: one of Order's, or "dice"
    phrase: str


class ImpossibleOrderError(BoggleError):
    """An order that no board can meet. `demand` is the first field to change."""

    def __init__(self, message: str, demand: str = "include") -> None:
        super().__init__(message)
        self.demand = demand


@dataclass(frozen=True, kw_only=True)
class Order:
    """Counts and scores leave out what the family filter does, as a game would."""

    size: Size = (4, 4)
    include: Sequence[str] = ()
    avoid: Sequence[str] = ()
    min_words: int = 0
    max_words: int | None = None
    min_score: int = 0
    max_score: int | None = None
    every_die: bool = False  # each die is on the path of some word
    family: bool = True
    plain_q: bool = False
    difficulty: Difficulty | None = None
    fit: bool = False  # include as many of the words as fit, and leave out the rest
    fair: bool = False  # aimed at, but not required: plenty of everyday words, and each die in one

    def in_language(self, language: Language, dice: DiceSet | None = None) -> "Order":
        """The same order with its words folded, as the rest of the maker expects. Dice decide what a q is."""
        if isinstance(self.include, str) or isinstance(self.avoid, str):
            raise TypeError("include and avoid are collections of words, not one string")
        include, avoid = ([language.fold(word) for word in words] for words in (self.include, self.avoid))
        plain_q = all(QU not in die for die in dice.dice) if dice else self.plain_q or language.plain_q
        return replace(self, size=check_size(self.size), include=include, avoid=avoid, plain_q=plain_q)

    def faces_of(self, word: str) -> list[str]:
        """The faces that spell the word. A q with no u after it gets a plain Q."""
        letters = split_letters(word)
        return letters if self.plain_q else join_qu(letters)

    def distance(self, words: int, score: int) -> float:
        """How far outside the two ranges these totals are, as a share of each bound."""
        return _gap(words, self.min_words, self.max_words) + _gap(score, self.min_score, self.max_score)

    def distance_in_difficulty(self, index: float) -> float:
        return _gap(index, *DIFFICULTIES[self.difficulty]) if self.difficulty else 0

    def missed_ranges(self, solution: Solution) -> Iterator[Shortfall]:
        """Each range that the solution is outside."""
        for name, noun, value, least, most in (
            ("words", "word", len(solution.words), self.min_words, self.max_words),
            ("score", "point", solution.score, self.min_score, self.max_score),
        ):
            if value < least:
                yield Shortfall(f"min_{name}", f"it has {plural(value, noun)}, not {least:,} or more")
            if most is not None and value > most:
                yield Shortfall(f"max_{name}", f"it has {plural(value, noun)}, not {most:,} or fewer")


def _gap(value: float, least: float, most: float | None) -> float:
    """How far the value is outside the range, as a share of the nearer bound."""
    capped = value if most is None else min(value, most)
    nearest = max(least, capped)
    return abs(value - nearest) / max(nearest, 10)
