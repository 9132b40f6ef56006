"""The lab's BogglePlayer class."""

from collections.abc import Iterable
from math import isqrt

from boggle.board import Board
from boggle.errors import BoardError
from boggle.game import CUSTOM_BOARD
from boggle.lexicon import Lexicon
from boggle.solver import Solver, find_path
from boggle.text.display import plural
from boggle.text.language import AS_WRITTEN
from boggle.text.letters import fold

__all__ = ["BogglePlayer"]


class _LiteralBoard(Board):
    """The lab allows any string on a face, so there ? is only a question mark."""

    @property
    def has_special_faces(self) -> bool:
        return False


class BogglePlayer:
    def __init__(self) -> None:
        self._has_lexicon = False
        self._solver: Solver | None = None  # None too for a lexicon with no words
        self._board: Board | None = None
        self._already_found: set[str] = set()

    def buildLexicon(self, wordList: Iterable[str]) -> None:
        """Replace the lexicon with these words."""
        words = wordList if isinstance(wordList, str) else list(wordList)
        self._solver = Solver(Lexicon(words, language=AS_WRITTEN), min_length=1) if words else None
        self._has_lexicon = True

    def setBoard(self, letterArray: Iterable[str]) -> None:
        """Take N² faces by rows, literally: "Q" is q. This forgets the words that `isOnBoard` found."""
        faces = list(letterArray)
        side = isqrt(len(faces))
        if side * side != len(faces) or not faces:
            raise BoardError(f"{plural(len(faces), 'face')} cannot make a square board")
        self._board = _LiteralBoard.from_faces(faces, side, AS_WRITTEN)
        self._already_found = set()

    def isInLexicon(self, wordToCheck: str) -> bool:
        return self._solver is not None and wordToCheck in self._solver.lexicon

    def isOnBoard(self, wordToCheck: str) -> list[int] | None:
        """The cells that spell the word, in order, or None. The lexicon plays no part."""
        path = find_path(self._board, wordToCheck) if self._board else None
        if path is None:
            return None
        self._already_found.add(fold(wordToCheck))
        return list(path)

    def getAllValidWords(self, minimumWordLength: int) -> list[str] | None:
        """The board's words, sorted, less those that `isOnBoard` found. None until lexicon and board are set."""
        if not self._has_lexicon or not self._board:
            return None
        words = self._solver.solve(self._board).words if self._solver else []
        return [word for word in words if len(word) >= minimumWordLength and fold(word) not in self._already_found]

    def getCustomBoard(self) -> list[str]:
        """Sixteen faces for a repeatable game."""
        return [CUSTOM_BOARD.language.label(face) for face in CUSTOM_BOARD.faces]
