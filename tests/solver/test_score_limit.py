"""A total is true or refused, and never wraps."""

import pytest

from boggle import Board, Lexicon, Rules, Solver
from boggle.board.dice import DiceSet
from boggle.errors import BoardError
from boggle.game.puzzle import HouseWords, Puzzle
from boggle.workshop import best, stats
from tests.support import assert_refused, boggle

RULES_TEXT = "points = {1 = 0}\nletter_values = {a = 10000}"
RULES = Rules.parse(RULES_TEXT)
A_LETTER = 10_000 * 3**20
TOO_MANY = "more than 9,007,199,254,740,991 points"


def row(tail):
    """Twenty triple words in a row, and then one long face."""
    return [f"{letter}:3w" for letter in "bcdefghijklmnoprstuv"] + [tail]


def word(tail):
    return "bcdefghijklmnoprstuv" + tail


@pytest.mark.parametrize("letters", [259, 529_100], ids=["past-a-double", "past-64-bits"])
@pytest.mark.slow
def test_one_word_that_scores_too_much_is_refused(engine, letters):
    solver = Solver(Lexicon([word("a" * letters)]), RULES, engine=engine)
    board = Board([row("a" * letters)])
    with pytest.raises(BoardError, match=TOO_MANY):
        solver.solve(board)
    with pytest.raises(BoardError, match=TOO_MANY):
        solver.check(board, word("a" * letters))


def test_the_most_that_a_double_holds_is_given(engine):
    solver = Solver(Lexicon([word("a" * 258)]), RULES, engine=engine)
    board = Board([row("a" * 258)])
    assert solver.solve(board).score == solver.check(board, word("a" * 258)).points == 258 * A_LETTER
    assert solver.score_many([board]) == list(solver.find_many([board]).scores) == [258 * A_LETTER]


def test_words_that_add_up_past_64_bits_are_refused_in_their_turn(engine):
    letters = "bcdefghijklmnopq"
    words = [word("a" * 200) + x + y + z for x in letters for y in letters for z in letters]
    assert len(words) * 200 * A_LETTER > 2**64
    solver = Solver(Lexicon([*words, "cat"]), RULES, engine=engine)
    board = Board([[*row("a" * 200), "?", "?", "?"]])
    assert solver.check(board, words[0]).points == 200 * A_LETTER
    for search in solver.score_many, solver.find_many:
        with pytest.raises(BoardError, match=f"board 2: .*{TOO_MANY}"):
            search(["cats", board, "cats"])
    assert solver.score_batch(["cats", board, "cats"]).scores == [10_000]
    solutions = solver.solve_many(["cats", board, "cats"])
    assert next(solutions).score == 10_000
    with pytest.raises(BoardError, match=f"board 2: .*{TOO_MANY}"):
        next(solutions)


def test_searches_over_many_boards_refuse_it_too(engine):
    solver = Solver(Lexicon(["a" * 300]), RULES, engine=engine)
    dice = DiceSet([["a" * 15 + ":3w"]])
    with pytest.raises(BoardError, match=TOO_MANY):
        stats(solver, 3, dice=dice, size=(1, 20), threads=1)
    with pytest.raises(BoardError, match=TOO_MANY):
        best(solver, 1, dice=dice, size=(1, 20), threads=1)


def test_house_words_count_towards_the_limit():
    solver = Solver(Lexicon([word("a" * 200)]), RULES)
    with pytest.raises(BoardError, match=TOO_MANY):
        Puzzle.solved(solver, Board([[*row("a" * 200), "z"]]), house=HouseWords((word("a" * 200 + "z"),)))


def test_the_points_for_a_length_may_pass_32_bits(engine):
    long = "a" * 430_000
    solver = Solver(Lexicon([long]), Rules.parse("points = {1 = 0}\nper_extra_letter = 10000"), engine=engine)
    solution = solver.solve(Board([[long]]))
    assert solution.score == solution.points[long] == 4_299_990_000


def test_the_command_refuses_it(write):
    flags = "--rules", write(RULES_TEXT, "big.toml"), "--words", write(word("a" * 300)), "--size", "1x21"
    assert_refused(boggle("solve", " ".join(row("a" * 300)), *flags), TOO_MANY)
