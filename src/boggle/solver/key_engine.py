"""All of an engine but its search, for one that takes a board at a time and gives the keys on it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from boggle.board import Board, Path, Size
from boggle.board.dice import DiceSet
from boggle.errors import BoggleError
from boggle.lexicon.word_text import WordText
from boggle.rules import Rules, Scoring
from boggle.solver.engine import GivenBoard, Reading, StopCheck, Survey, Tallies, never_stop
from boggle.solver.solution import Solution


class KeyEngine(ABC):
    def __init__(self, words: WordText, rules: Rules) -> None:
        self._spellings = words.spellings_by_key
        self._scoring = Scoring(rules)

    @abstractmethod
    def _find(self, board: Board, stop_check: StopCheck) -> dict[str, Path]:
        """For a folded board, each key that is long enough, with its best path. Raises WorkLimitError."""

    def paths(self, board: Board) -> dict[str, Path]:
        return self._solution(board, never_stop).paths

    def solve(self, boards: tuple[GivenBoard, ...], reading: Reading, stop_check: StopCheck) -> Iterator[Solution]:
        return (self._solution(reading.board(given), stop_check) for given in boards)

    def tally(self, boards: tuple[GivenBoard, ...], reading: Reading, stop_check: StopCheck) -> Tallies:
        tallies = Tallies([], [])
        for given in boards:
            try:
                board = reading.board(given).folded()
                paths = self._find(board, stop_check)
            except BoggleError as error:
                return tallies._replace(error=error)
            tallies.scores.append(sum(self._scoring.of_paths(board, paths).values()))
            tallies.word_counts.append(len(paths))
        return tallies

    def survey(self, dice: DiceSet, size: Size, seed: int, indexes: range, stop_check: StopCheck) -> Survey | None:
        return None

    def _solution(self, board: Board, stop_check: StopCheck) -> Solution:
        folded = board.folded()
        paths_by_key = self._find(folded, stop_check)
        points_by_key = self._scoring.of_paths(folded, paths_by_key)
        keys = dict(sorted((self._spellings.get(key, key), key) for key in paths_by_key))
        points = {word: points_by_key[key] for word, key in keys.items()}
        paths = {word: paths_by_key[key] for word, key in keys.items()}
        return Solution(board, sum(points.values()), list(keys), points, paths)
