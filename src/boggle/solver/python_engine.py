"""The engine that needs no compiler: the handouts' search over our own Trie."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from boggle.board import Board, Path, Size
from boggle.dice import DiceSet
from boggle.errors import BoggleError, WorkLimitError
from boggle.lexicon.word_text import WordText
from boggle.rules import Rules
from boggle.solver.engine import GivenBoard, Reading, StopCheck, Survey, Tallies, WorkLimit, never_stop
from boggle.solver.search import DEFAULT_LIMIT, allow_depth, search
from boggle.solver.solution import Solution
from boggle.wordsets import Trie

_ORDINARY_WORK = WorkLimit(30_000, per_cell=500)


class PythonEngine:
    def __init__(self, words: WordText, rules: Rules, work_limit: int | None) -> None:
        self._listed = words.keys
        self._spellings = words.spellings_by_key
        self._words = [word for word in words.keys.split("\n") if len(word) >= rules.min_length]
        self._trie = Trie(self._words)
        self._rules = rules
        self._limit = DEFAULT_LIMIT if work_limit is None else WorkLimit(work_limit)
        allow_depth(max(map(len, self._words), default=0))

    def paths(self, board: Board) -> dict[str, Path]:
        return self._solution(board, never_stop).paths

    def solve(self, boards: tuple[GivenBoard, ...], reading: Reading, stop_check: StopCheck) -> Iterator[Solution]:
        return (self._solution(reading.board(given), stop_check) for given in boards)

    def _solution(self, board: Board, stop_check: StopCheck) -> Solution:
        paths_by_key = self._find(board.folded(), stop_check)
        keys = dict(sorted((self._spellings.get(key, key), key) for key in paths_by_key))
        points = {word: self._rules.points(len(key)) for word, key in keys.items()}
        paths = {word: paths_by_key[key] for word, key in keys.items()}
        return Solution(board, sum(points.values()), list(keys), points, paths)

    def _find(self, board: Board, stop_check: StopCheck) -> dict[str, Path]:
        """For a folded board, each key that is long enough, with one path."""
        paths: dict[str, Path] = {}

        def keep(word: str, path: Path) -> None:
            paths.setdefault(word, path)

        try:
            search(
                board,
                self._trie,
                keep,
                min(_ORDINARY_WORK, self._limit, key=lambda limit: limit.steps(board.size)),
                stop_check,
            )
        except WorkLimitError:
            return self._find_on_repetitive_board(board, stop_check)
        return paths

    def _find_on_repetitive_board(self, board: Board, stop_check: StopCheck) -> dict[str, Path]:
        """Such a board has too many paths to walk, so search a copy of the list that shrinks as words are found."""
        paths: dict[str, Path] = {}
        unfound = Trie(filter(_letters_allow(board), self._words))

        def take(word: str, path: Path) -> None:
            paths[word] = path
            unfound.discard(word)

        search(board, unfound, take, self._limit, stop_check)
        return paths

    def tally(self, boards: tuple[GivenBoard, ...], reading: Reading, stop_check: StopCheck) -> Tallies:
        tallies = Tallies([], [])
        for given in boards:
            try:
                words = self._find(reading.board(given).folded(), stop_check)
            except BoggleError as error:
                return tallies._replace(error=error)
            tallies.scores.append(self._score(words))
            tallies.word_counts.append(len(words))
        return tallies

    def survey(self, dice: DiceSet, size: Size, seed: int, indexes: range, stop_check: StopCheck) -> Survey:
        by_word: Counter[str] = Counter()
        scores = []
        empty = 0
        for index in indexes:
            words = self._find(dice.roll(seed, size=size, index=index), stop_check).keys()
            by_word.update(words)
            scores.append(self._score(words))
            empty += not words
        counts = [by_word[word] for word in sorted(set(self._listed.split()))]
        return Survey(dict(Counter(scores)), empty, indexes[scores.index(max(scores))], counts)

    def _score(self, words: Iterable[str]) -> int:
        return sum(self._rules.points(len(word)) for word in words)


def _letters_allow(board: Board) -> Callable[[str], bool]:
    """A quick test that every word on the board passes: by its last letter, its pairs and its letter counts."""
    faces = board.faces
    stock = Counter("".join(faces))
    endings = {face[-1] for face in faces}
    pairs = {pair for face in faces for pair in pairwise(face)}
    pairs |= {(face[-1], faces[other][0]) for cell, face in enumerate(faces) for other in board.neighbours(cell)}
    return lambda word: word[-1] in endings and pairs.issuperset(pairwise(word)) and Counter(word) <= stock
