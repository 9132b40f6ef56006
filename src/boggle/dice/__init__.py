"""Dice sets, and rolling them."""

from boggle.dice.model import DiceSet
from boggle.dice.sets import NAMED_SETS

__all__ = ["NAMED_SETS", "DiceSet"]
