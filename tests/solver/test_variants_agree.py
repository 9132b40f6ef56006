"""Every engine against an oracle for variants: values, bonuses, special faces and other adjacency.

The oracle shares no code with the engines, and is given the faces' meanings, not their text.
"""

import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import Board, BoardError, DiceSet, Lexicon, Rules, Solution, Solver, WorkLimitError
from boggle.workshop import stats
from tests.solver.test_engines_agree import ALPHABETS
from tests.support import examples

STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
LENGTH_POINTS = {1: 0, 2: 1, 3: 1, 4: 7, 5: 12, 6: 17}  # and 5 more a letter


def touching(adjacency, rows, cols, cell):
    row, col = divmod(cell, cols)
    places = [(row + y, col + x) for y, x in STEPS if adjacency != "sides" or not (y and x)]
    if adjacency == "torus":
        places = [(y % rows, x % cols) for y, x in places]
    return {y * cols + x for y, x in places if 0 <= y < rows and 0 <= x < cols}


def best_way(tiles, near, values, word):
    """The word's highest points and the first path that has them, or None. A tile is its options and its bonus."""

    def ways(done, path, total, times):
        if done == len(word):
            yield -(total * times + LENGTH_POINTS.get(len(word), 5 * len(word) - 13)), path
            return
        for cell in set(near(path[-1]) if path else range(len(tiles))) - set(path):
            options, bonus = tiles[cell]
            for letters, place in options:
                end = done + len(letters)
                is_in_place = {"any": True, "start": done == 0, "end": end == len(word)}[place]
                if is_in_place and letters in ("?", word[done:end]):
                    value = sum(values.get(letter, 0) for letter in letters) * {"2l": 2, "3l": 3}.get(bonus, 1)
                    yield from ways(end, (*path, cell), total + value, times * {"2w": 2, "3w": 3}.get(bonus, 1))

    best = min(ways(0, (), 0, 1), default=None)
    return best and (-best[0], best[1])


def face_of(tile):
    options, bonus = tile
    text = "|".join({"any": "{}", "start": "{}-", "end": "-{}"}[place].format(letters) for letters, place in options)
    return f"{text}:{bonus}" if bonus else text or "."


def random_tile(rng, alphabet, special):
    def option():
        letters = "".join(rng.choices(alphabet, k=rng.choice([1, 1, 1, 2])))
        return letters, rng.choice(["start", "end"]) if rng.random() < special / 2 else "any"

    if rng.random() < 0.05:
        return [], ""
    options = [("?", "any")] if rng.random() < special / 3 else [option() for _ in range(1 + (rng.random() < special))]
    return options, rng.choice(["2l", "3l", "2w", "3w"]) if rng.random() < special else ""


@st.composite
def variants(draw):
    rng = random.Random(draw(st.integers(0, 2**32)))
    alphabet = draw(st.sampled_from(ALPHABETS))
    adjacency = draw(st.sampled_from(["grid", "sides", "torus"]))
    values = {letter: rng.randint(0, 9) for letter in alphabet} if draw(st.integers(0, 3)) else {}
    boards = []
    words = {"".join(rng.choices(alphabet, k=rng.randint(1, 4))) for _ in range(20)} | set(alphabet)
    for special in draw(st.lists(st.sampled_from([0, 0, 0.15, 0.5]), min_size=1, max_size=4)):
        rows, cols = rng.randint(1, 5 if special else 9), rng.randint(1, 5 if special else 9)
        tiles = [random_tile(rng, alphabet, special) for _ in range(rows * cols)]
        boards.append((tiles, rows, cols))
        for _ in range(8):
            walk = [rng.randrange(len(tiles))]
            for _ in range(rng.randint(0, 4)):
                walk.append(rng.choice(sorted(touching(adjacency, rows, cols, walk[-1])) or walk))
            letters = "".join(rng.choice(tiles[cell][0])[0] for cell in walk if tiles[cell][0])
            words.add(letters.replace("?", rng.choice(alphabet)) or alphabet[0])
    return boards, sorted(words), adjacency, values


def rules_of(adjacency, values, min_length):
    table = ",".join(f'"{letter}"={value}' for letter, value in values.items())
    keys = f'adjacency="{adjacency}",letter_values={{{table}}},points={{2=1,4=7}},per_extra_letter=5'
    return Rules.from_text(f"{{{keys}}}", min_length=min_length)


def expected(board, tiles, near, values, words):
    best = {word: way for word in words if (way := best_way(tiles, near, values, word))}
    points = {word: points for word, (points, _) in best.items()}
    return Solution(board, sum(points.values()), list(best), points, {word: path for word, (_, path) in best.items()})


def check_against_oracle(make_solver, variant, min_length):
    shapes, words, adjacency, values = variant
    solver = make_solver(Lexicon(words), rules_of(adjacency, values, min_length))
    long_enough = [word for word in words if len(word) >= min_length]
    solutions = []
    for tiles, rows, cols in shapes:
        board = Board.from_faces(list(map(face_of, tiles)), cols)
        near = [touching(adjacency, rows, cols, cell) for cell in range(len(tiles))]
        solutions.append(expected(board, tiles, near.__getitem__, values, long_enough))
        assert solver.solve(board) == solutions[-1]
        assert Board.parse(board.to_text()) == Board.parse(board.to_grid()) == board
    texts = [str(solution.board) for solution in solutions]
    assert list(solver.solve_many(texts)) == solutions
    assert solver.score_many(texts) == [solution.score for solution in solutions]
    board, points, paths = solutions[0].board, solutions[0].points, solutions[0].paths
    for word in long_enough[::4]:
        check = solver.check(board, word)
        assert (check.points, check.path, not check.reason) == (points.get(word, 0), paths.get(word), word in paths)


@examples(80)
@given(variants(), st.integers(1, 3))
def test_best_paths_and_their_points(engine, variant, min_length):
    check_against_oracle(lambda words, rules: Solver(words, rules, engine=engine), variant, min_length)


class KnightsBoard(Board):
    def neighbours(self, cell):
        _, cols = self.size
        steps = (
            (abs(other // cols - cell // cols), abs(other % cols - cell % cols)) for other in range(len(self.faces))
        )
        return [other for other, step in enumerate(steps) if sorted(step) == [1, 2]][::-1]


@examples(25)
@given(variants())
def test_a_subclass_has_its_own_neighbours_in_every_engine(engine, variant):
    ((tiles, _, cols), *_), words, adjacency, values = variant
    board = KnightsBoard.from_faces(list(map(face_of, tiles)), cols)
    solver = Solver(Lexicon(words), rules_of(adjacency, values, 1), engine=engine)
    solution = expected(board, tiles, board.neighbours, values, words)
    assert solver.solve(board) == solution
    assert solver.score_many([board]) == [solution.score]


def test_a_neighbour_off_the_board_is_refused(engine):
    class Leaky(Board):
        def neighbours(self, cell):
            return [cell + 1]

    with pytest.raises(BoardError, match="cell 3 has the neighbour 4"):
        Solver(Lexicon(["cats", "catsup"]), engine=engine).solve(Leaky(["ca", "ts"]))


def test_the_formula_by_hand(engine):
    """C is 3, and A, T and S are 1. The blank is worth nothing, but its bonus counts."""
    solver = Solver(Lexicon(["cat", "cats", "scats", "at"]), "tiles", engine=engine)
    solution = solver.solve("c:3l a s/?:2w t:2l s:3w")
    assert solution.points == {
        "at": (0 + 2) * 2,
        "cat": (9 + 0 + 2) * 2,
        "cats": (9 + 0 + 2 + 1) * 2 * 3,
        "scats": (0 + 9 + 1 + 2 + 1) * 2 * 3 + 5,
    }


def test_limits(engine):
    solver = Solver(Lexicon(["a" * 12, "cat"]), "tiles", engine=engine, work_limit=5000)
    with pytest.raises(WorkLimitError, match="blanks"):
        solver.solve(Board([["?"] * 4] * 4))
    with pytest.raises(BoardError, match="board 2: the board has 21 word bonuses: the limit is 20"):
        solver.score_many(["cats", Board([["c:2w"] * 7] * 3)])


@pytest.mark.parametrize("dice", [DiceSet.load(), DiceSet([["?", "a|e"], "tsr", ["-ed", "n"], "aeo", *"tonde"])])
def test_stats_are_those_of_the_rolled_boards_with_their_bonuses(engine, dice):
    solver = Solver(Lexicon(["at", "to", "tea", "ten", "sea", "red", "on", "toned"]), "tiles", engine=engine)
    boards = [dice.dealing(solver.rules.bonuses).roll(3, index=index) for index in range(60)]
    solutions = list(solver.solve_many(boards))
    result = stats(solver, 60, dice=dice, seed=3, threads=2)
    assert result.mean_score == pytest.approx(sum(solution.score for solution in solutions) / 60)
    assert result.boards_by_word["to"] == sum("to" in solution.words for solution in solutions)
    assert result.best_board == max(solutions, key=lambda solution: solution.score).board
