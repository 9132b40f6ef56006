"""All of an engine but its search, for one that takes a board at a time and gives the keys on it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator

from boggle.board import Board, Path, Size
from boggle.dice import DiceSet
from boggle.errors import BoggleError
from boggle.lexicon.word_text import WordText
from boggle.rules import Rules
from boggle.solver.engine import GivenBoard, Reading, StopCheck, Survey, Tallies, never_stop
from boggle.solver.solution import Solution


class KeyEngine(ABC):
    def __init__(self, words: WordText, rules: Rules) -> None:
        self._listed = words.keys
        self._spellings = words.spellings_by_key
        self._rules = rules

    @abstractmethod
    def _find(self, board: Board, stop_check: StopCheck) -> dict[str, Path]:
        """For a folded board, each key that is long enough, with one path. Raises WorkLimitError."""

    def paths(self, board: Board) -> dict[str, Path]:
        return self._solution(board, never_stop).paths

    def solve(self, boards: tuple[GivenBoard, ...], reading: Reading, stop_check: StopCheck) -> Iterator[Solution]:
        return (self._solution(reading.board(given), stop_check) for given in boards)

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
            board = dice.roll(seed, size=size, index=index).under(self._rules.adjacency)
            words = self._find(board, stop_check).keys()
            by_word.update(words)
            scores.append(self._score(words))
            empty += not words
        counts = [by_word[word] for word in sorted(set(self._listed.split()))]
        return Survey(dict(Counter(scores)), empty, indexes[scores.index(max(scores))], counts)

    def _solution(self, board: Board, stop_check: StopCheck) -> Solution:
        paths_by_key = self._find(board.folded(), stop_check)
        keys = dict(sorted((self._spellings.get(key, key), key) for key in paths_by_key))
        points = {word: self._rules.points(len(key)) for word, key in keys.items()}
        paths = {word: paths_by_key[key] for word, key in keys.items()}
        return Solution(board, sum(points.values()), list(keys), points, paths)

    def _score(self, words: Iterable[str]) -> int:
        return sum(self._rules.points(len(word)) for word in words)
