"""Finds the mistakes that explain what a program printed. One is named only if the search, run with it, prints that."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, product

from boggle.errors import WorkLimitError
from boggle.teaching.behaviour import RIGHT, Behaviour, Task
from boggle.teaching.cases import Case
from boggle.teaching.mistakes import MISTAKES, Form, combined
from boggle.teaching.moves import READING_ORDER, listed_orders, looped_orders

_MOST_MISTAKES = 4
_ENOUGH_FOR_AN_ORDER = 4  # wrong answers
_FEW_WORDS = 120  # a board with no more than this is quick to search many times
_MOST_REMEMBERED = 200_000
# The forms whose words depend on the order in which neighbours are tried.
_BY_ORDER = [(name, form) for name, each in MISTAKES.items() for form in each.forms if form.left_marked != "nothing"]
_OPPOSITE_ORDERS = READING_ORDER, READING_ORDER[::-1]


@dataclass(frozen=True)
class Attempt:
    """The words that a program gave for a case."""

    case: Case
    words: frozenset[str]


class Diagnostician:
    """It remembers each search, since a class makes the same mistakes on the same boards."""

    def __init__(self, task: Task, is_judged: Callable[[str], bool] = bool) -> None:
        """Words that are not judged may be given or left out."""
        self.task = task
        self.is_judged = is_judged
        self._searched: dict[tuple[Case, Behaviour], frozenset[str]] = {}
        self.explanation = cache(self._explanation)

    def predicted(self, case: Case, behaviour: Behaviour = RIGHT) -> frozenset[str]:
        """The words that such a program would give. If it would not finish, they are none that any program gives."""
        words = self._searched.get((case, behaviour))
        if words is None:
            words = frozenset([""])
            with suppress(WorkLimitError):
                words = frozenset(filter(self.is_judged, self.task.answers(case.board, behaviour, case.before)))
            if len(self._searched) < _MOST_REMEMBERED:
                self._searched[case, behaviour] = words
        return words

    def explains(self, forms: list[Form], attempts: Iterable[Attempt]) -> bool:
        behaviour = combined(forms)
        return all(self.predicted(attempt.case, behaviour) == attempt.words for attempt in attempts)

    def _explanation(self, attempts: Sequence[Attempt]) -> list[Form] | None:
        """The fewest mistakes that together give exactly these words on every board, or None."""
        # A wrong guess should fail soon, so wrong answers come first, and the quickest of those.
        attempts = sorted(attempts, key=lambda attempt: (self.explains([], [attempt]), self._cost(attempt)))
        wrong = sum(not self.explains([], [attempt]) for attempt in attempts)
        if not wrong:
            return []
        if not any(attempt.words for attempt in attempts):
            return None  # too many things could be the cause
        # With few wrong answers, some far-fetched guess would fit them by luck.
        forms = self._closest(attempts, most=min(wrong, _MOST_MISTAKES))
        if not self.explains(forms, attempts):
            forms = self._with_another_order(forms, attempts) if wrong >= _ENOUGH_FOR_AN_ORDER else []
        for form in forms[::-1]:
            fewer = [other for other in forms if other != form]
            if self.explains(fewer, attempts):
                forms = fewer
        return forms or None

    def part_explanation(self, attempts: Sequence[Attempt]) -> list[Form]:
        """A mistake whose every effect shows, and which gives most of the wrong answers exactly; or none."""
        wrong = [attempt for attempt in attempts if not self.explains([], [attempt])]
        for form in _candidates([], attempts) if any(attempt.words for attempt in attempts) else []:
            if all(self._shows(form, attempt) for attempt in sorted(attempts, key=self._cost)):
                explained = sum(self.explains([form], [attempt]) for attempt in wrong)
                if explained >= max(2, len(wrong) / 2):
                    return [form]
        return []

    def _shows(self, form: Form, attempt: Attempt) -> bool:
        right = self.predicted(attempt.case)
        return (self.predicted(attempt.case, form[1]) ^ right) <= (attempt.words ^ right)

    def _cost(self, attempt: Attempt) -> int:
        return len(self.predicted(attempt.case))

    def _quick(self, attempts: Sequence[Attempt]) -> list[Attempt]:
        by_cost = sorted(attempts, key=self._cost)
        return [attempt for place, attempt in enumerate(by_cost) if place < 4 or self._cost(attempt) <= _FEW_WORDS]

    def _closest(self, attempts: Sequence[Attempt], most: int) -> list[Form]:
        """Mistakes that explain the attempts, or else those that come nearest, added one at a time."""
        quick = self._quick(attempts)
        forms: list[Form] = []
        for _ in range(most):
            guesses = [[*forms, form] for form in _candidates(forms, attempts)]
            if exact := next((guess for guess in guesses if self.explains(guess, attempts)), None):
                return exact
            nearest = min([forms, *guesses], key=lambda guess: self._distance(guess, quick))
            if nearest == forms:
                break
            forms = nearest
        return forms

    def _distance(self, forms: list[Form], attempts: Iterable[Attempt]) -> int:
        """How many words differ."""
        behaviour = combined(forms)
        return sum(len(self.predicted(attempt.case, behaviour) ^ attempt.words) for attempt in attempts)

    def _with_another_order(self, forms: list[Form], attempts: Sequence[Attempt]) -> list[Form]:
        """An explanation with marks left behind, in some other order of neighbours, or []."""
        others = [form for form in forms if form[1].left_marked == "nothing"]
        quick = self._quick(attempts)
        for rest in [[], others] if others else [[]]:
            likeness = {kind: self._likeness(rest, kind[1], quick) for kind in _BY_ORDER if kind[0] not in dict(rest)}
            kinds = sorted((kind for kind in likeness if likeness[kind]), key=lambda kind: -likeness[kind])
            # There are many listed orders, so they are tried only where they are likeliest.
            guesses = chain(product(looped_orders(), kinds), product(listed_orders(), [] if rest else kinds[:2]))
            for steps, (name, kind) in guesses:
                guess = [*rest, (name, replace(kind, steps=steps))]
                if self.explains(guess, attempts):
                    return guess
        return []

    def _likeness(self, rest: list[Form], kind: Behaviour, attempts: Sequence[Attempt]) -> float:
        """From 0 to 1, how like the program this form is, in no particular order of neighbours.

        The order changes which words are found, but less how many; and some are lost in almost any.
        """
        forwards, backwards = (combined([*rest, ("", replace(kind, steps=steps))]) for steps in _OPPOSITE_ORDERS)
        there = found = given = lost_either_way = given_even_so = 0.0
        for attempt in attempts:
            right = self.predicted(attempt.case, combined(rest))
            first, second = (self.predicted(attempt.case, order) for order in (forwards, backwards))
            there += len(right)
            found += (len(first) + len(second)) / 2
            given += len(attempt.words & right)
            lost_either_way += len(right - first - second)
            given_even_so += len((right - first - second) & attempt.words)
        likeness = min(_ratio(found, given), _ratio(there - found, there - given))
        return likeness if likeness > 0.5 and given_even_so <= lost_either_way / 2 else 0


def _ratio(count: float, other: float) -> float:
    """The smaller over the larger, eased so that small counts are alike."""
    return (min(count, other) + 5) / (max(count, other) + 5)


def _candidates(known: list[Form], attempts: Sequence[Attempt]) -> Iterator[Form]:
    """The forms of the other mistakes that change which words are given."""
    longest = max((len(word) for attempt in attempts for word in attempt.words), default=0)
    leaves_marks = not combined(known).is_right_in("left_marked")
    for mistake in MISTAKES.values():
        if mistake.name != "duplicates" and mistake.name not in dict(known):
            for behaviour in mistake.forms:
                cap = behaviour.most_letters or behaviour.most_dice
                clashes = leaves_marks and not behaviour.is_right_in("left_marked")
                if not clashes and (not cap or longest - 2 <= cap <= longest):
                    yield mistake.name, behaviour
