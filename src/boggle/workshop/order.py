"""What a puzzle maker asks for, how far a board is from it, and what can never be had."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from boggle.board import Size
from boggle.board.faces import join_qu, split_letters
from boggle.errors import BoggleError, quote
from boggle.language import Language
from boggle.lexicon.family import is_offensive, why_hidden
from boggle.rules import Scoring
from boggle.solver import Solution, Solver
from boggle.text import is_word, plural

MAX_CELLS = 2500
MAX_LISTED_WORDS = 500


class ImpossibleOrderError(BoggleError):
    """An order that no board can meet."""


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

    def in_language(self, language: Language) -> "Order":
        """The same order with its words folded, as the rest of the maker expects."""
        if isinstance(self.include, str) or isinstance(self.avoid, str):
            raise TypeError("include and avoid are collections of words, not one string")
        include, avoid = ([language.fold(word) for word in words] for words in (self.include, self.avoid))
        return replace(self, include=include, avoid=avoid, plain_q=self.plain_q or language.plain_q)

    def faces_of(self, word: str) -> list[str]:
        """The faces that spell the word. A q with no u after it gets a plain Q."""
        letters = split_letters(word)
        return letters if self.plain_q else join_qu(letters)

    def distance(self, words: int, score: int) -> float:
        """How far outside the two ranges these figures are, as a share of each bound."""
        return _gap(words, self.min_words, self.max_words) + _gap(score, self.min_score, self.max_score)

    def missed_ranges(self, solution: Solution) -> Iterator[str]:
        """A phrase for each range that the solution is outside."""
        figures = {
            "word": (len(solution.words), self.min_words, self.max_words),
            "point": (solution.score, self.min_score, self.max_score),
        }
        for noun, (value, least, most) in figures.items():
            if value < least:
                yield f"it has {plural(value, noun)}, not {least:,} or more"
            if most is not None and value > most:
                yield f"it has {plural(value, noun)}, not {most:,} or fewer"


def _gap(value: int, least: int, most: int | None) -> float:
    """How far the value is outside the range, as a share of the nearer bound."""
    capped = value if most is None else min(value, most)
    nearest = max(least, capped)
    return abs(value - nearest) / max(nearest, 10)


def refuse_the_impossible(order: Order, solver: Solver) -> None:
    cells = order.size[0] * order.size[1]
    if cells > MAX_CELLS or len(order.include) + len(order.avoid) > MAX_LISTED_WORDS:
        raise BoggleError(f"an order may have up to {MAX_CELLS:,} cells, and name up to {MAX_LISTED_WORDS} words")
    for word in *order.include, *order.avoid:
        if not is_word(word):
            raise BoggleError(f"{quote(word)} is not a word")
    troubles = chain(_word_troubles(order, solver, cells), _number_troubles(order, solver, cells))
    if first := next(troubles, None):
        raise ImpossibleOrderError(first)


def _word_troubles(order: Order, solver: Solver, cells: int) -> Iterator[str]:
    """The reasons why the words to include and avoid can never be had."""
    needed: Counter[str] = Counter()
    for word in order.include:
        faces = order.faces_of(word)
        needed |= Counter(faces)
        if len(word) < solver.rules.min_length:
            yield f"{quote(word)} is too short: words need {plural(solver.rules.min_length, 'letter')}"
        if len(faces) > cells:
            yield f"{quote(word)} needs {len(faces)} dice, and the board has {cells}"
        if word not in solver.lexicon:
            yield f"{quote(word)} is not in the word list"
        if _is_filtered(word, order, solver):
            yield why_hidden(word)
        for unwanted in order.avoid:
            if unwanted in _spelt_along(faces):
                yield f"a board that holds {quote(word)} holds {quote(unwanted)} too, so that cannot be avoided"
    if needed.total() > cells:
        yield f"the words to include need {needed.total()} dice between them, and the board has {cells}"


def _number_troubles(order: Order, solver: Solver, cells: int) -> Iterator[str]:
    """The reasons why the ranges can never be met."""
    spelt = {text for word in order.include for text in _spelt_along(order.faces_of(word))}
    listed = [word for word in spelt if len(word) >= solver.rules.min_length and word in solver.lexicon]
    forced = [word for word in listed if not _is_filtered(word, order, solver)]
    points = sum(map(Scoring(solver.rules).of_word, forced))
    for noun, least, most, floor in (
        ("word", order.min_words, order.max_words, len(forced)),
        ("point", order.min_score, order.max_score, points),
    ):
        if most is not None and least > most:
            yield f"a board cannot have at least {least:,} and at most {plural(most, noun)}"
        if most is not None and floor > most:
            yield f"the words to include, and those inside them, make {plural(floor, noun)}: more than {most:,}"
    if order.min_words > len(solver.lexicon):
        yield f"the board cannot have {order.min_words:,} words: the list has only {len(solver.lexicon):,}"
    if order.every_die and order.max_words == 0:
        yield "a board with no words cannot use every die"
    if (order.min_words or order.min_score or order.every_die) and 2 * cells < solver.rules.min_length:
        yield f"{plural(cells, 'die', 'dice')} cannot spell a word of {solver.rules.min_length} letters"


def _is_filtered(word: str, order: Order, solver: Solver) -> bool:
    return order.family and is_offensive(word, solver.lexicon.language)


def _spelt_along(faces: list[str]) -> set[str]:
    """Whatever any part of a word's path spells, in either direction."""
    return {
        "".join(run[start:end]) for run in (faces, faces[::-1]) for end in range(len(run) + 1) for start in range(end)
    }
