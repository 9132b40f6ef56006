"""Solve one board, check one word, or score a great many boards."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from boggle.board import Board, Path, Size
from boggle.dice import DiceSet
from boggle.errors import BoggleError
from boggle.lexicon import Lexicon
from boggle.rules import Rules
from boggle.solver.checking import WordCheck, judge
from boggle.solver.chunks import Runner, chunks_of
from boggle.solver.engine import Checkpoint, Reading, Survey, Tallies, reading_in
from boggle.solver.engines import default_engine, make_engine
from boggle.text import is_word

MAX_WORK_LIMIT = 10**18


class Solution(NamedTuple):
    """Every word on a board. `words` is sorted; `points` and `paths` are keyed by word."""

    board: Board
    score: int
    words: list[str]
    points: dict[str, int]
    paths: dict[str, Path]

    def by_length(self) -> dict[int, list[str]]:
        """The words by their number of letters, the shortest first. Letters are counted folded: in German, ß is two."""
        groups: dict[int, list[str]] = {}
        lengths = map(len, self.board.language.fold(" ".join(self.words)).split())
        for word, length in zip(self.words, lengths, strict=True):
            groups.setdefault(length, []).append(word)
        return dict(sorted(groups.items()))

    def to_json(self) -> dict[str, object]:
        """What `boggle solve --json` prints."""
        words = [{"word": word, "points": self.points[word], "path": list(self.paths[word])} for word in self.words]
        return {"board": self.board.rows, "score": self.score, "words": words}


class Solver:
    """A word list and rules, ready to search. Make it once; any number of threads may share it."""

    def __init__(
        self,
        lexicon: Lexicon | None = None,
        rules: Rules | str = "classic",
        *,
        min_length: int | None = None,
        work_limit: int | None = None,
        engine: str | None = None,
    ) -> None:
        """`work_limit` is the most search steps for one board; past it, WorkLimitError is raised."""
        if work_limit is not None and not 1 <= work_limit <= MAX_WORK_LIMIT:
            raise BoggleError(f"the work limit must be from 1 to {MAX_WORK_LIMIT:,}, not {work_limit}")
        if lexicon is not None and not isinstance(lexicon, Lexicon):
            raise TypeError("Solver takes a Lexicon; use Lexicon(words) or Lexicon.load(file)")
        self.lexicon = Lexicon.load() if lexicon is None else lexicon
        self.rules = (Rules.named(rules) if isinstance(rules, str) else rules).with_min_length(min_length)
        self.engine = engine or default_engine()
        self._work_limit = work_limit
        self._engine = make_engine(self.engine, self.lexicon._text, self.rules, work_limit)

    def solve(self, board: Board | str) -> Solution:
        board = reading_in(self.lexicon.language).board(board)
        found = sorted(
            (self.lexicon._spelling(key), key, path) for key, path in self._engine.find(board._folded()).items()
        )
        paths = {word: path for word, _, path in found}
        points = {word: self.rules.points(len(key)) for word, key, _ in found}
        return Solution(board, sum(points.values()), list(paths), points, paths)

    def check(self, board: Board | str, word: str) -> WordCheck:
        """The word's path and points, or the first of its faults, in the order of `Fault`."""
        board = reading_in(self.lexicon.language).board(board)
        key = board.language.fold(word.strip())
        path = trace(board, key, engine=self.engine, work_limit=self._work_limit)
        return judge(board, word, path, self.lexicon._spelling(key) if key in self.lexicon else None, self.rules)

    def score_many(
        self, boards: Iterable[Board | str], threads: int = 1, *, size: Size | None = None, plain_q: bool = False
    ) -> list[int]:
        """Each board's score, in order. Plain text such as "catsdogs..." or "ca/ts" is the fastest input."""
        if isinstance(boards, str):
            raise TypeError("score_many takes a collection of boards, not one string")
        scores: list[int] = []
        work = partial(tally, reading=reading_in(self.lexicon.language, size, plain_q))
        with Runner(self, threads) as runner:
            for tallies in runner.map(work, chunks_of(boards, threads)):
                scores += tallies.scores
                if tallies.error:
                    raise type(tallies.error)(f"board {len(scores) + 1}: {tallies.error}")
        return scores

    def __reduce__(self) -> tuple[Callable[..., "Solver"], tuple[object, ...]]:
        """A solver pickles as its words and rules. The machine that loads it picks its own engine."""
        return partial(Solver, work_limit=self._work_limit), (self.lexicon, self.rules)


def tally(solver: Solver, boards: tuple[Board | str, ...], checkpoint: Checkpoint, reading: Reading) -> Tallies:
    """Scores and word counts for one chunk of a run."""
    return solver._engine.tally(boards, reading, checkpoint)


def survey(solver: Solver, indexes: range, checkpoint: Checkpoint, dice: DiceSet, size: Size, seed: int) -> Survey:
    """Roll and score one chunk of a seed's series of boards."""
    return solver._engine.survey(dice._folded(solver.lexicon.language), size, seed, indexes, checkpoint)


def trace(board: Board, word: str, *, engine: str | None = None, work_limit: int | None = None) -> Path | None:
    """A path that spells the word, whether or not any list has it. This is a search with a list of one."""
    key, board = board.language.fold(word), board._folded()
    if not key or "\n" in key or not set(key) <= set("".join(board.faces)):
        return None
    # The lab allows any string on a face, and the kernel takes only letters.
    engine = (engine or default_engine()) if is_word(key) else "python"
    return make_engine(engine, key, Rules.named(min_length=1), work_limit).find(board).get(key)
