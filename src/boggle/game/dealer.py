"""Rolls boards that are worth playing."""

from dataclasses import dataclass

from boggle.board import Board, Size
from boggle.board.dice import DiceSet
from boggle.game.puzzle import NO_HOUSE_WORDS, HouseWords, Puzzle
from boggle.solver import Solver
from boggle.text.display import plural

# The lab's repeatable board for debugging: it has a Qu, repeated letters and long words.
CUSTOM_BOARD = Board.parse("qest/nita/orel/sdan")

_MOST_ROLLS = 100


@dataclass(frozen=True)
class Dealer:
    solver: Solver
    dice: DiceSet
    size: Size | None = None
    family: bool = True
    raw: bool = False
    house: HouseWords = NO_HOUSE_WORDS

    def deal(self, seed: int) -> Puzzle:
        """The seed's first roll that is no dud. If the dice and list allow none, the best of a hundred."""
        duds = []
        for index in range(_MOST_ROLLS):
            puzzle = self.set_up(self.dice.roll(seed, size=self.size, index=index))
            if self.raw or _everyday_words(puzzle) >= everyday_word_floor(puzzle):
                return puzzle
            duds.append(puzzle)
        return max(duds, key=_everyday_words)

    def set_up(self, board: Board) -> Puzzle:
        """The puzzle for a board that was given, dud or not."""
        return Puzzle.solved(self.solver, board, self.family, self.house)


def everyday_word_floor(puzzle: Puzzle) -> float:
    """The fewest everyday words that a fair board has: 40 in the classic game.

    Each further letter of minimum length about halves a board's words.
    """
    return 2.5 * len(puzzle.board.faces) * 0.5 ** max(0, puzzle.rules.min_length - 3)


def notes_on_deal(puzzle: Puzzle) -> list[str]:
    """A warning, if the best board that could be dealt has far too few words."""
    if len(puzzle.answers) >= everyday_word_floor(puzzle) / 4:
        return []
    count = plural(len(puzzle.answers), "word")
    return [f"the best board that could be rolled has {count}; for a short list, make a puzzle from its words"]


def _everyday_words(puzzle: Puzzle) -> int:
    return sum(answer.everyday for answer in puzzle.answers)
