"""Solve one board, check one word, or solve or score a great many boards."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

from boggle.board import Board, Path, Size, check_size
from boggle.board.dice import DiceSet, check_dice
from boggle.errors import BoggleError, count_up_to, whole_number
from boggle.lexicon import Lexicon
from boggle.lexicon.word_text import WordText
from boggle.rules import Rules, Scoring
from boggle.rules.model import CLASSIC, changed
from boggle.solver.checking import WordCheck, judge
from boggle.solver.chunks import Runner, check_threads, chunks_by_weight, chunks_of
from boggle.solver.engine import (
    BatchScores,
    BatchWords,
    BoardFormat,
    Engine,
    GivenBoard,
    RollTotals,
    StopCheck,
    format_in,
    never_stop,
    vocabulary_of,
)
from boggle.solver.engines import default_engine, make_engine
from boggle.solver.inputs import AnyBoard, AnyBoards, BoardStream, given_board, rough_cells, stream_of
from boggle.solver.solution import FoundWords, Solution
from boggle.text.files import FilePath
from boggle.text.letters import is_word

MAX_WORK_LIMIT = 10**18
_CELLS_A_CHUNK = 16_384  # of solve_many, where the words of a few chunks wait in memory
_BOARDS_A_CHUNK = 512  # of find_many, whose words are copied twice, and should stay in the cache


class Solver:
    """A word list and rules, ready to search. Make it once; any number of threads may share it."""

    def __init__(
        self,
        lexicon: Lexicon | None = None,
        rules: Rules | FilePath = "classic",
        *,
        min_length: int | None = None,
        work_limit: int | None = None,
        engine: str | None = None,
    ) -> None:
        """`work_limit` is the most search steps for one board; past it, WorkLimitError is raised."""
        if work_limit is not None:
            work_limit = count_up_to(MAX_WORK_LIMIT, work_limit, "the work limit")
        if lexicon is not None and not isinstance(lexicon, Lexicon):
            raise TypeError("Solver takes a Lexicon; use Lexicon(words) or Lexicon.load(file)")
        self.lexicon = Lexicon.load() if lexicon is None else lexicon
        if not isinstance(rules, Rules):
            rules = Rules.load(rules).in_language(self.lexicon.language)
        self.rules = rules.with_min_length(min_length)
        Scoring(self.rules).check_language(self.lexicon.language)
        self.engine = engine or default_engine()
        self._work_limit = work_limit
        self._format = self._format_of(None, False)
        self._engine = make_engine(self.engine, self.lexicon.text, self.rules, work_limit)

    def with_lexicon(self, lexicon: Lexicon, rules: Rules | None = None) -> "Solver":
        """A solver like this one, for other words, and perhaps other rules."""
        return Solver(lexicon, rules or self.rules, work_limit=self._work_limit, engine=self.engine)

    def solve(self, board: AnyBoard) -> Solution:
        """Every word on the board."""
        return self._engine.solve_one(given_board(board, self._format), self._format)

    def check(self, board: AnyBoard, word: str) -> WordCheck:
        """The word's best path and its points, or the first of its faults, in the order of `Fault`."""
        board = self._format.board(given_board(board, self._format))
        key = board.language.fold(word.strip())
        path = find_path(board, key, self.rules, engine=self.engine, work_limit=self._work_limit)
        return judge(board, word, path, self.lexicon.spelling(word) if key in self.lexicon else None, self.rules)

    def solve_many(
        self, boards: AnyBoards, threads: int = 1, *, size: Size | None = None, plain_q: bool = False
    ) -> Iterator[Solution]:
        """Each board's solution, in order and in constant memory. A bad board raises when its turn comes."""
        stream = stream_of(boards, self._format_of(size, plain_q))
        return self._solutions(stream, check_threads(threads))

    def score_many(
        self, boards: AnyBoards, threads: int = 1, *, size: Size | None = None, plain_q: bool = False
    ) -> list[int]:
        """Each board's score, in order. Plain text such as "catsdogs..." or "ca/ts" is the fastest input."""
        stream = stream_of(boards, self._format_of(size, plain_q))
        scores: list[int] = []

        def score_chunk(engine: Engine, chunk: tuple[GivenBoard, ...], stop_check: StopCheck) -> BatchScores:
            return engine.score_batch(chunk, stream.form, stop_check)

        with Runner(self._engine, threads) as runner:
            chunks = chunks_of(stream.boards, stream.length, runner.workers)
            for batch in runner.map(score_chunk, chunks):
                scores += batch.scores
                if batch.error:
                    raise _at_board(len(scores) + 1, batch.error)
        return scores

    def find_many(
        self, boards: AnyBoards, threads: int = 1, *, size: Size | None = None, plain_q: bool = False
    ) -> FoundWords:
        """Every board's words and score, as arrays of integers. A board's words are in no set order."""
        stream = stream_of(boards, self._format_of(size, plain_q))
        ids, word_counts, scores = array("i"), array("q"), array("q")

        def find_chunk(engine: Engine, chunk: tuple[GivenBoard, ...], stop_check: StopCheck) -> BatchWords:
            return engine.find_batch(chunk, stream.form, stop_check)

        with Runner(self._engine, threads) as runner:
            chunks = chunks_of(stream.boards, stream.length, runner.workers, _BOARDS_A_CHUNK)
            for batch in runner.map(find_chunk, chunks):
                scores += batch.scores
                if batch.error:
                    raise _at_board(len(scores) + 1, batch.error)
                ids.frombytes(batch.ids)
                word_counts += batch.word_counts
        return FoundWords(self._vocabulary, ids, self._engine.running_totals(word_counts), scores)

    @cached_property
    def _vocabulary(self) -> tuple[str, ...]:
        return vocabulary_of(self.lexicon.text)

    def score_batch(
        self,
        boards: AnyBoards,
        stop_check: StopCheck = never_stop,
        *,
        size: Size | None = None,
        plain_q: bool | None = None,
    ) -> BatchScores:
        """Each board's score and number of words, on this thread. A bad board ends the batch, and does not raise.

        With no `plain_q`, the language decides what a lone q is.
        """
        form = self._format_of(size, False)
        stream = stream_of(boards, form if plain_q is None else form._replace(plain_q=plain_q))
        return self._engine.score_batch(tuple(stream.boards), stream.form, stop_check)

    def score_rolls(
        self, indexes: range, stop_check: StopCheck = never_stop, *, dice: DiceSet, seed: int, size: Size | None = None
    ) -> RollTotals:
        """Totals over the boards that `dice.roll(seed, index=...)` gives for those indexes, on this thread."""
        if not indexes or indexes.start < 0 or indexes.step != 1:
            raise BoggleError(f"the indexes must be one or more in a row, from 0 up, not {indexes}")
        check_dice(dice)
        size, seed = check_size(size or dice.size), whole_number(seed, "the seed")
        dice = dice.folded(self.lexicon.language)
        if totals := self._engine.score_rolls(dice, size, seed, indexes, stop_check):
            return totals
        boards = (dice.roll(seed, size=size, index=index) for index in indexes)
        chunks = chunks_by_weight(boards, rough_cells, _CELLS_A_CHUNK)
        solutions = (each for chunk in chunks for each in self._engine.solve(chunk, self._format, stop_check))
        return _totals_of(solutions, indexes, self.lexicon)

    def _format_of(self, size: Size | None, plain_q: bool) -> BoardFormat:
        return format_in(self.lexicon.language, size, plain_q)._replace(adjacency=self.rules.adjacency)

    def _solutions(self, stream: BoardStream, threads: int) -> Iterator[Solution]:
        def solve_chunk(engine: Engine, chunk: tuple[GivenBoard, ...], stop_check: StopCheck) -> Iterator[Solution]:
            return engine.solve(chunk, stream.form, stop_check)

        solved = 0
        with Runner(self._engine, threads) as runner:
            for solutions in runner.map(solve_chunk, chunks_by_weight(stream.boards, rough_cells, _CELLS_A_CHUNK)):
                try:
                    for solution in solutions:
                        yield solution
                        solved += 1
                except BoggleError as error:
                    raise _at_board(solved + 1, error) from None

    def __reduce__(self) -> tuple[Callable[..., "Solver"], tuple[object, ...]]:
        """A solver pickles as its words and rules. The machine that loads it picks its own engine."""
        return partial(Solver, work_limit=self._work_limit), (self.lexicon, self.rules)


def _at_board(number: int, error: BoggleError) -> BoggleError:
    return type(error)(f"board {number}: {error}")


def find_path(
    board: Board, word: str, rules: Rules | None = None, *, engine: str | None = None, work_limit: int | None = None
) -> Path | None:
    """A path that spells the word, whether or not any list has it; with `rules`, the one that scores most.

    This is a search with a list of one.
    """
    key = board.language.fold(word)
    board = board.folded()
    may_be_there = is_word(key) if board.has_special_faces else set(key) <= set("".join(board.faces))
    if not key or "\n" in key or not may_be_there:
        return None
    # The lab allows any string on a face, and the kernel takes only letters.
    engine = (engine or default_engine()) if is_word(key) else "python"
    values = rules.letter_values if rules else {}
    any_length = changed(CLASSIC, min_length=1, adjacency=board.adjacency, letter_values=values)
    return make_engine(engine, WordText(key, key), any_length, work_limit).paths(board).get(key)


def _totals_of(solutions: Iterable[Solution], indexes: range, lexicon: Lexicon) -> RollTotals:
    """The totals of the solutions, which are those of the rolled boards with these indexes."""
    by_word: Counter[str] = Counter()
    scores = []
    empty = 0
    for solution in solutions:
        by_word.update(solution.words)
        scores.append(solution.score)
        empty += not solution.words
    counts = [by_word.get(word, 0) for word in lexicon]
    return RollTotals(dict(Counter(scores)), empty, indexes[scores.index(max(scores))], counts)
