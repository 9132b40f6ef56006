"""What every search engine offers, and the part that the Python and WebAssembly engines share."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, Protocol

from boggle.board import Adjacency, Board, Path, Size, check_size
from boggle.board.dice import DiceSet
from boggle.board.parser import read_board, read_rows
from boggle.errors import BoardError, BoggleError, WorkLimitError
from boggle.lexicon.word_text import WordText
from boggle.rules import Rules, Scoring
from boggle.rules.scoring import checked_score
from boggle.solver.solution import Solution
from boggle.text.language import ENGLISH, Language

# Called now and then during a long run. It raises to stop the run.
StopCheck = Callable[[], None]

# Takes the name of a function of kernel/wasm/module.cpp, its input and its numbers. Gives its output.
WasmKernel = Callable[..., str]

# A board as an engine takes it: made already, or as text, or as rows of faces. None of them can change.
# What is no board comes as its type, so that it is refused in its turn.
GivenBoard = Board | str | tuple[Sequence[object], ...] | type


def vocabulary_of(words: WordText) -> tuple[str, ...]:
    """The list's words as a solution spells them, sorted."""
    return tuple(sorted(words.all_shown()))


def never_stop() -> None:
    """The stop check of a run that only Ctrl-C can stop."""


class BoardFormat(NamedTuple):
    """How to read boards that come as text or as rows."""

    size: Size | None = None
    plain_q: bool = False
    language: Language = ENGLISH
    adjacency: Adjacency = Adjacency.GRID  # a solver puts in that of its rules

    def board(self, given: GivenBoard) -> Board:
        """The board, in this language and with this adjacency. Raises BoardError."""
        if isinstance(given, Board):
            return given.in_language(self.language).under(self.adjacency)
        if isinstance(given, type):
            raise BoardError(f"expected a Board, board text or rows of faces, not {given.__name__}")
        how = self.size, self.plain_q, self.language
        rows = read_board(given, *how).rows if isinstance(given, str) else read_rows(given, *how)
        return Board(rows, language=self.language).under(self.adjacency)


def format_in(language: Language, size: Size | None = None, plain_q: bool = False) -> BoardFormat:
    return BoardFormat(size and check_size(size), plain_q or language.plain_q, language)


class BatchScores(NamedTuple):
    """The scores and word counts of some boards, in order. With an `error`, they stop at the board that caused it."""

    scores: list[int]
    word_counts: list[int]
    error: BoggleError | None = None


class BatchWords(NamedTuple):
    """The same in arrays. `ids` has the words, board after board, each as its 32-bit place in the sorted list."""

    ids: bytes
    scores: "array[int]"
    word_counts: "array[int]"
    error: BoggleError | None = None


class RollTotals(NamedTuple):
    """Totals over a run of rolled boards."""

    boards_by_score: dict[int, int]
    empty_boards: int
    best_index: int  # the first board with the highest score
    boards_by_word: Sequence[int]  # in the order of the sorted, folded word list


class WorkLimit(NamedTuple):
    """The most search steps that one board may take. A step adds a face to a path."""

    base: int
    per_cell: int = 0

    def steps(self, size: Size) -> int:
        return self.base + self.per_cell * size[0] * size[1]

    def error(self, size: Size) -> WorkLimitError:
        """The error to raise for a board of this size that passes the limit."""
        return WorkLimitError(
            f"the search passed its work limit of {self.steps(size):,} steps, as it can on a board that "
            "repeats a few letters or has many blanks; raise the work limit to go on"
        )


KERNEL_LIMIT = WorkLimit(100_000_000, per_cell=2000)


class Engine(Protocol):
    def paths(self, board: Board) -> dict[str, Path]:
        """Each word that is long enough, sorted, with the first of its best paths. Raises WorkLimitError."""

    def solve_one(self, given: GivenBoard, form: BoardFormat) -> Solution: ...

    def solve(self, boards: tuple[GivenBoard, ...], form: BoardFormat, stop_check: StopCheck) -> Iterator[Solution]:
        """Each board's solution. The iterator raises when it comes to a bad board."""

    def score_batch(self, boards: tuple[GivenBoard, ...], form: BoardFormat, stop_check: StopCheck) -> BatchScores: ...

    def find_batch(self, boards: tuple[GivenBoard, ...], form: BoardFormat, stop_check: StopCheck) -> BatchWords: ...

    def running_totals(self, counts: "array[int]") -> "array[int]":
        """Zero, and then the sum up to each of the 64-bit counts."""

    def score_rolls(
        self, dice: DiceSet, size: Size, seed: int, indexes: range, stop_check: StopCheck
    ) -> RollTotals | None:
        """Roll and score those boards of the seed's series. None if it has no quicker way than to solve each."""


class BoardByBoardEngine(ABC):
    """All of an engine but its search, for one whose search takes a board at a time."""

    def __init__(self, words: WordText, rules: Rules) -> None:
        self._text = words
        self._scoring = Scoring(rules)

    @abstractmethod
    def _find(self, board: Board, stop_check: StopCheck) -> dict[str, Path]:
        """For a folded board, each key that is long enough, with its best path. Raises WorkLimitError."""

    def paths(self, board: Board) -> dict[str, Path]:
        return self._solution(board, never_stop).paths

    def solve_one(self, given: GivenBoard, form: BoardFormat) -> Solution:
        return self._solution(form.board(given), never_stop)

    def solve(self, boards: tuple[GivenBoard, ...], form: BoardFormat, stop_check: StopCheck) -> Iterator[Solution]:
        return (self._solution(form.board(given), stop_check) for given in boards)

    def score_batch(self, boards: tuple[GivenBoard, ...], form: BoardFormat, stop_check: StopCheck) -> BatchScores:
        batch = BatchScores([], [])
        for given in boards:
            try:
                board = form.board(given).folded()
                paths = self._find(board, stop_check)
                batch.scores.append(checked_score(sum(self._scoring.of_paths(board, paths).values())))
            except BoggleError as error:
                return batch._replace(error=error)
            batch.word_counts.append(len(paths))
        return batch

    def find_batch(self, boards: tuple[GivenBoard, ...], form: BoardFormat, stop_check: StopCheck) -> BatchWords:
        ids, scores, word_counts = array("i"), array("q"), array("q")
        try:
            for solution in self.solve(boards, form, stop_check):
                ids.extend(map(self._id_of.__getitem__, solution.words))
                scores.append(solution.score)
                word_counts.append(len(solution.words))
        except BoggleError as error:
            return BatchWords(ids.tobytes(), scores, word_counts, error)
        return BatchWords(ids.tobytes(), scores, word_counts)

    def running_totals(self, counts: "array[int]") -> "array[int]":
        return array("q", accumulate(counts, initial=0))

    @cached_property
    def _id_of(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(vocabulary_of(self._text))}

    def score_rolls(
        self, dice: DiceSet, size: Size, seed: int, indexes: range, stop_check: StopCheck
    ) -> RollTotals | None:
        return None

    def _solution(self, board: Board, stop_check: StopCheck) -> Solution:
        folded = board.folded()
        paths_by_key = self._find(folded, stop_check)
        points_by_key = self._scoring.of_paths(folded, paths_by_key)
        keys = dict(sorted((self._text.shown(key), key) for key in paths_by_key))
        points = {word: points_by_key[key] for word, key in keys.items()}
        paths = {word: paths_by_key[key] for word, key in keys.items()}
        return Solution(board, checked_score(sum(points.values())), list(keys), points, paths)
