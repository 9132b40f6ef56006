"""Dice sets, and rolling them."""

from boggle.board.dice.model import DiceSet, check_dice, new_seed, seed_or_new
from boggle.board.dice.sets import NAMED_SETS

__all__ = ["NAMED_SETS", "DiceSet", "check_dice", "new_seed", "seed_or_new"]
