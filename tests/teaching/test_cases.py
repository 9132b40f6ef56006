"""Test boards, and the naming of mistakes. The students' solvers run in this process."""

import functools
import json
import sys
from collections import Counter

import pytest

from boggle import Board, BoggleError, DiceSet, Lexicon, Rules, Solver
from boggle.teaching.case_files import read_cases, write_cases
from boggle.teaching.cases import make_cases
from boggle.teaching.diagnosis import Diagnoser
from boggle.teaching.grader.marking import mark
from boggle.teaching.grader.programs import Outcome, Program
from boggle.teaching.mistakes import MISTAKES
from boggle.teaching.reference_solver import ReferenceSolver
from boggle.teaching.traps import Trap, catches
from tests.support import assert_legal, assert_refused, boggle, shared
from tests.teaching.grading import RUN
from tests.teaching.solvers import PYTHON_MISTAKES, source

WRONG_SOLVERS = [
    pytest.param(mistake, changes, id=f"{mistake}-{number}")
    for mistake, ways in PYTHON_MISTAKES.items()
    for number, changes in enumerate(ways)
]


@functools.cache
def cases_from(seed, words="common", rules="classic", min_length=None, size=None):
    lexicon = Lexicon.load(words) if isinstance(words, str) else Lexicon(words)
    return make_cases(lexicon, Rules.named(rules, min_length=min_length), DiceSet.load("new"), seed, size=size)


@functools.cache
def diagnoser(seed=1, size=None):
    return Diagnoser(ReferenceSolver(cases_from(seed, size=size).words, 3))


class InProcess(Program):
    def __init__(self, changes, seed=1, size=None, only_squares=False):
        super().__init__(None, cases_from(seed, size=size), 0)
        self.only_squares = only_squares
        self.module = {}
        exec(source("solver.py", *changes), self.module)
        self.words = set(self.case_set.words)
        self.prefixes = self.module["prefixes_of"](self.words)

    def cases(self):
        cases = [case for case in self.case_set.cases if case.name != "large"]
        return [case for case in cases if not self.only_squares or len(set(case.board.size)) == 1]

    def solve(self, case, is_race=False):
        try:
            words = self.module["solve"](case.board.rows, self.words, self.prefixes)
            return Outcome(case, "finished", 0, words=Counter(words))
        except IndexError:
            return Outcome(case, "crash", 0, "IndexError")


def test_a_right_solver_passes():
    marks = mark("", InProcess([]), diagnoser())
    assert (marks.is_right, marks.mistakes, marks.notes) == (True, [], [])


@pytest.mark.parametrize(("mistake", "changes"), WRONG_SOLVERS)
@pytest.mark.slow
def test_a_mistake_is_caught_by_its_trap_named_and_shown(mistake, changes):
    program = InProcess(changes)
    marks = mark("", program, diagnoser())
    assert marks.mistakes == [mistake]
    assert mistake == "other" or any(result.problem for result in marks.results if result.name.startswith(mistake))
    (example,) = marks.examples
    assert sum(map(len, example.board)) <= (25 if mistake == "length-cap" else 9)
    if example.word:
        given = program.module["solve"](example.board, program.words, program.prefixes)
        assert (example.word in given) == ("it gives" in example.text)
    if "it misses" in example.text:
        assert_legal(Board(example.board), example.word, example.path)


SETS = {"mixed": (None, False), "squares": (None, True), "4x4": ((4, 4), False)}


def named(changes, seed, kind):
    size, only_squares = SETS[kind]
    return mark("", InProcess(changes, seed, size, only_squares), diagnoser(seed, size)).mistakes


@pytest.mark.parametrize("kind", SETS)
@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3))])
@pytest.mark.parametrize("mistake", ["misses-full-board", "checks-late", "length-cap"])
def test_mistakes_that_overlap_are_told_apart_for_any_seed(mistake, seed, kind):
    for changes in PYTHON_MISTAKES[mistake]:
        is_harmless = kind == "4x4" and "dice > 16" in changes[1]
        assert named(changes, seed, kind) == ([] if is_harmless else [mistake]), changes


@pytest.mark.parametrize(("mistake", "changes"), WRONG_SOLVERS)
@pytest.mark.slow
def test_4x4_cases_name_each_mistake_that_can_show(mistake, changes):
    is_harmless = mistake == "assumes-square" or "dice > 16" in changes[1]
    assert named(changes, 2, "4x4") == ([] if is_harmless else [mistake])


@pytest.mark.parametrize(
    ("size", "untrapped"),
    [
        ((2, 2), ["length-cap", "assumes-square"]),
        ((3, 3), ["assumes-square"]),
        ((4, 4), ["assumes-square"]),
        ((5, 5), ["assumes-square"]),
        ((3, 4), []),
        ((1, 8), ["no-diagonals"]),
        ((10, 10), ["misses-full-board", "assumes-square"]),
    ],
    ids=str,
)
@pytest.mark.slow
def test_cases_of_one_size_have_every_trap_that_fits(size, untrapped, tmp_path):
    cases = cases_from(2, rules="lab", min_length=3, size=size)
    assert {board.size for case in cases.cases for board in (case.board, case.before) if board} == {size}
    assert {"ordinary-1", "dense-1", "empty", "long-faces"} < {case.name for case in cases.cases}
    assert cases.untrapped == untrapped
    reference = ReferenceSolver(cases.words, 3)
    for name, mistake in MISTAKES.items():
        for case in cases.cases:
            if case.name.startswith(name):
                trap = Trap(name, case.board, case.before)
                assert any(catches(reference, trap, variant) for variant in mistake.variants), case
    write_cases(tmp_path, cases)
    assert set(read_cases(tmp_path).cases) == set(cases.cases)


@pytest.mark.slow
def test_a_solver_for_4x4_alone_passes_cases_of_that_size(tmp_path):
    made = boggle("cases", tmp_path, "--size", "4x4", "--words", "common")
    assert "no trap for these mistakes fits 4x4: assumes-square\n" in made.stderr
    submission = shared("cases/submissions/four-by-four")
    run = f"{sys.executable} {{submission}} {{board}} {{words}}"
    (marks,) = json.loads(boggle("grade", submission, "--run", run, "--cases", tmp_path, "--json").stdout)[
        "submissions"
    ]
    assert (marks["passed"], marks["mistakes"]) == (len(read_cases(tmp_path).cases), [])


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_solver_that_reads_any_board_as_4x4_is_named_for_that(write, seed):
    reading = "faces = board_file.read().split()[2:] + [''] * 16; board = [faces[at : at + 4] for at in (0, 4, 8, 12)]"
    solver = write(source("solver.py", "board = [line.split() for line in board_file][1:]", reading), "a.py")
    result = boggle("grade", solver, "--run", RUN, "--words", "common", "--seed", seed, "--json")
    assert json.loads(result.stdout)["submissions"][0]["mistakes"] == ["assumes-4x4"]


def test_a_size_that_is_too_large_is_refused(tmp_path):
    assert_refused(boggle("cases", tmp_path / "new", "--size", "21x20", "--words", "common"), "up to 400 cells")
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    "mistakes",
    [
        ("qu-as-q", "no-minimum"),
        ("no-diagonals", "duplicates"),
        ("wraps-edges", "length-cap", "stops-at-word"),
        ("assumes-square", "reuses-dice"),
        ("never-unmarks", "no-minimum"),
        ("checks-late", "length-cap"),
        ("misses-full-board", "qu-as-q"),
    ],
)
def test_several_mistakes_are_all_named(mistakes):
    changes = [text for mistake in mistakes for text in PYTHON_MISTAKES[mistake][0]]
    assert sorted(mark("", InProcess(changes), diagnoser()).mistakes) == sorted(mistakes)


@pytest.mark.parametrize(
    "cases",
    [
        lambda: cases_from(1),
        lambda: cases_from(2, ("cat", "dog"), "big"),
        lambda: cases_from(3, ("кот", "ток", "кто", "тот"), "lab", 2),
        lambda: cases_from(4, ("a",), "classic", 1),
        lambda: cases_from(5, ("a",), "super", 12),
    ],
    ids=["common", "tiny-list", "cyrillic", "minimum-1", "minimum-12"],
)
@pytest.mark.slow
def test_every_mistake_has_a_trap_for_any_list_and_rules(cases, tmp_path):
    cases = cases()
    reference = ReferenceSolver(cases.words, cases.rules.min_length)
    impossible = {"no-minimum", "length-in-dice"} if reference.min_length == 1 else set()
    for name in MISTAKES.keys() - impossible:
        traps = [Trap(name, case.board, case.before) for case in cases.cases if case.name.startswith(name)]
        for variant in MISTAKES[name].variants[: 1 if name == "length-cap" else None]:
            assert any(catches(reference, trap, variant) for trap in traps), variant
    write_cases(tmp_path, cases)
    assert set(read_cases(tmp_path).cases) == set(cases.cases)


def test_the_command_writes_true_keys_that_follow_the_seed(tmp_path):
    assert "The seed is 1" in boggle("cases", tmp_path, "--seed", 1, "--words", "common").stdout
    cases = read_cases(tmp_path)
    assert set(cases.cases) == set(cases_from(1).cases)
    assert {"ordinary", "dense", "large", "empty"} < {case.name.partition("-")[0] for case in cases.cases}
    solvers = [Solver(Lexicon.load(tmp_path / name)) for name in ("words.txt", "all-words.txt")]
    for case in cases.cases:
        key = (tmp_path / f"keys/{case.name}.txt").read_text().split()
        assert [solver.solve(case.board).words for solver in solvers] == [key, key]
    assert min(map(len, cases.words)) < 3
    assert_refused(boggle("cases", tmp_path, "--words", tmp_path / "keys/dense-1.txt"), "not an empty folder")


def test_another_seed_gives_other_traps():
    first, second = ({case.board for case in cases_from(seed, ("cat", "dog"), "big").cases} for seed in (2, 3))
    assert len(first & second) == 2  # the empty boards


def test_a_teacher_may_add_a_board_but_not_a_wrong_key(tmp_path):
    write_cases(tmp_path, cases_from(2, ("cat", "dog"), "big"))
    (tmp_path / "boards/mine.txt").write_text("\ufeffC,A\r\nT,S\r\n", encoding="utf-8")
    assert "ca/ts" in [str(case.board) for case in read_cases(tmp_path).cases]
    (tmp_path / "keys/mine.txt").write_text("cast")
    with pytest.raises(BoggleError, match=r"mine\.txt disagrees with its board and words.txt about 'cast'"):
        read_cases(tmp_path)
