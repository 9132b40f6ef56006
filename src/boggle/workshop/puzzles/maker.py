"""Makes a board to order: lays the words to include, then changes the other dice until the rest is met."""

import random
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from boggle.board import Board
from boggle.board.dice import DiceSet
from boggle.board.dice.model import deal_bonuses
from boggle.errors import BoggleError
from boggle.solver import Solution, Solver, spelt_as_given
from boggle.text.display import plural
from boggle.workshop.puzzles.judging import Attempt, Judge
from boggle.workshop.puzzles.laying import layings
from boggle.workshop.puzzles.order import Order
from boggle.workshop.puzzles.supplies import OPEN, Dice, Letters, Supply
from boggle.workshop.puzzles.troubles import refuse_the_impossible
from boggle.workshop.runs import Progress, check_seconds, no_progress

_PATIENCE = 120
_PATIENCE_WITH_DIFFICULTY = 30  # which turns more on how the words lie than on the other dice
_TRIES_FOR_A_WISH = 150  # once the order is met. It is not a time, so that a seed gives one board on any machine.


class OrderNotMetError(BoggleError):
    """Time ran out, or Ctrl-C came, first. `closest` is the nearest miss, if there was any board at all."""

    def __init__(self, message: str, closest: Solution | None, interrupted: bool) -> None:
        super().__init__(message)
        self.closest = closest
        self.interrupted = interrupted

    def __reduce__(self) -> tuple[type["OrderNotMetError"], tuple[object, ...]]:
        return type(self), (str(self), self.closest, self.interrupted)


def make(
    solver: Solver,
    order: Order,
    *,
    seed: int | None = None,
    seconds: float = 10,
    dice: DiceSet | None = None,
    progress: Progress = no_progress,
) -> Solution:
    """A board that meets the whole order. Raises ImpossibleOrderError or OrderNotMetError otherwise.

    The words to include count, whether or not the list has them. With `dice`, it is a board that they can roll.
    """
    check_seconds(seconds)
    dice = dice and dice.folded(solver.lexicon.language)
    refuse_the_impossible(order, solver, dice)
    search = _Search(solver, order, dice, random.Random(seed))
    interrupted = False
    start = time.monotonic()
    try:
        for _ in search.run():
            spent = time.monotonic() - start
            if spent > seconds:
                break
            progress(spent / seconds, search.note)
    except KeyboardInterrupt:
        interrupted = True
    closest = search.closest
    if closest and closest.cost == 0 and not interrupted:
        return spelt_as_given(closest.solution, order.include, solver.lexicon)
    stopped = "stopped" if interrupted else f"the time limit of {seconds:g} s passed"
    message = f"{stopped} before the order was met: {search.judge.shortfall(closest)}"
    raise OrderNotMetError(message, closest and closest.solution, interrupted)


class _Search:
    def __init__(self, solver: Solver, order: Order, dice: DiceSet | None, rng: random.Random) -> None:
        self.solver = solver
        # A board could be made easy just by having few words.
        is_fair = order.fair or order.difficulty is not None
        self.order = replace(order.in_language(solver.lexicon.language, dice), fair=is_fair)
        self.judge = Judge(solver, self.order, list(order.include))
        self.rng = rng
        self.cells = order.size[0] * order.size[1]
        self.supply: Supply = Dice(dice, self.cells) if dice else Letters(solver.lexicon, self.order.plain_q)
        self.closest: Attempt | None = None

    @property
    def note(self) -> str:
        return f"nearest: {plural(len(self.closest.solution.words), 'word')}" if self.closest else "laying the words"

    def run(self) -> Iterator[None]:
        """Improves `closest`, and yields after each spell of work. It ends when that will do."""
        tries_left = _TRIES_FOR_A_WISH
        for attempt in self._attempts():
            if attempt and (not self.closest or attempt.distance < self.closest.distance):
                self.closest = attempt
            if self.closest and self.closest.cost == 0:
                tries_left -= 1
                if self.closest.flaws == 0 or tries_left == 0:
                    return
            yield

    def _attempts(self) -> Iterator[Attempt | None]:
        """Endless. None stands for a spell of laying the words."""
        for laid in layings(self.order, self.solver.rules.adjacency, self.rng, self.supply.allows):
            yield from [None] if laid is None else self._improve(laid)

    def _improve(self, laid: dict[int, str]) -> Iterator[Attempt]:
        """Attempts that keep the laid faces and change the others, until they stop getting better."""
        free = [cell for cell in range(self.cells) if cell not in laid]
        faces = self.supply.rerolled([laid.get(cell, OPEN) for cell in range(self.cells)], free, self.rng)
        draws = (self.rng.getrandbits(64) for _ in count())
        faces = deal_bonuses(faces, self.solver.rules.bonuses, draws)
        current = self.judge.attempt(Board.from_faces(faces, self.order.size[1]))
        stalled = 0
        yield current
        patience = _PATIENCE_WITH_DIFFICULTY if self.order.difficulty else _PATIENCE
        while stalled < patience and (culprits := self._culprits(current, free, laid)):
            changed = self.judge.attempt(self._promising_change(current, culprits))
            stalled = 0 if changed.distance < current.distance else stalled + 1
            if changed.distance <= current.distance:
                current = changed
            yield changed

    def _culprits(self, attempt: Attempt, free: list[int], laid: dict[int, str]) -> list[int]:
        """The cells worth changing. None are, if an unwanted word lies wholly on the laid ones."""
        if attempt.unwanted:
            return [cell for cell in self.rng.choice(list(attempt.unwanted.values())) if cell not in laid]
        if attempt.idle_cells and self.rng.random() < 0.7:
            idle = self.rng.choice(attempt.idle_cells)
            # The idle cell is as likely to be picked as all of its neighbours together.
            around = [idle] * 8 + attempt.solution.board.neighbours(idle)
            return [cell for cell in around if cell not in laid]
        return free

    def _promising_change(self, attempt: Attempt, culprits: list[int]) -> Board:
        """The best of several changed boards. Scoring them all is cheaper than listing the words of each."""
        boards = []
        for _ in range(16):
            cells = self.rng.choices(culprits, k=self.rng.randint(1, 2 + len(culprits) // 30))
            faces = self.supply.rerolled(attempt.solution.board.faces, cells, self.rng)
            boards.append(Board.from_faces(faces, self.order.size[1]))
        batch = self.solver.score_batch(boards)
        if batch.error:
            raise batch.error
        more_words, more_points = (len(attempt.unlisted.words), attempt.unlisted.score) if attempt.unlisted else (0, 0)
        figures = zip(batch.word_counts, batch.scores, strict=True)
        distances = [self.order.distance(words + more_words, score + more_points) for words, score in figures]
        return boards[distances.index(min(distances))]
