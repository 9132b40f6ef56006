"""A board with all of its answers. A round needs nothing else, so it outlives any change to the word list."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from boggle.board import Board, Path
from boggle.errors import WorkLimitError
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
        """The board with the solver's words and rules, less what the family filter hides if `family`."""
        solution = solver.solve(board)
        if family:
            solution = family_friendly(solution)
        answers = []
        for word in solution.words:
            level = solver.lexicon.level(word) or COMMON_LEVEL  # in a list with no levels, every word is common
            answers.append(Answer(word, solution.points[word], solution.paths[word], level))
        return cls(solution.board, solver.rules, tuple(answers))

    @cached_property
    def _by_key(self) -> dict[str, Answer]:
        return {self.board.language.fold(answer.word): answer for answer in self.answers}

    def answer(self, word: str) -> Answer | None:
        """The answer that the word matches, whatever its case and folded accents, if there is one."""
        return self._by_key.get(self.board.language.fold(word.strip()))

    def length(self, word: str) -> int:
        """The word's letters, as the rules count them."""
        return len(self.board.language.fold(word))

    def check(self, word: str, min_length: int | None = None) -> WordCheck:
        """The word's path and points, or its fault. Raises WorkLimitError.

        A player's own `min_length` can refuse a word, but does not change its points.
        """
        rules = self.rules.with_min_length(min_length)
        answer = self.answer(word)
        if not answer:
            path = trace(self.board, word.strip(), work_limit=_TRACE_LIMIT)
            return judge(self.board, word, path, None, rules)
        check = judge(self.board, word, answer.path, answer.word, rules)
        return check if check.fault else check._replace(points=answer.points)

    def allowing(self, word: str) -> "Puzzle":
        """The same puzzle with one more word, which must be on the board. The word counts as rare."""
        points = self.rules.points(self.length(word))
        answer = Answer(word, points, self.check(word).path or (), level=BUNDLED["full"])
        return replace(self, answers=(*self.answers, answer))

    def from_length(self, min_length: int | None) -> "Puzzle":
        """The same puzzle without the answers that are shorter."""
        long_enough = (answer for answer in self.answers if self.length(answer.word) >= (min_length or 0))
        return replace(self, answers=tuple(long_enough))

    def path_so_far(self, typed: str) -> Path | None:
        """A path for a word that is still being typed, and so may stop part-way through a face, or None."""
        key = self.board.language.fold(typed)
        for ending in ["", *self._rests_of_faces(key)]:
            try:
                if path := trace(self.board, key + ending, work_limit=_TRACE_LIMIT):
                    return path
            except WorkLimitError:
                break
        return None

    def _rests_of_faces(self, key: str) -> list[str]:
        """What is left of each face that the key ends in the middle of, such as the u of Qu."""
        faces = set(self.board.folded().faces)
        return sorted({face[cut:] for face in faces for cut in range(1, len(face)) if key.endswith(face[:cut])})
