"""Editions of the game, as data. Each preset is a file in data/rules, of the same form as a user's own."""

from boggle.rules.fields import PRESETS, SharedWords
from boggle.rules.model import Rules
from boggle.rules.scoring import Scoring

__all__ = ["PRESETS", "Rules", "Scoring", "SharedWords"]
