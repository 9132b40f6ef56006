"""Every engine against an oracle that shares no code with them."""

import random
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import Board, BoardError, Lexicon, Rules, Solution, Solver
from boggle.rules import PRESETS
from boggle.solver import find_path
from tests.support import examples, needs_kernel

ALPHABETS = ["ab", "aqu", "aeinst", string.ascii_lowercase, "aéñßøz", "абвгдежзийклмнопрстуфхцчшщъыьэюяё"]
ALPHABETS.append("".join(map(chr, range(0x4E00, 0x4E00 + 80))))


def first_path(rows, word):
    """Of the paths that spell the word, the one whose cell numbers come first. None if there is none."""
    cells = {(r, c): face for r, row in enumerate(rows) for c, face in enumerate(row)}

    def paths(rest, choices, path):
        if not rest:
            yield tuple(r * len(rows[0]) + c for r, c in path)
        for r, c in choices:
            if (r, c) in cells and (r, c) not in path and rest.startswith(cells[r, c]):
                near = [(r + y, c + x) for y in (-1, 0, 1) for x in (-1, 0, 1)]
                yield from paths(rest[len(cells[r, c]) :], near, [*path, (r, c)])

    return next(paths(word, cells, []), None)


@st.composite
def games(draw):
    """Some boards, and words that are on them, nearly on them, or random."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    alphabet = draw(st.sampled_from(ALPHABETS))
    lengths = draw(st.sampled_from([[1], [1] * 8 + [0, 2], [0, 1, 2, 3]]))
    shapes = draw(st.lists(st.tuples(st.integers(1, 9), st.integers(1, 9)), min_size=1, max_size=10))

    def letters(count):
        return "".join(rng.choices(alphabet, k=count))

    boards = [Board([[letters(rng.choice(lengths)) for _ in range(c)] for _ in range(r)]) for r, c in shapes]
    words = {letters(rng.randint(1, 5)) for _ in range(30)} | set(alphabet)
    for board in boards * 4:
        walk = [rng.randrange(len(board.faces))]
        for _ in range(rng.randint(0, 5)):
            walk.append(rng.choice(board.neighbours(walk[-1]) or walk))
        word = "".join(board.faces[cell] for cell in walk).replace(".", "") or alphabet[0]
        words |= {word, word[:-1] or word, word[1:] or word}
    words = sorted(words)
    rng.shuffle(words)
    return boards, words


@examples(80)
@given(games(), st.sampled_from([name for name in PRESETS if not Rules.named(name).letter_values]), st.integers(1, 4))
def test_words_paths_and_scores(engine, game, preset, min_length):
    boards, words = game
    rules = Rules.named(preset, min_length=min_length)
    solver = Solver(Lexicon(words), rules, engine=engine)
    solutions = []
    for board in boards:
        tried = {word: first_path(board.rows, word) for word in sorted(words) if len(word) >= min_length}
        paths = {word: path for word, path in tried.items() if path}
        points = {word: rules.points(len(word)) for word in paths}
        solutions.append(Solution(board, sum(points.values()), list(paths), points, paths))
        solution = solver.solve(board)
        assert solution == solutions[-1]
        assert list(solution.points) == list(solution.paths) == solution.words
    assert list(solver.solve_many(map(str, boards), threads=2)) == solutions
    scores = [solution.score for solution in solutions]
    assert solver.score_many(boards) == scores
    assert solver.score_many(map(str, boards), threads=2) == scores


@examples(60)
@given(games())
def test_check_agrees_and_always_has_a_reason(engine, game):
    (board, *_), words = game
    solver = Solver(Lexicon(words), min_length=1, engine=engine)
    for word in words[:40]:
        check = solver.check(board, word)
        assert (check.fault is None) == bool(first_path(board.rows, word)) == (not check.reason)
        assert check.path == find_path(board, word, engine=engine)


LINES = st.one_of(
    st.text("aqQuUT./# ", max_size=9),
    st.builds(
        lambda rows, between: "/".join(between.join(row) for row in rows),
        st.lists(
            st.lists(st.sampled_from([*"aqQuUt.#_,", "qu", "Qu", "QuA", "at"]), min_size=1, max_size=3), max_size=3
        ),
        st.sampled_from(["", " "]),
    ),
)


@needs_kernel
@examples(1500)
@given(LINES, st.sampled_from([None, (2, 2), (1, 4), (2, 1), (1, 1)]), st.booleans())
def test_the_kernel_reads_a_line_as_the_parser_does(line, size, plain_q):
    words = ["a", "q", "u", "t", "qu", "at", "ta", "qa", "aq", "qua", "quu", "qut", "aqu", "uqu", "tat", "ata", "quat"]
    solver = Solver(Lexicon(words), "lab-gui", min_length=1)
    try:
        board = Board.parse(line, size=size, plain_q=plain_q)
    except BoardError:
        with pytest.raises(BoardError):
            solver.score_many([line], size=size, plain_q=plain_q)
    else:
        assert solver.score_many([line], size=size, plain_q=plain_q) == [solver.solve(board).score]
        assert list(solver.solve_many([line], size=size, plain_q=plain_q)) == [solver.solve(board)]


@pytest.mark.parametrize("gap", [100, 240, 247, 248, 255, 256, 496])
def test_a_word_counts_again_after_a_cycle_of_stamps(engine, gap):
    """No board in the gap has the word, so its old stamp is still there unless the kernel wipes it."""
    solver = Solver(Lexicon(["cat"]), engine=engine)
    boards = ["xxxx"] * 200 + ["cats"] + ["xxxx"] * (gap - 1) + ["cats"]
    assert solver.score_many(boards) == [int(board == "cats") for board in boards]


@needs_kernel
def test_real_boards_score_alike_on_every_native_path(english, engine):
    rng = random.Random(1)
    count = 3 if engine == "python" else 300
    boards = ["".join(rng.choices("eeeaaiionnrrssttlldcmpqu", k=side * side)) for side in (4, 5, 6, 8) * count]
    assert Solver(english.lexicon, engine=engine).score_many(boards, threads=2) == english.score_many(boards)
