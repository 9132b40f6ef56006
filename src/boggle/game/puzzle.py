"""A board with all of its answers. A round needs nothing else, so it outlives any change to the word list."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from boggle.board import Board, Path
from boggle.lexicon import BUNDLED, COMMON_LEVEL
from boggle.rules import Rules
from boggle.solver import Solver, WordCheck, family_friendly, judge, trace

# Far above any real word's needs, and low enough that a verdict on a repetitive board comes at once.
_TRACE_LIMIT = 2_000_000


@dataclass(frozen=True)
class Answer:
    word: str
    points: int
    path: Path
    level: int  # how rare the word is, from 10 to 80

    @property
    def common(self) -> bool:
        return self.level <= COMMON_LEVEL


@dataclass(frozen=True)
class Puzzle:
    board: Board
    rules: Rules
    answers: tuple[Answer, ...] = field(repr=False)

    @classmethod
    def solved(cls, solver: Solver, board: Board, family: bool = True) -> "Puzzle":
        """In a list with no levels, every word counts as common."""
        found = family_friendly(solver.solve(board)) if family else solver.solve(board)
        answers = (
            Answer(word, found.points[word], found.paths[word], solver.lexicon.level(word) or COMMON_LEVEL)
            for word in found.words
        )
        return cls(found.board, solver.rules, tuple(answers))

    @cached_property
    def _by_key(self) -> dict[str, Answer]:
        return {self.board.language.fold(answer.word): answer for answer in self.answers}

    def answer(self, word: str) -> Answer | None:
        return self._by_key.get(self.board.language.fold(word.strip()))

    def length(self, word: str) -> int:
        return len(self.board.language.fold(word))

    def check(self, word: str, min_length: int | None = None) -> WordCheck:
        """A player's own `min_length` can refuse a word, but does not change its points."""
        answer = self.answer(word)
        path = answer.path if answer else trace(self.board, word.strip(), work_limit=_TRACE_LIMIT)
        check = judge(self.board, word, path, answer.word if answer else None, self.rules.with_min_length(min_length))
        return check._replace(points=answer.points) if answer and not check.fault else check

    def allowing(self, word: str) -> "Puzzle":
        """With one more word, which must be on the board."""
        answer = Answer(word, self.rules.points(self.length(word)), self.check(word).path or (), BUNDLED["full"])
        return replace(self, answers=(*self.answers, answer))

    def from_length(self, min_length: int | None) -> "Puzzle":
        """Without the answers that are shorter."""
        return replace(self, answers=tuple(a for a in self.answers if self.length(a.word) >= (min_length or 0)))

    def path_so_far(self, typed: str) -> Path | None:
        """A path for a word that is still being typed, and so may stop part-way through a face."""
        key = self.board.language.fold(typed)
        endings = {
            face[n:] for face in self.board.folded().faces for n in range(1, len(face)) if key.endswith(face[:n])
        }
        paths = (trace(self.board, key + ending, work_limit=_TRACE_LIMIT) for ending in ["", *sorted(endings)])
        return next(filter(None, paths), None)
