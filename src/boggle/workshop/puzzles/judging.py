"""How near a board comes to an order."""

from typing import NamedTuple

from boggle.board import BLOCKED, Board, Path
from boggle.lexicon import Lexicon
from boggle.lexicon.everyday import expects_only_everyday
from boggle.solver import Solution, Solver, family_friendly, find_path
from boggle.text.display import plural
from boggle.workshop.puzzles.difficulty import Rating, rate
from boggle.workshop.puzzles.order import Order

_FAULT_COST = 0.05  # of one unwanted word or idle die, beside a range missed by a share of its bound
_FAIR_WORDS_A_CELL = 2  # everyday ones
_FLAW_OF_AN_IDLE_DIE = 3  # beside one word too few


class Attempt(NamedTuple):
    cost: float  # 0 meets the order
    flaws: int  # 0 is fair, or nobody wished it
    solution: Solution
    unlisted: Solution | None  # the part of the solution that the list lacks
    rating: Rating | None  # unless the order has no use for one
    unwanted: dict[str, Path]
    idle_cells: list[int]  # in no word that the order cares for

    @property
    def distance(self) -> tuple[float, int]:
        """The lesser is the nearer. No wish outweighs a demand."""
        return self.cost, self.flaws


class Judge:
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

    def attempt(self, board: Board) -> Attempt:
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
        flaws = 0
        rating = rate(solution, self._theme, self._only_everyday) if order.difficulty or order.fair else None
        if rating:
            cost += order.distance_in_difficulty(rating.index)
        if rating and order.fair:
            in_no_everyday_word = _idle_cells(solution, rating.common)
            too_few = max(0, _FAIR_WORDS_A_CELL * len(board.faces) - len(rating.common))
            flaws = too_few + _FLAW_OF_AN_IDLE_DIE * len(in_no_everyday_word)
            idle = idle if cost else in_no_everyday_word
        return Attempt(cost, flaws, solution, unlisted, rating, unwanted, idle)

    def shortfall(self, closest: Attempt | None) -> str:
        """A phrase for how the nearest attempt misses the order."""
        if not closest:
            return "no way was found to fit all the words to include; try a larger board"
        order = self._order
        faults = [*order.missed_ranges(closest.solution), *(f"it holds {word}" for word in closest.unwanted)]
        if closest.idle_cells:
            faults.append(f"no word uses {plural(len(closest.idle_cells), 'die', 'dice')}")
        if closest.rating and order.distance_in_difficulty(closest.rating.index):
            faults.append(f"it is {closest.rating.level}, not {order.difficulty}")
        return f"the nearest board is {closest.solution.board}, but {', and '.join(faults) or 'it could be fairer'}"


def _joined(solution: Solution, other: Solution) -> Solution:
    """One board's words from two lists that share none."""
    words = sorted(solution.words + other.words)
    points, paths = solution.points | other.points, solution.paths | other.paths
    in_order = {word: points[word] for word in words}, {word: paths[word] for word in words}
    return Solution(solution.board, solution.score + other.score, words, *in_order)


def _idle_cells(solution: Solution, words: list[str]) -> list[int]:
    """The dice that are on none of these words' paths."""
    paths = solution.paths
    used = {cell for word in words for cell in paths[word]}
    return [cell for cell, face in enumerate(solution.board.faces) if cell not in used and face != BLOCKED]
