"""What every search engine offers."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from boggle.board import Adjacency, Board, Path, Size, check_size
from boggle.board.dice import DiceSet
from boggle.board.parser import read_board, read_rows
from boggle.errors import BoggleError, WorkLimitError
from boggle.solver.solution import Solution
from boggle.text.language import ENGLISH, Language

# Called now and then during a long run. It raises to stop the run.
StopCheck = Callable[[], None]

# Takes the name of a function of kernel/wasm/module.cpp, its input and its numbers. Gives its output.
WasmKernel = Callable[..., str]

# A board as an engine takes it: made already, or as text, or as rows of faces. None of them can change.
GivenBoard = Board | str | tuple[Sequence[object], ...]


def never_stop() -> None:
    """The stop check of a run that only Ctrl-C can stop."""


class Reading(NamedTuple):
    """How to read boards that come as text or as rows."""

    size: Size | None = None
    plain_q: bool = False
    language: Language = ENGLISH
    adjacency: Adjacency = Adjacency.GRID  # a solver puts in that of its rules

    def board(self, given: GivenBoard) -> Board:
        """The board, in this language and with this adjacency. Raises BoardError."""
        if isinstance(given, Board):
            return given.in_language(self.language).under(self.adjacency)
        how = self.size, self.plain_q, self.language
        rows = read_board(given, *how).rows if isinstance(given, str) else read_rows(given, *how)
        return Board(rows, language=self.language).under(self.adjacency)


def reading_in(language: Language, size: Size | None = None, plain_q: bool = False) -> Reading:
    return Reading(size and check_size(size), plain_q or language.plain_q, language)


class Tallies(NamedTuple):
    """Results for some boards, in order. With an `error`, they stop at the board that caused it."""

    scores: list[int]
    word_counts: list[int]
    error: BoggleError | None = None


class Survey(NamedTuple):
    """What a run of rolled boards came to."""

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

    def solve(self, boards: tuple[GivenBoard, ...], reading: Reading, stop_check: StopCheck) -> Iterator[Solution]:
        """Each board's solution. The iterator raises when it comes to a bad board."""

    def tally(self, boards: tuple[GivenBoard, ...], reading: Reading, stop_check: StopCheck) -> Tallies: ...

    def survey(self, dice: DiceSet, size: Size, seed: int, indexes: range, stop_check: StopCheck) -> Survey | None:
        """Roll and score those boards of the seed's series. None if it has no quicker way than to solve each."""
