"""boggle-kit: solve, score and play Boggle. The names in `__all__` are the public library."""

from boggle.board import Board
from boggle.dice import DiceSet
from boggle.errors import BoardError, BoggleError, DiceError, WordListError, WorkLimitError
from boggle.lexicon import Lexicon
from boggle.rules import Rules
from boggle.solver import Fault, Solution, Solver, WordCheck

__all__ = [
    "Board",
    "BoardError",
    "BoggleError",
    "DiceError",
    "DiceSet",
    "Fault",
    "Lexicon",
    "Rules",
    "Solution",
    "Solver",
    "WordCheck",
    "WordListError",
    "WorkLimitError",
]
