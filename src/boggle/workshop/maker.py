"""Makes a board to order: lays the words to include, then changes the other dice until the rest is met."""

import random
import time
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from boggle.board import Board, Path, check_size
from boggle.board.tiles import tile_of, with_bonus
from boggle.dice.model import deal_bonuses
from boggle.errors import BoggleError
from boggle.solver import Reading, Solution, Solver, family_friendly, never_stop, spelt_as_given, trace
from boggle.text import plural
from boggle.workshop.faces import face_bag
from boggle.workshop.order import ImpossibleOrderError, Order, refuse_the_impossible
from boggle.workshop.placing import OutOfStepsError, place
from boggle.workshop.runs import Progress, check_seconds, no_progress

_PLACING_STEPS = 3000
_MOST_PLACING_STEPS = 100_000
_PATIENCE = 120
_FAULT_COST = 0.05  # of one unwanted word or idle die, beside a range missed by a share of its bound


class OrderNotMetError(BoggleError):
    """Time ran out, or Ctrl-C came, first. `closest` is the nearest miss, if there was any board at all."""

    def __init__(self, message: str, closest: Solution | None, interrupted: bool) -> None:
        super().__init__(message)
        self.closest = closest
        self.interrupted = interrupted

    def __reduce__(self) -> tuple[type["OrderNotMetError"], tuple[object, ...]]:
        return type(self), (str(self), self.closest, self.interrupted)


class _Attempt(NamedTuple):
    cost: float  # 0 meets the order
    solution: Solution
    unwanted: dict[str, Path]
    idle_cells: list[int]


def make(
    solver: Solver, order: Order, *, seed: int | None = None, seconds: float = 10, progress: Progress = no_progress
) -> Solution:
    """A board that meets the whole order. Raises ImpossibleOrderError or OrderNotMetError otherwise."""
    check_seconds(seconds)
    check_size(order.size)
    theme = order.include
    order = order.in_language(solver.lexicon.language)
    refuse_the_impossible(order, solver)
    closest = None
    interrupted = False
    start = time.monotonic()
    try:
        for attempt in _Search(solver, order, random.Random(seed)).attempts():
            if attempt and attempt.cost == 0:
                return spelt_as_given(attempt.solution, theme, solver.lexicon)
            if attempt and (not closest or attempt.cost < closest.cost):
                closest = attempt
            spent = time.monotonic() - start
            if spent > seconds:
                break
            note = f"nearest: {plural(len(closest.solution.words), 'word')}" if closest else "laying the words"
            progress(spent / seconds, note)
    except KeyboardInterrupt:
        interrupted = True
    stopped = "stopped" if interrupted else f"the time limit of {seconds:g} s passed"
    raise OrderNotMetError(
        f"{stopped} before the order was met: {_shortfall(closest, order)}", closest and closest.solution, interrupted
    )


def _shortfall(closest: _Attempt | None, order: Order) -> str:
    """A phrase for how the nearest attempt misses the order."""
    if not closest:
        return "no way was found to fit all the words to include; try a larger board"
    faults = [*order.missed_ranges(closest.solution), *(f"it holds {word}" for word in closest.unwanted)]
    if closest.idle_cells:
        faults.append(f"no word uses {plural(len(closest.idle_cells), 'die', 'dice')}")
    return f"the nearest board is {closest.solution.board}, but {', and '.join(faults)}"


class _Search:
    def __init__(self, solver: Solver, order: Order, rng: random.Random) -> None:
        self.solver = solver
        self.order = order
        self.rng = rng
        self.cells = order.size[0] * order.size[1]
        self.bag = face_bag(solver.lexicon, order.plain_q)

    def attempts(self) -> Iterator[_Attempt | None]:
        """Endless. None stands for a try at laying the words that gave up."""
        words = [self.order.faces_of(word) for word in self.order.include]
        for tries in count(1):
            # Many short tries find a placing soonest; an occasional long one can prove that there is none.
            steps = _MOST_PLACING_STEPS if tries % 30 == 0 else _PLACING_STEPS
            try:
                laid = place(words, self.order.size, self.solver.rules.adjacency, self.rng, steps)
            except OutOfStepsError:
                yield None
                continue
            if laid is None:
                raise ImpossibleOrderError(
                    "the words to include cannot all fit on a {}x{} board".format(*self.order.size)
                )
            yield from self._improve(laid)

    def _improve(self, laid: dict[int, str]) -> Iterator[_Attempt]:
        """Attempts that keep the laid faces and change the others, until they stop getting better."""
        free = [cell for cell in range(self.cells) if cell not in laid]
        faces = [laid.get(cell) or self.rng.choice(self.bag) for cell in range(self.cells)]
        draws = (self.rng.getrandbits(64) for _ in count())
        faces = deal_bonuses(faces, self.solver.rules.variant.bonuses, draws)
        current = self._judge(Board.from_faces(faces, self.order.size[1]))
        stalled = 0
        yield current
        while stalled < _PATIENCE and (culprits := self._culprits(current, free, laid)):
            changed = self._judge(self._promising_change(current.solution.board, culprits))
            stalled = 0 if changed.cost < current.cost else stalled + 1
            if changed.cost <= current.cost:
                current = changed
            yield changed

    def _culprits(self, attempt: _Attempt, free: list[int], laid: dict[int, str]) -> list[int]:
        """The cells worth changing. None are, if an unwanted word lies wholly on the laid ones."""
        if attempt.unwanted:
            return [cell for cell in self.rng.choice(list(attempt.unwanted.values())) if cell not in laid]
        if attempt.idle_cells and self.rng.random() < 0.7:
            idle = self.rng.choice(attempt.idle_cells)
            # The idle cell is as likely to be picked as all of its neighbours together.
            around = [idle] * 8 + attempt.solution.board.neighbours(idle)
            return [cell for cell in around if cell not in laid]
        return free

    def _promising_change(self, board: Board, culprits: list[int]) -> Board:
        """The best of several changed boards. Scoring them all is cheaper than listing the words of each."""
        boards = []
        for _ in range(16):
            faces = list(board.faces)
            for cell in self.rng.choices(culprits, k=self.rng.randint(1, 2 + len(culprits) // 30)):
                faces[cell] = with_bonus(self.rng.choice(self.bag), tile_of(faces[cell]).bonus)
            boards.append(Board.from_faces(faces, self.order.size[1]))
        tallies = self.solver.tally(tuple(boards), never_stop, Reading())
        if tallies.error:
            raise tallies.error
        distances = list(map(self.order.distance, tallies.word_counts, tallies.scores))
        return boards[distances.index(min(distances))]

    def _judge(self, board: Board) -> _Attempt:
        """The board with its words, and how far it is from the order."""
        solution = self.solver.solve(board)
        if self.order.family:
            solution = family_friendly(solution)
        unwanted = {word: path for word in self.order.avoid if (path := trace(solution.board, word))}
        used = {cell for path in solution.paths.values() for cell in path}
        idle = [cell for cell in range(self.cells) if cell not in used] if self.order.every_die else []
        cost = self.order.distance(len(solution.words), solution.score) + _FAULT_COST * (len(unwanted) + len(idle))
        return _Attempt(cost, solution, unwanted, idle)
