"""The kernel's bounds and the reference's, against the scores of all the boards of a class."""

from itertools import product
from math import prod

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from boggle import Board, Lexicon, Rules, Solver
from boggle.errors import BoggleError
from boggle.workshop.proof import reference
from boggle.workshop.proof.problem import problem_for
from boggle.workshop.proof.searching import provers_for
from tests.support import examples, needs_kernel

pytestmark = needs_kernel

RULES = [
    "classic",
    "hunt",
    "tiles",
    '{adjacency = "torus"}',
    '{adjacency = "sides"}',
    "{points = {1 = 5, 3 = 0, 4 = 2}}",
    "{points = {1 = 1000000}, letter_values = {q = 10000, u = 3}}",
]
SIZES = [(1, 1), (1, 5), (2, 2), (2, 3), (3, 2), (3, 3), (2, 4)]


def new_prover(problem, most_terms):
    return provers_for(problem)(most_terms)


@st.composite
def classes(draw):
    """A solver, its problem, and a class of up to about a thousand boards."""
    letters = draw(st.sampled_from(["ab", "abc", "equt", "aébcd"]))
    rng = draw(st.randoms(use_true_random=True))
    words = ["".join(rng.choices(letters, k=rng.randint(1, 6))) for _ in range(draw(st.sampled_from([1, 10, 80])))]
    solver = Solver(Lexicon(words), Rules.from_text(rng.choice(RULES), min_length=rng.randint(1, 3)))
    try:
        problem = problem_for(solver, rng.choice(SIZES), most_words=rng.random() < 0.2, plain_q=rng.random() < 0.3)
    except BoggleError:
        assume(False)
    most = min(len(problem.faces), 2 if problem.cells > 6 else 4)
    sets = (rng.sample(list(problem.faces), rng.choice([1, most, most])) for _ in range(problem.cells))
    return solver, problem, tuple("".join(sorted(faces)) for faces in sets)


def true_scores(solver, problem, boards):
    every = list(map("".join, product(*boards)))
    solutions = solver.solve_many(Board.from_faces([problem.faces[s] for s in each], problem.size[1]) for each in every)
    scores = (len(solution.words) if problem.most_words else solution.score for solution in solutions)
    return dict(zip(every, scores, strict=True))


def kernel_candidates(prover, boards, goal):
    found = set()
    settled = prover.search(boards, goal, lambda: found.update(prover.take_candidates()))
    assert settled == prod(map(len, boards))
    return found | set(prover.take_candidates())


@examples(200)
@given(classes())
def test_no_bound_is_below_a_board_of_its_class(case):
    _, problem, boards = case
    highest = max(true_scores(*case).values())
    assert reference.bound(reference.terms_of(problem, boards)) >= highest
    assert new_prover(problem, 1_000_000).bound(boards) >= highest


@examples(200)
@given(classes(), st.sampled_from([128, 400, 2000, 100_000]))
def test_no_board_is_discarded_at_its_own_score(case, most_terms):
    """So no bound on the way down to it was below it either, even where the class had to be halved."""
    _, problem, boards = case
    scores = true_scores(*case)
    prover = new_prover(problem, most_terms)
    for goal in sorted(set(scores.values()))[::-3][:8]:
        assert kernel_candidates(prover, boards, goal) >= {board for board, score in scores.items() if score >= goal}


@examples(100)
@given(classes(), st.floats(0.7, 1))
def test_the_kernel_discards_all_that_the_reference_does(case, share):
    _, problem, boards = case
    scores = true_scores(*case)
    goal = int(share * max(scores.values()))
    by_reference = set(reference.candidates(reference.terms_of(problem, boards), boards, goal))
    assert by_reference >= {board for board, score in scores.items() if score >= goal}
    assert by_reference >= kernel_candidates(new_prover(problem, 1_000_000), boards, goal)


@examples(50)
@given(classes())
def test_the_bound_of_one_board_is_its_score(case):
    solver, problem, boards = case
    one = tuple(faces[0] for faces in boards)
    assert [new_prover(problem, 1_000_000).bound(one)] == list(true_scores(solver, problem, one).values())


def test_no_board_is_discarded_when_a_bound_takes_too_many_merges():
    """Only a class that is too large for brute force has such bounds, so a part of it is scored."""
    solver = Solver(Lexicon.bundled("common"))
    problem = problem_for(solver, (3, 3))
    part = ("lprst",) * 3 + ("aei",) * 3 + ("lprst",) * 3
    every = list(map("".join, product(*part)))
    scores = solver.score_many(f"{board[:3]}/{board[3:6]}/{board[6:]}" for board in every)
    goal = sorted(scores)[-5]
    reaching = {board for board, score in zip(every, scores, strict=True) if score >= goal}
    consonants = "bcdfghjklmnpqrstvwxz"
    whole = (consonants,) * 3 + ("aeiouy",) * 3 + (consonants,) * 3
    assert kernel_candidates(new_prover(problem, 8_000_000), whole, goal) >= reaching


def test_a_word_counts_once_for_each_set_of_cells():
    problem = problem_for(Solver(Lexicon(["eve"])), (2, 2))
    assert reference.terms_of(problem, ("a", "b", "a", "a")) == {"aba.": 1, "ab.a": 1, ".baa": 1}


def test_boards_that_only_repeat_a_word_do_not_flood_the_solver():
    solver = Solver(Lexicon(["cat", "dog"]))
    problem = problem_for(solver, (2, 4))
    boards = ("abcdef",) * 8
    prover = new_prover(problem, 100_000)
    assert prover.bound(boards) > 3
    assert kernel_candidates(prover, boards, 3) == set()

    boards = ("abf", "abf", "abf", "abf", "abf", "abcf", "abdf", "abef")
    reaching = [board for board, score in true_scores(solver, problem, boards).items() if score == 2]
    by_reference = set(reference.candidates(reference.terms_of(problem, boards), boards, 2))
    assert len(reaching) <= len(kernel_candidates(prover, boards, 2)) < len(by_reference) / 10


def test_a_class_too_wide_for_64_bits_is_halved():
    letters = "abcdefgh"
    prover = new_prover(problem_for(Solver(Lexicon([letters[::-1]])), (1, 16)), 1000)
    assert prover.bound((letters,) * 16) is None
    assert prover.search((letters,) * 16, 100, lambda: None) == 8**16


def test_a_class_whose_bound_passes_32_bits_is_halved():
    words = map("".join, product("ab", repeat=8))
    solver = Solver(Lexicon(words), Rules.from_text("{points = {1 = 1000000}}"))
    problem = problem_for(solver, (3, 4))
    boards = ("ab",) * 12
    scores = true_scores(solver, problem, boards)
    highest = max(scores.values())
    prover = new_prover(problem, 8_000_000)
    assert prover.bound(boards) is None
    assert kernel_candidates(prover, boards, highest) >= {board for board in scores if scores[board] == highest}


@pytest.mark.parametrize("boards", [("a",), ("a", "", "a", "a"), ("a", "A", "a", "a")])
def test_the_kernel_refuses_what_is_no_class(boards):
    with pytest.raises(ValueError, match="face"):
        new_prover(problem_for(Solver(Lexicon(["eve"])), (2, 2)), 1000).bound(boards)
