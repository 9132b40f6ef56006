"""What a proof is about. Here a face is one *symbol*, even Qu, and a board is a string of them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from boggle.board import Size, check_size
from boggle.board.faces import QU
from boggle.errors import BoardError, BoggleError, WordListError, quote_some
from boggle.lexicon import Lexicon
from boggle.rules import Rules, Scoring
from boggle.solver import SYMBOLS, Solver
from boggle.workshop.faces import letter_face

MAX_CELLS = 16
MAX_LETTERS = len(SYMBOLS)
_MAX_POINTS = 2**30  # for a length; a rules file cannot give so many

# For each cell, the symbols that it may show.
BoardClass = tuple[str, ...]


@dataclass(frozen=True)
class Problem:
    size: Size
    most_words: bool
    faces: dict[str, str]  # by symbol; both are in alphabetical order
    words: list[str]  # in symbols: those that fit the board and score
    neighbours: list[list[int]]
    points: tuple[int, ...]  # by length in letters
    values: dict[str, int]  # by symbol: what its face adds to a word's points

    @property
    def cells(self) -> int:
        return len(self.neighbours)

    def points_of(self, word: str) -> int:
        """What a word in symbols scores."""
        length = sum(len(self.faces[symbol]) for symbol in word)
        return self.points[length] + sum(self.values[symbol] for symbol in word)

    def in_symbols(self, faces: Iterable[str]) -> str:
        symbols = {face: symbol for symbol, face in self.faces.items()}
        return "".join(symbols[face] for face in faces)


def problem_for(solver: Solver, size: Size, most_words: bool = False, plain_q: bool = False) -> Problem:
    """The problem for every board that has the list's letters on it. Raises BoggleError if it cannot be proven."""
    rows, cols = check_size(size)
    cells = rows * cols
    if cells > MAX_CELLS:
        raise BoardError(
            f"a {rows}x{cols} board is too large to prove: the limit is {MAX_CELLS} cells, "
            "where a full list already takes weeks of CPU time"
        )
    faces = dict(zip(SYMBOLS, _faces_of(solver.lexicon, plain_q), strict=False))
    points = _points_by_length(solver.rules, cells * len(QU), most_words)
    scoring = Scoring(solver.rules)
    values = {symbol: 0 if most_words else scoring.value(face) for symbol, face in faces.items()}

    scoring_keys = (
        key
        for key in solver.lexicon.sorted_keys
        if solver.rules.min_length <= len(key) < len(points) and (points[len(key)] or scoring.value(key))
    )
    words = [word for word in _spelt(scoring_keys, faces) if len(word) <= cells]
    if not words:
        raise BoggleError(f"no word of the list both scores and fits a {rows}x{cols} board, so every board scores 0")
    neighbours = [solver.rules.adjacency.neighbours((rows, cols), cell) for cell in range(cells)]
    return Problem((rows, cols), most_words, faces, words, neighbours, points, values)


def _faces_of(lexicon: Lexicon, plain_q: bool) -> list[str]:
    """A face for each letter of the list, in order. They are the faces that `best` tries."""
    letters = sorted(set(lexicon.text.keys) - {"\n"})
    if marks := [letter for letter in letters if not letter.isalpha()]:
        raise WordListError(
            f"the list has marks that join on to letters ({quote_some(marks)}), and a proof needs one letter a face"
        )
    if (surplus := len(letters) - MAX_LETTERS) > 0:
        rarest = sorted(letters, key=Counter(lexicon.text.keys).__getitem__)[:surplus]
        raise WordListError(
            f"the list has {len(letters):,} letters, and a proof takes up to {MAX_LETTERS}; take out the words with "
            f"the rarest ({quote_some(rarest)}), or name a language that drops accents"
        )
    return [letter_face(letter, lexicon, plain_q) for letter in letters]


def _points_by_length(rules: Rules, longest: int, most_words: bool) -> tuple[int, ...]:
    if most_words:
        return (1,) * (longest + 1)
    points = Scoring(rules).by_length(longest)
    if not all(0 <= each <= _MAX_POINTS for each in points):
        raise BoggleError(f"a proof needs every length to score from 0 to {_MAX_POINTS:,} points")
    return points


def _spelt(keys: Iterable[str], faces: dict[str, str]) -> list[str]:
    """The words in symbols, but for any that the faces cannot spell."""
    if QU in faces.values():
        keys = (key.replace(QU, "q") for key in keys if key.count("q") == key.count(QU))
    symbols = {ord(face[0]): symbol for symbol, face in faces.items()}
    return [key.translate(symbols) for key in keys]
