"""Makes a board to order: places the theme words, and then changes the other dice until the order is met."""

import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from boggle.board import BLOCKED, Board, Path
from boggle.board.dice import DiceSet, check_dice, seed_or_new
from boggle.board.dice.model import deal_bonuses, lack_of_room
from boggle.errors import BoggleError
from boggle.lexicon import Lexicon
from boggle.lexicon.everyday import expects_only_everyday
from boggle.rules.scoring import checked_score
from boggle.solver import Solution, Solver, family_friendly, find_path, spelt_as_given
from boggle.text.display import plural
from boggle.workshop.faces import OPEN, DiceSource, FaceSource, LetterSource
from boggle.workshop.puzzles.difficulty import Rating, rate
from boggle.workshop.puzzles.feasibility import refuse_the_impossible
from boggle.workshop.puzzles.order import Order, Shortfall
from boggle.workshop.puzzles.placing import placements
from boggle.workshop.puzzles.stocking import Stocker
from boggle.workshop.runs import Progress, check_seconds, no_progress

_MOST_STALLED = 120  # changes in a row that gain nothing, before the words are placed afresh
_MOST_STALLED_WITH_DIFFICULTY = 30  # difficulty turns more on how the words lie than on the other dice
_TRIES_FOR_FAIRNESS = 150  # once the order is met. It is no time limit, so a seed gives one board on any machine.
_FAULT_COST = 0.05  # of one unwanted word or idle die, beside a range missed by a share of its bound
_FAIR_WORDS_A_CELL = 2  # everyday ones
_UNFAIRNESS_OF_AN_IDLE_DIE = 3  # beside one word too few


class OrderNotMetError(BoggleError):
    """Time ran out, or Ctrl-C came, first. `closest` is the nearest miss, if there was any board at all.

    `misses` are the demands that it fails.
    """

    def __init__(
        self, message: str, closest: Solution | None, interrupted: bool, misses: Sequence[Shortfall] = ()
    ) -> None:
        super().__init__(message)
        self.closest = closest
        self.interrupted = interrupted
        self.misses = misses

    def __reduce__(self) -> tuple[type["OrderNotMetError"], tuple[object, ...]]:
        return type(self), (str(self), self.closest, self.interrupted, self.misses)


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
    check_dice(dice)
    dice = dice and dice.folded(solver.lexicon.language)
    refuse_the_impossible(order, solver, dice)
    search = _Search(solver, order, dice, random.Random(seed_or_new(seed)))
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
    misses = list(search.evaluator.misses(closest))
    nearest = f"the nearest board is {closest.solution.board}, but " if closest else ""
    shortfall = ", and ".join(miss.phrase for miss in misses) or "it could be fairer"
    message = f"{stopped} before the order was met: {nearest}{shortfall}"
    raise OrderNotMetError(message, closest and closest.solution, interrupted, misses)


class _Evaluation(NamedTuple):
    """How near a board comes to the order."""

    cost: float  # 0 meets the order
    unfairness: int  # 0 if the board is fair, or need not be
    solution: Solution
    unlisted: Solution | None  # the part of the solution that the list lacks
    rating: Rating | None  # unless the order has no use for one
    unwanted: dict[str, Path]
    idle_cells: list[int]  # in no word that the order cares for

    @property
    def distance(self) -> tuple[float, int]:
        """The lesser is the nearer. Fairness counts only between boards of equal cost."""
        return self.cost, self.unfairness


class _Evaluator:
    def __init__(self, solver: Solver, order: Order, theme: list[str]) -> None:
        """The order is folded, and `theme` is its words to include as they were given."""
        self._solver = solver
        self._order = order
        self._theme = set(order.include)
        self._only_everyday = expects_only_everyday(solver.lexicon)
        # They get a small solver of their own, since building the whole list again takes longer than most orders.
        self._unlisted = None
        if unlisted := [word for word in theme if word not in solver.lexicon]:
            own_list = Lexicon(unlisted, language=solver.lexicon.language)
            self._unlisted = Solver(own_list, solver.rules, engine=solver.engine)

    def evaluate(self, board: Board) -> _Evaluation:
        order = self._order
        unlisted = self._unlisted.solve(board) if self._unlisted else None
        solution = self._solver.solve(board)
        if order.family:
            solution = family_friendly(solution)
        if unlisted:
            solution = _joined(solution, unlisted)
        unwanted = {word: path for word in order.avoid if (path := find_path(solution.board, word))}
        idle = _idle_cells(solution, solution.words) if order.every_die else []
        cost = order.distance(len(solution.words), solution.score) + _FAULT_COST * (len(unwanted) + len(idle))
        unfairness = 0
        rating = rate(solution, self._theme, self._only_everyday) if order.difficulty or order.fair else None
        if rating:
            cost += order.distance_in_difficulty(rating.index)
        if rating and order.fair:
            in_no_everyday_word = _idle_cells(solution, rating.common)
            too_few = max(0, _FAIR_WORDS_A_CELL * len(board.faces) - len(rating.common))
            unfairness = too_few + _UNFAIRNESS_OF_AN_IDLE_DIE * len(in_no_everyday_word)
            idle = idle if cost else in_no_everyday_word
        return _Evaluation(cost, unfairness, solution, unlisted, rating, unwanted, idle)

    def misses(self, closest: _Evaluation | None) -> Iterator[Shortfall]:
        """How the nearest board misses the order."""
        if not closest:
            bonuses = " and all the bonuses" if self._solver.rules.bonuses else ""
            yield Shortfall("size", f"no way was found to fit all the words to include{bonuses}; try a larger board")
            return
        order = self._order
        yield from order.missed_ranges(closest.solution)
        yield from (Shortfall("avoid", f"it holds {word}") for word in closest.unwanted)
        if order.every_die and closest.cost and closest.idle_cells:
            yield Shortfall("every_die", f"no word uses {plural(len(closest.idle_cells), 'die', 'dice')}")
        if closest.rating and order.distance_in_difficulty(closest.rating.index):
            yield Shortfall("difficulty", f"it is {closest.rating.difficulty}, not {order.difficulty}")


def _joined(solution: Solution, other: Solution) -> Solution:
    """One board's words from two lists that share none."""
    words = sorted(solution.words + other.words)
    points, paths = solution.points | other.points, solution.paths | other.paths
    in_order = {word: points[word] for word in words}, {word: paths[word] for word in words}
    return Solution(solution.board, checked_score(solution.score + other.score), words, *in_order)


def _idle_cells(solution: Solution, words: list[str]) -> list[int]:
    """The dice that are on none of these words' paths."""
    paths = solution.paths
    used = {cell for word in words for cell in paths[word]}
    return [cell for cell, face in enumerate(solution.board.faces) if cell not in used and face != BLOCKED]


class _Search:
    def __init__(self, solver: Solver, order: Order, dice: DiceSet | None, rng: random.Random) -> None:
        self.solver = solver
        # A board could be made easy just by having few words.
        is_fair = order.fair or order.difficulty is not None
        self.order = replace(order.in_language(solver.lexicon.language, dice), fair=is_fair)
        self.evaluator = _Evaluator(solver, self.order, list(order.include))
        self.rng = rng
        self.cells = order.size[0] * order.size[1]
        theme_faces = [face for word in self.order.include for face in self.order.faces_of(word)]
        self.source: FaceSource = (
            DiceSource(dice, self.cells) if dice else LetterSource(solver.lexicon, self.order.plain_q, theme_faces)
        )
        self.closest: _Evaluation | None = None

    @property
    def note(self) -> str:
        return f"nearest: {plural(len(self.closest.solution.words), 'word')}" if self.closest else "placing the words"

    def run(self) -> Iterator[None]:
        """Improves `closest`, and yields after each piece of work. It ends once that board is good enough."""
        tries_left = _TRIES_FOR_FAIRNESS
        for evaluation in self._evaluations():
            if evaluation and (not self.closest or evaluation.distance < self.closest.distance):
                self.closest = evaluation
            if self.closest and self.closest.cost == 0:
                tries_left -= 1
                if self.closest.unfairness == 0 or tries_left == 0:
                    return
            yield

    def _evaluations(self) -> Iterator[_Evaluation | None]:
        """Endless. None stands for a piece of work on placing the words."""
        stocker = Stocker(self.solver, self.order, self.rng, self.source.allows)
        for placed in placements(self.order, self.solver.rules.adjacency, self.rng, self.source.allows):
            yield from [None] if placed is None else self._improve(stocker.stocked(placed))

    def _improve(self, placed: dict[int, str]) -> Iterator[_Evaluation | None]:
        """Boards that keep the placed faces and change the others, until they stop getting better."""
        free = [cell for cell in range(self.cells) if cell not in placed]
        faces = self.source.rerolled([placed.get(cell, OPEN) for cell in range(self.cells)], free, self.rng)
        if lack_of_room(self.solver.rules.bonuses, self.cells - faces.count(BLOCKED)):
            yield None
            return
        draws = (self.rng.getrandbits(64) for _ in count())
        faces = deal_bonuses(faces, self.solver.rules.bonuses, draws)
        current = self.evaluator.evaluate(Board.from_faces(faces, self.order.size[1]))
        stalled = 0
        yield current
        most_stalled = _MOST_STALLED_WITH_DIFFICULTY if self.order.difficulty else _MOST_STALLED
        while stalled < most_stalled and (cells_to_change := self._cells_to_change(current, free, placed)):
            changed = self.evaluator.evaluate(self._promising_change(current, cells_to_change))
            stalled = 0 if changed.distance < current.distance else stalled + 1
            if changed.distance <= current.distance:
                current = changed
            yield changed

    def _cells_to_change(self, evaluation: _Evaluation, free: list[int], placed: dict[int, str]) -> list[int]:
        """The cells worth changing. None are, if an unwanted word lies wholly on the placed ones."""
        if evaluation.unwanted:
            return [cell for cell in self.rng.choice(list(evaluation.unwanted.values())) if cell not in placed]
        if evaluation.idle_cells and self.rng.random() < 0.7:
            idle = self.rng.choice(evaluation.idle_cells)
            # The idle cell is as likely to be picked as all of its neighbours together.
            around = [idle] * 8 + evaluation.solution.board.neighbours(idle)
            return [cell for cell in around if cell not in placed]
        return free

    def _promising_change(self, evaluation: _Evaluation, cells_to_change: list[int]) -> Board:
        """The best of several changed boards. Scoring them all is cheaper than listing the words of each."""
        boards = []
        for _ in range(16):
            cells = self.rng.choices(cells_to_change, k=self.rng.randint(1, 2 + len(cells_to_change) // 30))
            faces = self.source.rerolled(evaluation.solution.board.faces, cells, self.rng)
            boards.append(Board.from_faces(faces, self.order.size[1]))
        scored = self.solver.score_batch(boards)
        if scored.error:
            raise scored.error
        more_words, more_points = (
            (len(evaluation.unlisted.words), evaluation.unlisted.score) if evaluation.unlisted else (0, 0)
        )
        totals = zip(scored.word_counts, scored.scores, strict=True)
        distances = [self.order.distance(words + more_words, score + more_points) for words, score in totals]
        return boards[distances.index(min(distances))]
