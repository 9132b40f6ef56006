"""A set of test boards, with the word list that goes with them."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from string import ascii_lowercase

from boggle.board import BLOCKED, Board, Size
from boggle.board.dice import DiceSet
from boggle.errors import BoggleError
from boggle.lexicon import Lexicon
from boggle.lexicon.family import is_offensive
from boggle.rules import Rules
from boggle.solver import Solver
from boggle.teaching.mistakes import MISTAKES
from boggle.teaching.reference_solver import ReferenceSolver, SearchSettings
from boggle.teaching.tracing import check_is_handouts_game, trace_of
from boggle.teaching.traps import TrapMaker

MAX_MIN_LENGTH = 12
MAX_CELLS_OF_ONE_SIZE = 400
_OTHER_WORDS = 1000  # that are on no board
_LARGE = 10, 10
_MOST_CLIMBING_STEPS = 100


@dataclass(frozen=True)
class Case:
    name: str
    board: Board
    before: Board | None = None  # a program that is an object solves this one first

    @property
    def is_square(self) -> bool:
        rows, cols = self.board.size
        return rows == cols


@dataclass(frozen=True)
class CaseSet:
    rules: Rules
    seed: int
    cases: list[Case]
    words: list[str]  # short, so that a program starts quickly; but it has every word of the whole list on these boards
    all_words: list[str]  # the whole list, for a contest
    made_up: tuple[str, ...] = ()  # words that were added to the list

    @property
    def untrapped(self) -> list[str]:
        """The mistakes that can have a trap, and have none here."""
        trapped = {kind_of(case.name) for case in self.cases}
        return [name for name, mistake in MISTAKES.items() if mistake.variants and name not in trapped]


def kind_of(name: str) -> str:
    """A case's name without its number. A trap's is the name of its mistake."""
    return name.rstrip("-0123456789")


def for_players_of_one_size(cases: list[Case]) -> list[Case]:
    """The lab's GUI makes a player for one size, so a board that it solves first must be of that size too."""

    def before(case: Case) -> Board | None:
        if case.before is None or case.before.size == case.board.size:
            return case.before
        others = (other.board for other in cases if other.name != "empty")
        return next((board for board in others if board.size == case.board.size and board != case.board), None)

    return [replace(case, before=before(case)) for case in cases]


def make_cases(
    lexicon: Lexicon, rules: Rules, dice: DiceSet, seed: int, family: bool = True, size: Size | None = None
) -> CaseSet:
    """The set that this seed always gives, with the smallest boards first. With a size, every board has it."""
    if size and math.prod(size) > MAX_CELLS_OF_ONE_SIZE:
        raise BoggleError(f"cases of one size may have up to {MAX_CELLS_OF_ONE_SIZE} cells, as 20x20 has")
    if rules.min_length > MAX_MIN_LENGTH:
        raise BoggleError(f"cases can be made for a minimum length of up to {MAX_MIN_LENGTH}")
    dice = dice.dealing(())  # a student's program gives only words, so bonuses would change nothing
    check_is_handouts_game(rules, dice.rolls_special_faces)
    chance = Random(seed)
    keys = lexicon.sorted_keys
    listed = [word for word in keys if not is_offensive(word, lexicon.language)] if family else keys
    maker = TrapMaker(ReferenceSolver(listed, rules.min_length), chance, size)
    traps = [Case(*trap) for trap in maker.traps()]
    whole = ReferenceSolver(sorted({*listed, *maker.added_words}), rules.min_length)
    others = _other_boards(whole, Solver(lexicon, rules), dice.folded(lexicon.language), maker, chance, size)
    cases = _numbered(sorted([*traps, *others], key=lambda case: len(case.board.faces)))
    words = {word for case in cases for word in _words_that_matter(whole, case)}
    words.update(chance.sample(whole.words, min(_OTHER_WORDS, len(whole.words))), maker.added_words)
    return CaseSet(rules, seed, cases, sorted(words), whole.words, tuple(sorted(maker.added_words.difference(listed))))


def _other_boards(
    reference: ReferenceSolver, solver: Solver, dice: DiceSet, maker: TrapMaker, chance: Random, only_size: Size | None
) -> Iterator[Case]:
    def rolled(size: Size | None) -> Board:
        board = dice.roll(chance.getrandbits(32), size=size)
        faces = [maker.any_face() if face == BLOCKED else face for face in board.faces]  # the protocol has none
        return Board.from_faces(faces, board.size[1])

    for _ in range(3):
        yield Case("ordinary", rolled(only_size))
    for size in (4, 4), (5, 5):
        yield Case("dense", _enriched(rolled(only_size or size), solver, maker, chance))
    if not only_size:
        yield Case("large", rolled(_LARGE))
    for rows, cols in [only_size] if only_size else [(1, 1), (3, 3)]:
        one_letter = (Board([[letter] * cols] * rows) for letter in ascii_lowercase[::-1])
        if empty := next((board for board in one_letter if not reference.answers(board)), None):
            yield Case("empty", empty)
    if solver.rules.name.startswith("lab"):  # which asks for any string on a face
        word = max(reference.answers(rolled((4, 4))), key=len, default="abcdef")
        rows, cols = only_size or (2, 2)
        # On a board of any shape, the first three cells touch in turn.
        faces = [word[:3], word[3:5] or "ed", word[5:] or "ing", *(maker.any_face() for _ in range(rows * cols - 3))]
        yield Case("long-faces", Board.from_faces(faces[: rows * cols], cols))


def _enriched(board: Board, solver: Solver, maker: TrapMaker, chance: Random) -> Board:
    """The board after a short climb towards a higher score."""
    language = solver.lexicon.language
    for _ in range(min(len(board.faces), _MOST_CLIMBING_STEPS)):
        tries = [board]
        for _ in range(20):
            faces = list(board.faces)
            faces[chance.randrange(len(faces))] = maker.any_face()
            tries.append(Board.from_faces(faces, board.size[1], language))
        scores = solver.score_many(tries)
        board = tries[scores.index(max(scores))]
    return Board(board.rows)


def _numbered(cases: list[Case]) -> list[Case]:
    """The same cases, with a number after each name that several have."""
    totals = Counter(case.name for case in cases)
    so_far: Counter[str] = Counter()
    named = []
    for case in cases:
        so_far[case.name] += 1
        name = f"{case.name}-{so_far[case.name]}" if totals[case.name] > 1 else case.name
        named.append(Case(name, case.board, case.before))
    return named


def _words_that_matter(reference: ReferenceSolver, case: Case) -> Iterator[str]:
    """The board's words, short ones too; and on a trap, those that its mistake would wrongly find."""
    searches = [SearchSettings(shorter_by=reference.min_length)]
    if kind_of(case.name) in ("wraps-edges", "reuses-dice", "qu-as-q"):
        searches += MISTAKES[kind_of(case.name)].variants
    if (
        kind_of(case.name) == "never-unmarks"
    ):  # which dice it leaves marked depends on the dead ends, so those are kept too
        for kind, _, prefix in trace_of(reference, case.board).with_paths():
            if kind == "enter":
                yield reference.words[bisect_left(reference.words, prefix)]
    for board in filter(None, (case.board, case.before)):
        for settings in searches:
            yield from reference.answers(board, settings)
