"""No game starts with nothing to find, and no board loses a bonus."""

import pytest

from boggle import Lexicon, Rules, Solver
from boggle.board.dice import DiceSet
from boggle.errors import BoggleError
from boggle.game.dealer import Dealer
from tests.support import assert_refused, boggle

NEW = DiceSet.load("new")


@pytest.mark.parametrize("flags", [[], ["--raw"]])
def test_a_game_with_no_word_to_find_is_refused(write, flags):
    result = boggle("play", *flags, "--rules", write("min_length = 14", "long.toml"), "--seed", 1)
    assert_refused(result, "no word of 14 letters or more")


def test_a_given_board_is_played_with_a_warning():
    result = boggle("play", "cats", "--min-length", 5)
    assert (result.returncode, result.stderr.count("this board has no word of 5 letters or more")) == (0, 1)


@pytest.mark.parametrize("raw", [False, True])
def test_a_rare_word_is_rolled_for(raw):
    dealer = Dealer(Solver(min_length=10), NEW, raw=raw)
    assert all(dealer.deal(seed).answers for seed in range(12))


def test_a_list_with_no_word_that_is_long_enough_is_named():
    with pytest.raises(BoggleError, match="the word list has no word of 4 letters or more"):
        Dealer(Solver(Lexicon(["cat"]), min_length=4), NEW).deal(1)


@pytest.mark.parametrize("command", ["play", "solve", "roll", "stats", "make"])
def test_more_bonuses_than_dice_are_refused(write, command):
    rules = write('base = "tiles"\nbonuses = {2l = 8, 3l = 8, 2w = 1}', "many.toml")
    assert_refused(boggle(command, "--rules", rules), "17 bonuses", "16 dice")
    assert_refused(boggle(command, "--rules", "tiles", "--size", "2x2"), "5 bonuses", "4 dice")


def test_such_rules_still_serve_a_larger_board(write):
    rules = write('base = "tiles"\nbonuses = {2l = 8, 3l = 8, 2w = 1}', "many.toml")
    assert boggle("roll", "--rules", rules, "--size", "5x5").stdout.count(":") == 17


def test_blocked_cells_cost_no_bonus():
    bonuses = Rules.named("tiles").bonuses
    dice = DiceSet([["a", "b", ".", "c:2l"]] * 9).dealing(bonuses)
    for index in range(50):
        faces = dice.roll(1, index=index).faces
        assert sum(":" in face and face[0] != "c" for face in faces) == 5
    with pytest.raises(BoggleError, match=r"5 bonuses.*blocked"):
        DiceSet([["a"]] * 4 + [["."]] * 5).dealing(bonuses).roll(1)
