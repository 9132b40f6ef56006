"""boggle-kit: solve, score and play Boggle. The names in `__all__` are the public library."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The public name or submodule, imported on first use so that the command line loads only what it needs."""
        if not name.startswith("_"):
            for home in ("errors", "rules", "board", "dice", "lexicon", "solver"):
                members = vars(import_module(f"boggle.{home}"))
                globals().update({public: members[public] for public in __all__ if public in members})
        if name not in globals():
            raise AttributeError(f"module 'boggle' has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
