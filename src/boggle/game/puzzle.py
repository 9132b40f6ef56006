"""A board with all of its answers. A round needs nothing else, so it outlives any change to the word list."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from boggle.board import Board, Path
from boggle.errors import WorkLimitError
from boggle.lexicon import BUNDLED, COMMON_LEVEL, Lexicon, as_given_among
from boggle.lexicon.family import is_offensive
from boggle.rules import Rules
from boggle.solver import Fault, Solution, Solver, WordCheck, family_friendly, judge, trace

# Far above any real word's needs, and low enough that a verdict on a repetitive board comes at once.
_TRACE_LIMIT = 2_000_000


@dataclass(frozen=True)
class Answer:
    """A word of the board. Its path tells it from the others, so it is the same answer in any of its spellings."""

    word: str = field(compare=False)  # as it is shown
    points: int
    path: Path
    level: int  # how rare the word is, from 10 to 80
    spellings: tuple[str, ...] = ()  # all that the list has, if several fold together

    @property
    def common(self) -> bool:
        return self.level <= COMMON_LEVEL


@dataclass(frozen=True)
class HouseWords:
    """What a player has added to a list, and banned from it."""

    added: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()


NO_HOUSE_WORDS = HouseWords()


@dataclass(frozen=True)
class Puzzle:
    board: Board
    rules: Rules
    answers: tuple[Answer, ...] = field(repr=False)
    family: bool = True  # whether the family filter has been at the answers
    house: HouseWords | None = None  # those that bear on this board; None in a puzzle from before they were stored

    @classmethod
    def solved(cls, solver: Solver, board: Board, family: bool = True, house: HouseWords = NO_HOUSE_WORDS) -> "Puzzle":
        """The board with the solver's words and rules, less what the family filter hides if `family`.

        House words are searched for apart, so that every player can share one solver for the list itself.
        """
        language = solver.lexicon.language
        answers = _answers_by_key(solver, board, family)
        added = {}
        if house.added:
            own_solver = Solver(Lexicon(house.added, language=language), solver.rules, work_limit=_TRACE_LIMIT)
            added = _answers_by_key(own_solver, board, family)
        for key, own in added.items():
            answers[key] = _also_spelt(answers[key], own.word) if key in answers else own
        banned = []
        for word in house.banned:
            if answers.pop(language.fold(word), None):
                banned.append(word)
        bearing = HouseWords(tuple(own.word for own in added.values()), tuple(banned))
        in_order = sorted(answers.values(), key=lambda answer: answer.word)
        return cls(
            board.in_language(language).under(solver.rules.adjacency), solver.rules, tuple(in_order), family, bearing
        )

    @cached_property
    def _by_key(self) -> dict[str, Answer]:
        return {self.board.language.fold(answer.word): answer for answer in self.answers}

    def answer(self, word: str) -> Answer | None:
        """The answer that the word matches in any case or folded accents, spelt as given if the list allows."""
        language = self.board.language
        answer = self._by_key.get(language.fold(word.strip()))
        if answer and answer.spellings:
            return replace(answer, word=as_given_among(answer.spellings, language.lower(word.strip())))
        return answer

    def hides(self, word: str) -> bool:
        """Whether the family filter keeps the word from the answers, whatever the list says."""
        return self.family and is_offensive(word, self.board.language)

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
            check = judge(self.board, word, path, None, rules)
            is_hidden = check.fault is Fault.NOT_IN_LIST and self.hides(check.word)
            return check._replace(reason="left out by the family filter") if is_hidden else check
        check = judge(self.board, word, answer.path, answer.word, rules)
        return check if check.fault else check._replace(points=answer.points)

    def allowing(self, word: str) -> "Puzzle":
        """The same puzzle with one more word, which must be on the board. The word counts as rare."""
        points = self.rules.points(self.length(word))
        answer = Answer(word, points, self.check(word).path or (), level=BUNDLED["full"])
        return replace(self, answers=(*self.answers, answer))

    def spelt_as(self, given: Iterable[str]) -> "Puzzle":
        """The same puzzle, with these words spelt as they were given where the list allows."""
        respelt = {answer: answer for answer in map(self.answer, given) if answer}
        return replace(self, answers=tuple(respelt.get(answer, answer) for answer in self.answers))

    def solution(self) -> Solution:
        """The answers as a solver gives them."""
        points = {answer.word: answer.points for answer in self.answers}
        paths = {answer.word: answer.path for answer in self.answers}
        return Solution(self.board, sum(points.values()), sorted(points), points, paths)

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


def _answers_by_key(solver: Solver, board: Board, family: bool) -> dict[str, Answer]:
    solution = solver.solve(board)
    if family:
        solution = family_friendly(solution)
    lexicon = solver.lexicon
    answers = {}
    for word in solution.words:
        key = lexicon.language.fold(word)
        level = lexicon.level(word) or COMMON_LEVEL  # in a list with no levels, every word is common
        spellings = lexicon.text.rivals_by_key.get(key, ())
        answers[key] = Answer(word, solution.points[word], solution.paths[word], level, spellings)
    return answers


def _also_spelt(answer: Answer, spelling: str) -> Answer:
    """The answer, shown in this spelling."""
    spellings = tuple(dict.fromkeys([spelling, *(answer.spellings or [answer.word])]))
    return replace(answer, word=spelling, spellings=spellings if len(spellings) > 1 else ())
