"""A Solution makes its points and paths late."""

import copy
import gc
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


@pytest.mark.parametrize("way", [lambda same: same, copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))])
def test_it_and_its_copies_have_real_dicts(solve, way):
    solution = way(solve())
    fields = solution.board, solution.score, solution.words, solution.points, solution.paths
    assert fields == FIELDS
    assert [type(field) for field in fields] == [Board, int, list, dict, dict]


def test_it_compares_and_prints_by_its_fields(solve):
    assert solve() == solve() == Solution(*FIELDS) != Solution(*FIELDS[:4], {})
    assert repr(solve()) == "Solution(board={!r}, score={}, words={}, points={}, paths={})".format(*FIELDS)


def test_its_fields_are_its_own(solve):
    solution = solve()
    solution.words.clear()
    solution.points["cat"] = 5
    assert (solution.points, solution.paths) == ({"cat": 5, "cats": 1}, PATHS)
    assert solution.paths is solution.paths
    with pytest.raises(AttributeError):
        solution.paths = {}


def test_it_outlives_its_solver(solve):
    solution = solve()
    gc.collect()
    assert solution.paths == PATHS
