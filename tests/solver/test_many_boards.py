"""solve_many and find_many, and the forms in which they and score_many take boards."""

import itertools
import random
import subprocess
import sys

import numpy as np
import pytest

from boggle import Board, BoardError, BoggleError, DiceSet, Lexicon, Solver, WorkLimitError
from tests.solver.test_solver import HOPELESS_BOARD, HOPELESS_WORD

WORDS = ["cat", "cats", "quit", "quite", "quu", "qat", "the", "then", "été", "dog"]
TEXTS = ["cat/sxx", "qit/xex", "dx./ogx"]
ROWS = [[list(row) for row in text.split("/")] for text in TEXTS]


@pytest.fixture
def solver(engine):
    return Solver(Lexicon(WORDS), engine=engine)


def assert_read_as(solver, make_boards, texts, **options):
    expected = [solver.solve(Board.parse(text)) for text in texts]
    assert all(solution.words for solution in expected)
    assert list(solver.solve_many(make_boards(), **options)) == expected
    assert solver.score_many(make_boards(), **options) == [solution.score for solution in expected]
    assert_found(solver.find_many(make_boards(), **options), expected)


def assert_found(found, solutions):
    words = [
        sorted(found.vocabulary[at] for at in found.ids[start:end]) for start, end in itertools.pairwise(found.starts)
    ]
    assert words == [solution.words for solution in solutions]
    assert (list(found.scores), found.starts[-1]) == ([solution.score for solution in solutions], len(found.ids))


FORMS = {
    "text": lambda: TEXTS,
    "lines of a file": lambda: (f"{text}\r\n" for text in TEXTS),
    "bytes": lambda: [text.encode() for text in TEXTS],
    "one bytes": lambda: "\ufeff{}\r\n\r\n{}\r\n{}\r\n".format(*TEXTS).encode(),
    "one bytearray": lambda: bytearray("\n".join(TEXTS).encode()),
    "nested lists": lambda: ROWS,
    "nested tuples": lambda: tuple(tuple(map(tuple, rows)) for rows in ROWS),
    "rows as strings": lambda: [text.split("/") for text in TEXTS],
    "capitals": lambda: [[[face.upper() for face in row] for row in rows] for rows in ROWS],
    "Qu spelt out": lambda: [[[face.replace("q", "Qu") for face in row] for row in rows] for rows in ROWS],
    "a mixture": lambda: [Board.parse(TEXTS[0]), ROWS[1], TEXTS[2].encode()],
    "U1": lambda: np.array(ROWS),
    "big-endian U1": lambda: np.array(ROWS, ">U1"),
    "U2": lambda: np.char.replace(np.array(ROWS, "U2"), "q", "qu"),
    "S1": lambda: np.array(ROWS, "S1"),
    "S2": lambda: np.array(ROWS, "S2"),
    "uint8": lambda: np.array(ROWS, "S1").view(np.uint8),
    "objects": lambda: np.array(ROWS, object),
    "Fortran order": lambda: np.asfortranarray(ROWS),
    "a view with steps": lambda: np.array(ROWS).repeat(2, axis=2)[:, :, ::2],
    "an array each": lambda: list(np.array(ROWS, "S1").view(np.uint8)),
    "an array of text": lambda: np.array(TEXTS),
    "an array of bytes": lambda: np.array(TEXTS, "S"),
    "a memoryview": lambda: memoryview("".join(TEXTS).replace("/", "").encode()).cast("B", (3, 2, 3)),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.slow
def test_every_form_gives_the_same_boards(solver, form):
    assert_read_as(solver, FORMS[form], TEXTS)


@pytest.mark.parametrize(
    "make_boards",
    [
        lambda: np.array(ROWS).reshape(3, 6),
        lambda: np.array(ROWS).reshape(3, 6).tolist(),
        lambda: np.array(ROWS, "S1").tobytes(),
        lambda: np.array(ROWS),
    ],
)
def test_flat_forms_take_their_shape_from_the_size(solver, make_boards):
    assert_read_as(solver, make_boards, TEXTS, size=(2, 3))


@pytest.mark.parametrize("convert", [list, np.array])
@pytest.mark.parametrize(
    ("rows", "text"),
    [
        ([["Q", "u"], ["X", "#"]], "qu u/x ."),  # in text, Qu among capitals is one face
        ([["th", "e"], ["n", "x"]], "th e/n x"),
        ([["É", "t"], ["e\u0301", "x"]], "ét/éx"),
        ([["q_", "a", "t"]], "q_at/"),
        ([["th"], ["e"], ["n"]], "3 1/th/e/n"),
        ([["cats"]], "1 1/cats"),
        ([["QuIT", "e"], ["x", "x"]], "quit e/x x"),
    ],
)
def test_a_cell_is_always_one_face(solver, convert, rows, text):
    assert_read_as(solver, lambda: convert([rows]), [text])


@pytest.mark.parametrize("convert", [list, np.array])
def test_plain_q(solver, convert):
    assert_read_as(solver, lambda: convert([[["q", "a"], ["t", "x"]]]), ["q_a/tx"], plain_q=True)


def test_solve_and_check_take_the_same_forms(solver):
    expected = solver.solve(TEXTS[0])
    assert solver.solve(ROWS[0]) == solver.solve(np.array(ROWS[0])) == solver.solve(TEXTS[0].encode()) == expected
    assert solver.check(ROWS[0], "cat").path == (0, 1, 2)


def test_a_generator_may_change_one_list(solver):
    def boards():
        rows = [["c", "a"], ["t", "x"]]
        for rows[1][1] in "xsx":
            yield rows

    assert solver.score_many(boards()) == [1, 2, 1]


@pytest.mark.parametrize(
    ("boards", "cause"),
    [
        ([[["c", "a"], ["t"]]], "board 1: row 2 has 1 face, but row 1 has 2"),
        ([[["c", "a"], ["t", ""]]], "board 1: row 2 has an empty cell"),
        ([[["c a", "t"], ["s", "x y"]]], "board 1: row 1 has 'c a'"),
        ([[["c", "a/t"], ["s", "x"]]], "board 1: row 1 has 'a/t'"),
        ([[["c", "a"], ["t", None]]], "board 1: row 2 has a face of type NoneType"),
        (["cats", []], "board 2: the board is empty"),
        (["cats", None], "board 2: expected a Board, board text or rows of faces, not NoneType"),
        (["cats", np.nan], "board 2: .* not float"),  # a data frame's empty cell
        ([5], "board 1: .* not int"),
        ([b"cats", b"ca\xe9s"], "board 2: row 2 has '\ufffd'"),
        (["cats", "ca\ud800s"], "board 2: row 2 has"),
        # One board in place of many must not become four small ones.
        ([list("pers"), list("latg"), list("sine"), list("ters")], "board 1: a flat list of faces has no shape"),
        (["cats", list("cats")], "board 2: a flat list of faces has no shape"),
        (np.array([list("pers")] * 4), r"shape \(boards, rows, columns\).*has \(4, 4\)"),
        (np.full((1, 2, 2, 2), "a"), r"has \(1, 2, 2, 2\)"),
        (np.full((1, 0, 2), "a"), "at least one row"),
        (np.array([[[2, 0], [19, 10]]], np.uint8), r"board 1: row 1 has '\\x02'"),
        (np.array([[[99, 97], [116, 115]]]), "board 1: row 1 has a face of type int"),
        (np.array([[["c", "a"], ["t", "s"]], [["c", ""], ["t", "s"]]]), "board 2: row 1 has an empty cell"),
        (np.array([[["c", "a"], ["/", "s"]]]), "board 1: row 2 has '/'"),
    ],
)
def test_bad_boards_are_named(solver, boards, cause):
    with pytest.raises(BoardError, match=cause):
        solver.score_many(boards)
    with pytest.raises(BoardError, match=cause):
        list(solver.solve_many(boards))


def test_bad_arguments_are_refused_at_the_call(solver):
    with pytest.raises(TypeError, match="not one string"):
        solver.solve_many("cats")
    with pytest.raises(BoggleError, match="threads"):
        solver.solve_many(["cats"], threads=0)
    with pytest.raises(BoardError, match="are 2x3, but their size was given as 3x2"):
        solver.solve_many(np.array(ROWS), size=(3, 2))


def test_an_array_of_numpys_strings_of_any_length(solver):
    assert_read_as(solver, lambda: np.array(ROWS, np.dtypes.StringDType()), TEXTS)


@pytest.mark.parametrize("nothing", [[], b"", np.empty((0, 4, 4), "U1")])
def test_no_boards(solver, nothing):
    assert list(solver.solve_many(nothing)) == solver.score_many(nothing) == []


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(("bad", "error"), [("cat", BoardError), (None, BoardError), (HOPELESS_BOARD, WorkLimitError)])
def test_the_boards_before_a_bad_one_are_solved(engine, threads, bad, error):
    solver = Solver(Lexicon(["cat", HOPELESS_WORD]), work_limit=20_000, engine=engine)
    solutions = solver.solve_many(["cats"] * 5000 + [bad, "cats"], threads)
    assert [solution.words for solution in itertools.islice(solutions, 5000)] == [["cat"]] * 5000
    with pytest.raises(error, match="board 5001: "):
        next(solutions)


@pytest.mark.parametrize("threads", [1, 2])
def test_an_endless_series_is_read_only_a_little_ahead(solver, threads):
    taken = itertools.count()
    solutions = solver.solve_many(("cats" for _ in taken), threads)
    assert next(solutions).words == ["cat", "cats"]
    solutions.close()
    assert next(taken) < 50_000


def test_threads_keep_the_order(english):
    boards = [DiceSet.load("super").roll(1, index=index) for index in range(20 if english.engine == "python" else 1500)]
    solved = [(solution.board, solution.score) for solution in english.solve_many(map(str, boards), threads=2)]
    assert solved == list(zip(boards, english.score_many(boards), strict=True))


def test_numpy_is_not_imported():
    program = (
        "import boggle, sys; boggle.Solver(boggle.Lexicon(['cat'])).score_many([['ca', 'ts']]); print(*sys.modules)"
    )
    assert "numpy" not in subprocess.check_output([sys.executable, "-c", program], text=True).split()


@pytest.mark.parametrize("threads", [1, 2])
def test_find_many_keeps_the_order_of_boards_that_take_different_searches(solver, threads):
    """Plain lines wait for a batch, large boards are searched at once, and special faces are parsed in Python."""
    kinds = [*TEXTS, "xx/xx", "/".join(["catsdogth"] * 9), "c a|o ? / th e n", Board.parse("é t/x é")]
    boards = random.Random(1).choices(kinds, k=700)
    assert_found(solver.find_many(boards, threads), list(solver.solve_many(boards)))


@pytest.mark.parametrize(
    ("words", "language", "board"),
    [
        (["été", "étés", "sete", "thé", "zèbre"], "fr", "e t h/e s e"),
        (["ghi", "abc", "abc", "ABD", "ab"], None, "abc/.d."),
        (
            ["".join(map(chr, range(first, first + 3))) for first in range(0x3B1, 0x3C0)] + WORDS + ["жук", "яшч"],
            None,
            "αβγ/жук",
        ),
    ],
)
def test_the_vocabulary_is_the_list_sorted_as_it_is_spelt(engine, words, language, board):
    solver = Solver(Lexicon(words, language=language), engine=engine)
    found = solver.find_many([board])
    assert found.vocabulary == tuple(sorted(solver.lexicon))
    assert found.ids
    assert_found(found, [solver.solve(board)])


def test_numpy_takes_the_arrays_with_no_copy(solver):
    found = solver.find_many(TEXTS)
    for buffer, kind in (found.ids, np.int32), (found.starts, np.int64), (found.scores, np.int64):
        assert (np.asarray(buffer).dtype, np.asarray(buffer).ctypes.data) == (kind, buffer.buffer_info()[0])
    assert_found(solver.find_many([]), [])


def test_find_many_names_a_bad_board(solver):
    with pytest.raises(BoardError, match=r"^board 601: "):
        solver.find_many([*TEXTS * 200, "cat/s"], threads=2)
    with pytest.raises(WorkLimitError, match=r"^board 2: "):
        Solver(Lexicon([HOPELESS_WORD]), work_limit=1000, engine=solver.engine).find_many(["cats", HOPELESS_BOARD])
