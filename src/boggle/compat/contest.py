"""The speed contest's Board class."""

import os
from collections import deque
from collections.abc import Iterable
from typing import Any

import boggle.board
from boggle.board.dice import DiceSet, seed_or_new
from boggle.compat.java_random import JavaRandom
from boggle.lexicon import Lexicon
from boggle.rules import Rules
from boggle.solver import Solver, collect_words, shortlist
from boggle.text.files import FilePath
from boggle.text.language import AS_WRITTEN
from boggle.wordsets import SearchTree, Trie, WordSet

__all__ = ["Board"]

RULES = Rules.named("contest")
HANDOUT_LIST = "american-english"


def default_words() -> str:
    return HANDOUT_LIST if os.path.isfile(HANDOUT_LIST) else "full"


def roll(random: JavaRandom) -> boggle.board.Board:
    """The board that the Java original rolls next from this generator."""
    dice = DiceSet.load(RULES.dice)
    faces = [die[random.next_int(len(die))] for die in dice.dice]
    random.shuffle(faces)
    return boggle.board.Board.from_faces(faces, dice.size[1])


class Board:
    """A 5x5 board and a dictionary. A seed rolls the same board as it does in the Java original."""

    def __init__(
        self,
        seed: int | None = None,
        words: FilePath | Iterable[str] | None = None,
        *,
        structure: type[Trie | SearchTree] | None = None,
    ) -> None:
        """`words` is a file, a bundled list's name, or the words. With a `structure`, the search is in Python."""
        self._random = JavaRandom(seed_or_new(seed))
        if not (words is None or isinstance(words, str | os.PathLike | Lexicon)):
            words = Lexicon(words, language=AS_WRITTEN)
        self._words = words
        self._structure = structure
        self.initDictionary()
        self.initBoard()

    def initDictionary(self) -> None:
        """Load `words`, else `american-english` in the current folder, else the bundled list."""
        words = self._words
        lexicon = words if isinstance(words, Lexicon) else Lexicon.load(words or default_words(), language=AS_WRITTEN)
        self._lexicon = lexicon
        self._word_set: WordSet[Any] | None
        self._word_set = self._structure(map(lexicon.language.fold, lexicon)) if self._structure else None
        self._solver: Solver | None = None

    def initBoard(self) -> None:
        """Roll the dice. Each call goes on with the same generator."""
        self._board = roll(self._random)

    @property
    def board(self) -> list[list[str]]:
        """The rows as the original holds them: capitals, with Q for the Qu face."""
        return [[face[0].upper() for face in row] for row in self._board.rows]

    @staticmethod
    def countPoints(q: Iterable[str]) -> int:
        return sum(RULES.points(len(word)) for word in q)

    def allWords(self) -> deque[str]:
        """Every word on the board, of any length, sorted and in capitals."""
        words: Iterable[str]
        if self._word_set is None:
            words = self._solver_for_board().solve(self._board).words
        else:
            found: WordSet[Any] = type(self._word_set)()
            collect_words(self._board, self._word_set, found)
            words = found.traverse()
        return deque(word.upper() for word in words)

    def _solver_for_board(self) -> Solver:
        """The contest times one board, so the whole list's trie waits until another is asked for."""
        if self._solver is None:
            self._solver = Solver(shortlist(self._lexicon, self._board, RULES), min_length=1)
        elif self._solver.lexicon is not self._lexicon:
            self._solver = Solver(self._lexicon, min_length=1)
        return self._solver

    def __str__(self) -> str:
        rows = ["".join(self._board.language.label(face).ljust(2) for face in row) for row in self._board.rows]
        edge = "─" * (len(rows[0]) + 1)
        return "\n".join([f"╭{edge}╮", *(f"│ {row}│" for row in rows), f"╰{edge}╯"])

    toString = __str__
