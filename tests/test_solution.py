"""A Solution makes its points and paths late, and must behave as a plain named tuple all the same."""

import copy
import gc
import json
import pickle

import pytest

from boggle import Board, Lexicon, Solution, Solver

BOARD, WORDS = Board.parse("ca/ts"), ["cat", "cats"]
POINTS, PATHS = {"cat": 1, "cats": 1}, {"cat": (0, 1, 2), "cats": (0, 1, 2, 3)}
FIELDS = (BOARD, 2, WORDS, POINTS, PATHS)


@pytest.fixture
def solve(engine):
    """Gives a solution of which nothing has been asked yet."""
    return lambda: Solver(Lexicon(["cats", "cat", "dog"]), engine=engine).solve("cats")


def by_unpacking(solution):
    board, score, words, points, paths = solution
    return board, score, words, points, paths


def by_matching(solution):
    match solution:
        case Solution(board, score, words, points, paths):
            return board, score, words, points, paths


WAYS_IN = {
    "names": lambda s: (s.board, s.score, s.words, s.points, s.paths),
    "unpacking": by_unpacking,
    "matching": by_matching,
    "tuple": tuple,
    "star": lambda s: (lambda *fields: fields)(*s),
    "indexes": lambda s: [s[0], s[1], s[2], s[-2], s[-1]],
    "slices": lambda s: s[:2] + s[2:],
    "reversed": lambda s: list(reversed(s))[::-1],
    "adding": lambda s: s.__add__(()),
    "being added": lambda s: (("first",) + s)[1:],  # noqa: RUF005
    "repeating": lambda s: (s * 2)[:5],
    "being repeated": lambda s: (2 * s)[5:],
    "asdict": lambda s: list(s._asdict().values()),
    "replace": lambda s: tuple.__iter__(s._replace(score=2)),
    "copy": lambda s: tuple.__iter__(copy.copy(s)),
    "deepcopy": lambda s: tuple.__iter__(copy.deepcopy(s)),
    "pickle": lambda s: tuple.__iter__(pickle.loads(pickle.dumps(s))),
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_every_way_in_gives_real_dicts(solve, way):
    fields = tuple(WAYS_IN[way](solve()))
    assert fields == FIELDS
    assert [type(field) for field in fields] == [Board, int, list, dict, dict]


def test_it_compares_as_a_tuple(solve):
    assert isinstance(solve(), tuple)
    assert solve() == solve() == FIELDS == solve() == Solution(*FIELDS)
    assert solve() != (*FIELDS[:4], {})
    assert (BOARD, 1) < solve() <= solve() < (BOARD, 3)
    assert (PATHS in solve(), solve().index(PATHS), solve().count(POINTS), len(solve())) == (True, 4, 1, 5)
    with pytest.raises(TypeError, match="unhashable"):
        hash(solve())


def test_it_prints_as_a_named_tuple(solve):
    assert repr(solve()) == "Solution(board={!r}, score={}, words={}, points={}, paths={})".format(*FIELDS)
    assert "%s %s %s %s %s" % solve() == " ".join(map(str, FIELDS))  # noqa: UP031
    assert json.loads(json.dumps(solve(), default=str))[3] == POINTS


def test_its_fields_are_its_own(solve):
    solution = solve()
    solution.words.clear()
    solution.points["cat"] = 5
    assert (solution.points, solution.paths) == ({"cat": 5, "cats": 1}, PATHS)
    assert solution.paths is solution[4]
    with pytest.raises(AttributeError):
        solution.paths = {}


def test_it_outlives_its_solver(solve):
    solution = solve()
    gc.collect()
    assert solution.paths == PATHS
