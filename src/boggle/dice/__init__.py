"""Dice sets, and rolling them."""

from boggle.dice.model import DiceSet, new_seed
from boggle.dice.sets import NAMED_SETS

__all__ = ["NAMED_SETS", "DiceSet", "new_seed"]
