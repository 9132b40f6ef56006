"""Find them all: its boards, its required words, and the dice that fade."""

import pytest

from boggle import Board, DiceSet, Lexicon, Solver
from boggle.errors import BoggleError
from boggle.game import Dealer
from boggle.game.modes import Choices, find_all
from boggle.game.puzzle import HouseWords
from boggle.service.play.solo import SoloGame
from boggle.solver import choose_dice
from tests.support import FakeTime, assert_refused, boggle

FULL = Lexicon.load()
EVERYDAY = set(Lexicon.load("everyday"))


def dealer_of(lexicon=FULL, rules="classic", engine=None, **more):
    solver = Solver(lexicon, rules, engine=engine)
    return Dealer(solver, choose_dice(None, solver.rules, lexicon.language, lambda: lexicon), **more)


def game_of(dealer, seed=0, board=None):
    choices = Choices(dealer=dealer, seed=seed, board=board and Board.parse(board))
    game = SoloGame(find_all.MODE.deal(choices, FakeTime()).round)
    game.resume()
    return game


def dealt(*args, **more):
    return game_of(*args, **more).round.puzzle


def required(puzzle):
    return {answer.word for answer in puzzle.required}


@pytest.mark.parametrize(("rules", "size"), [("classic", None), ("classic", (3, 3)), ("big", None), ("tiles", None)])
def test_a_dealt_board_can_be_finished_and_has_no_dead_die(rules, size):
    dealer = dealer_of(rules=rules, size=size)
    for seed in range(8):
        puzzle = dealt(dealer, seed)
        cells = len(puzzle.board.faces)
        assert 1.25 * cells <= len(puzzle.required) <= 3 * cells
        assert required(puzzle) == set(dealer.solver.solve(puzzle.board).words) & EVERYDAY
        assert {cell for answer in puzzle.required for cell in answer.path} == set(range(cells))


def test_a_seed_deals_one_board_on_every_engine():
    boards = {str(dealt(dealer_of(engine=engine), 199).board) for engine in (None, "python")}
    assert boards == {"uqoo/edep/sglw/ibsi"}


def test_dealing_keeps_the_bonuses():
    faces = dealt(dealer_of(rules="tiles"), 3).board.faces
    assert sorted(face.partition(":")[2] for face in faces if ":" in face) == ["2l", "2l", "2w", "3l", "3w"]


def test_a_short_list_is_required_whole_and_dice_that_it_cannot_use_are_taken_off():
    puzzle = dealt(Dealer(Solver(Lexicon(["ait", "eta", "tae"])), DiceSet.load()), 1)
    used = {cell for answer in puzzle.answers for path in puzzle.paths_of(answer) for cell in path}
    assert required(puzzle) == {"ait", "eta", "tae"}
    assert used == {cell for cell, face in enumerate(puzzle.board.faces) if face != "."}


def test_a_banned_word_is_not_required_and_an_added_one_is_a_bonus():
    puzzle = dealt(dealer_of(house=HouseWords(("tsac",), ("cats",))), board="ca/ts")
    assert "cat" in required(puzzle)
    assert not required(puzzle) & {"cats", "tsac"}
    assert puzzle.answer("tsac")


def test_a_die_fades_only_when_no_path_of_any_word_needs_it():
    game = game_of(dealer_of(Lexicon(["cat", "dog"])), board="cat/xtx/dog")
    assert game.goal().spent == [3, 5]  # either T makes CAT
    game.enter("dog")
    assert game.goal().spent == [3, 5, 6, 7, 8]


def test_the_last_required_word_ends_the_round_and_a_bonus_does_not():
    game = game_of(dealer_of(), board="pa/rt")
    puzzle = game.round.puzzle
    last, *others = sorted(required(puzzle))
    for word in [*others, "rapt"]:
        assert game.enter(word).verdict == "accepted"
    assert not game.over
    hints = [game.hint() for _ in range(3)]
    assert {(hint.start_cell, hint.length) for hint in hints} == {(puzzle.answer(last).path[0], len(last))}
    game.enter(last)
    assert game.over
    assert game.view().review.outcome == "You found them all!"


def test_the_first_hint_points_at_the_fairest_word():
    game = game_of(dealer_of(Lexicon(["plate", "ate"])), board="pla/xxt/xxe")
    assert game.hint().length == 5


def test_what_cannot_be_played_is_refused():
    with pytest.raises(BoggleError, match="nothing to find"):
        dealt(dealer_of(), board="xx/xx")
    with pytest.raises(BoggleError, match="the limit for Find them all is 1,000"):
        dealt(dealer_of(), board="? ? ?/? e s/t a r")
    with pytest.raises(BoggleError, match="up to 36 dice"):
        dealt(dealer_of(size=(7, 7)), 0)
    with pytest.raises(BoggleError, match="no board with a word"):
        dealt(Dealer(Solver(Lexicon(["zzzz"])), DiceSet.load()), 0)
    assert_refused(boggle("play", "--find-all", "--time", "60"), "no clock")
