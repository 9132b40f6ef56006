"""The ways in which an order's words can lie on its board, from whichever of two searches finds one first."""

import random
from collections.abc import Callable, Collection, Iterator
from itertools import count

from boggle.board import Adjacency
from boggle.workshop.puzzles.fitting import Fitter, laid_by
from boggle.workshop.puzzles.order import ImpossibleOrderError, Order
from boggle.workshop.puzzles.placing import OutOfStepsError, place

_PLACING_STEPS = 3000
# Many short tries find a placing soonest; an occasional long one can prove that there is none.
_TRIES_FOR_A_LONG_ONE = 30
_LONG_PLACING_STEPS = 100_000
_FITTING_STEPS = 20_000  # after a try that gave up
_STEPS_TO_CHOOSE_WORDS = 250_000
_BENDING_STEPS = 10_000
_TRIES_FOR_A_FRESH_START = 3  # since bending soon reaches a laying that it cannot better
_LEANS: dict[str | None, int] = {"easy": -1, "hard": 1}  # away from winding paths, or towards them


def layings(
    order: Order, adjacency: Adjacency, rng: random.Random, allows: Callable[[Collection[str]], bool]
) -> Iterator[dict[int, str] | None]:
    """Endless: the faces that the words need, by cell, or None after a spell of work that found no way.

    Raises ImpossibleOrderError once it is certain that there is none.
    """
    words = [order.faces_of(word) for word in order.include]
    fitter = Fitter(map(tuple, words), order.size, adjacency, rng, allows)
    if order.fit and words:
        yield from _choose_words(fitter)
        words = list(map(list, fitter.words))
    # So that a seed goes on giving the board that it has always given, a plain order tries `place` alone at first.
    is_plain = not (order.fair or order.fit)
    lean = _LEANS.get(order.difficulty, 0) if words else 0
    for tries in count(1):
        if lean and tries % _TRIES_FOR_A_FRESH_START == 0 and fitter.has_all:
            fitter.paths = {}
        steps = _PLACING_STEPS if tries % _TRIES_FOR_A_LONG_ONE else _LONG_PLACING_STEPS
        try:
            laid = place(words, order.size, adjacency, rng, steps)
        except OutOfStepsError:
            yield None if is_plain and tries < _TRIES_FOR_A_LONG_ONE else _fitted(fitter, lean)
            continue
        if laid is None:
            raise ImpossibleOrderError("the words to include cannot all fit on a {}x{} board".format(*order.size))
        yield laid if allows(laid.values()) and not lean else _fitted(fitter, lean)


def _choose_words(fitter: Fitter) -> Iterator[dict[int, str] | None]:
    """Leaves the fitter with as many words as it could fit. Its last item is their laying."""
    best = fitter.paths
    while not fitter.has_all and fitter.steps < _STEPS_TO_CHOOSE_WORDS:
        fitter.fit_more()
        best = max(best, fitter.paths, key=len)
        yield None
    if not best:
        raise ImpossibleOrderError("not one of the words to include fits on the board")
    fitter.settle_for(best)
    yield laid_by(best)


def _fitted(fitter: Fitter, lean: int) -> dict[int, str] | None:
    """The fitter's next laying of all of its words, or None if a spell of work finds none."""
    last_step = fitter.steps + _FITTING_STEPS
    fitter.fit_more()
    while not fitter.has_all:
        if fitter.steps > last_step:
            return None
        fitter.fit_more()
    last_step = fitter.steps + _BENDING_STEPS
    while lean and fitter.steps < last_step:
        fitter.bend(lean)
    return laid_by(fitter.paths)
