"""Finds the mistakes that explain what a program printed. One is named only if the search, run with it, prints that."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, product

from boggle.errors import WorkLimitError
from boggle.teaching.cases import Case
from boggle.teaching.mistakes import MISTAKES, Variant, combined
from boggle.teaching.moves import READING_ORDER, listed_orders, looped_orders
from boggle.teaching.reference_solver import RIGHT, ReferenceSolver, SearchSettings

_MOST_MISTAKES = 4
_ENOUGH_FOR_AN_ORDER = 4  # wrong answers
_FEW_WORDS = 120  # a board with no more than this is quick to search many times
_HOPELESS_LOSS = 8  # words; a guess that is so much further off is not tried on the other boards
_MOST_REMEMBERED = 200_000
# The variants whose words depend on the order in which neighbours are tried.
_BY_ORDER = [
    Variant(name, settings)
    for name, each in MISTAKES.items()
    for settings in each.variants
    if settings.left_marked != "nothing"
]
_OPPOSITE_ORDERS = READING_ORDER, READING_ORDER[::-1]


@dataclass(frozen=True)
class StudentAnswer:
    """The words that a program gave for a case."""

    case: Case
    words: frozenset[str]


class Diagnoser:
    """It remembers each search, since a class makes the same mistakes on the same boards."""

    def __init__(self, reference: ReferenceSolver, is_judged: Callable[[str], bool] = bool) -> None:
        """Words that are not judged may be given or left out."""
        self.reference = reference
        self.is_judged = is_judged
        self._searched: dict[tuple[Case, SearchSettings], frozenset[str]] = {}
        self.explanation = cache(self._explanation)

    def predicted(self, case: Case, settings: SearchSettings = RIGHT) -> frozenset[str]:
        """The words that such a program would give. If it would not finish, they are none that any program gives."""
        words = self._searched.get((case, settings))
        if words is None:
            words = frozenset([""])
            with suppress(WorkLimitError):
                words = frozenset(filter(self.is_judged, self.reference.answers(case.board, settings, case.before)))
            if len(self._searched) < _MOST_REMEMBERED:
                self._searched[case, settings] = words
        return words

    def explains(self, variants: list[Variant], answers: Iterable[StudentAnswer]) -> bool:
        settings = combined(variants)
        return all(self.predicted(answer.case, settings) == answer.words for answer in answers)

    def _explanation(self, answers: Sequence[StudentAnswer]) -> list[Variant] | None:
        """The fewest mistakes that together give exactly these words on every board, or None."""
        # A wrong guess should fail soon, so wrong answers come first, and the quickest of those.
        answers = sorted(answers, key=lambda answer: (self.explains([], [answer]), self._cost(answer)))
        wrong = sum(not self.explains([], [answer]) for answer in answers)
        if not wrong:
            return []
        if not any(answer.words for answer in answers):
            return None  # too many things could be the cause
        # With few wrong answers, some far-fetched guess would fit them by luck.
        may_try_orders = wrong >= _ENOUGH_FOR_AN_ORDER
        if one := self._exact([], answers) or (may_try_orders and self._with_another_order([], answers)):
            return one
        variants = self._closest(answers, most=min(wrong, _MOST_MISTAKES))
        if not self.explains(variants, answers):
            others = [variant for variant in variants if variant.settings.left_marked == "nothing"]
            variants = self._with_another_order(others, answers) if others and may_try_orders else []
        for variant in variants[::-1]:
            fewer = [other for other in variants if other != variant]
            if self.explains(fewer, answers):
                variants = fewer
        return variants or None

    def part_explanation(self, answers: Sequence[StudentAnswer]) -> list[Variant]:
        """A mistake whose every effect shows, and which gives most of the wrong answers exactly; or none."""
        wrong = [answer for answer in answers if not self.explains([], [answer])]
        for variant in _candidates([], answers) if any(answer.words for answer in answers) else []:
            if all(self._shows(variant, answer) for answer in sorted(answers, key=self._cost)):
                explained = sum(self.explains([variant], [answer]) for answer in wrong)
                if explained >= max(2, len(wrong) / 2):
                    return [variant]
        return []

    def _shows(self, variant: Variant, answer: StudentAnswer) -> bool:
        right = self.predicted(answer.case)
        return (self.predicted(answer.case, variant.settings) ^ right) <= (answer.words ^ right)

    def _cost(self, answer: StudentAnswer) -> int:
        return len(self.predicted(answer.case))

    def _quick(self, answers: Sequence[StudentAnswer]) -> list[StudentAnswer]:
        by_cost = sorted(answers, key=self._cost)
        return [answer for place, answer in enumerate(by_cost) if place < 4 or self._cost(answer) <= _FEW_WORDS]

    def _exact(self, known: list[Variant], answers: Sequence[StudentAnswer]) -> list[Variant] | None:
        """These mistakes and one more, if that explains the answers."""
        guesses = ([*known, variant] for variant in _candidates(known, answers))
        return next((guess for guess in guesses if self.explains(guess, answers)), None)

    def _closest(self, answers: Sequence[StudentAnswer], most: int) -> list[Variant]:
        """Mistakes that explain the answers, or else those that come nearest, added one at a time."""
        quick = self._quick(answers)
        variants: list[Variant] = []
        for _ in range(most):
            if exact := self._exact(variants, answers):
                return exact
            guesses = [[*variants, variant] for variant in _candidates(variants, answers)]
            nearest = max([variants, *guesses], key=partial(self._gain, variants, quick))
            if nearest == variants:
                break
            variants = nearest
        return variants

    def _gain(self, variants: list[Variant], answers: Iterable[StudentAnswer], guess: list[Variant]) -> int:
        """How many fewer words differ from the program's with the guess than with these variants."""
        old, new = combined(variants), combined(guess)
        gain = 0
        for answer in answers:
            gain += len(self.predicted(answer.case, old) ^ answer.words)
            gain -= len(self.predicted(answer.case, new) ^ answer.words)
            if gain <= -_HOPELESS_LOSS:
                break
        return gain

    def _with_another_order(self, rest: list[Variant], answers: Sequence[StudentAnswer]) -> list[Variant]:
        """An explanation that adds marks left behind, in some other order of neighbours, or []."""
        quick = self._quick(answers)
        likeness = {
            kind: self._likeness(rest, kind.settings, quick) for kind in _BY_ORDER if kind.mistake not in dict(rest)
        }
        kinds = sorted((kind for kind in likeness if likeness[kind]), key=lambda kind: -likeness[kind])
        # There are many listed orders, so they are tried only where they are likeliest.
        listed = ((steps, kind) for kind in ([] if rest else kinds[:2]) for steps in listed_orders())
        for steps, (name, kind) in chain(product(looped_orders(), kinds), listed):
            guess = [*rest, Variant(name, replace(kind, steps=steps))]
            if self.explains(guess, answers):
                return guess
        return []

    def _likeness(self, rest: list[Variant], kind: SearchSettings, answers: Sequence[StudentAnswer]) -> float:
        """From 0 to 1, how like the program this variant is, in no particular order of neighbours.

        The order changes which words are found, but less how many; and some are lost in almost any.
        """
        unmarked = combined([*rest, Variant("", replace(kind, left_marked="nothing", prunes=True, word_by_word=False))])
        if not all(answer.words <= self.predicted(answer.case, unmarked) for answer in answers):
            return 0  # in any order, marks that are left behind only lose words
        forwards, backwards = (combined([*rest, Variant("", replace(kind, steps=steps))]) for steps in _OPPOSITE_ORDERS)
        there = found = given = lost_either_way = given_even_so = 0.0
        for answer in answers:
            right = self.predicted(answer.case, combined(rest))
            first, second = (self.predicted(answer.case, order) for order in (forwards, backwards))
            there += len(right)
            found += (len(first) + len(second)) / 2
            given += len(answer.words & right)
            lost_either_way += len(right - first - second)
            given_even_so += len((right - first - second) & answer.words)
        likeness = min(_ratio(found, given), _ratio(there - found, there - given))
        return likeness if likeness > 0.5 and given_even_so <= lost_either_way / 2 else 0


def _ratio(count: float, other: float) -> float:
    """The smaller over the larger, eased so that small counts are alike."""
    return (min(count, other) + 5) / (max(count, other) + 5)


def _candidates(known: list[Variant], answers: Sequence[StudentAnswer]) -> Iterator[Variant]:
    """The variants of the other mistakes that change which words are given."""
    longest = max((len(word) for answer in answers for word in answer.words), default=0)
    leaves_marks = not combined(known).is_right_in("left_marked")
    for mistake in MISTAKES.values():
        if mistake.name != "duplicates" and mistake.name not in dict(known):
            for settings in mistake.variants:
                cap = settings.most_letters or settings.most_dice
                clashes = leaves_marks and not settings.is_right_in("left_marked")
                if not clashes and (not cap or longest - 2 <= cap <= longest):
                    yield Variant(mistake.name, settings)
