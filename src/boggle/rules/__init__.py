"""Editions of the game, as data. Each preset is a file in data/rules, of the same form as a user's own."""

from boggle.rules.model import PRESETS, Rules, SharedWords
from boggle.rules.scoring import Scoring

__all__ = ["PRESETS", "Rules", "Scoring", "SharedWords"]
