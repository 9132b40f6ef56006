"""Editions of the game, as data. Each preset is a file in data/rules, of the same form as a user's own."""

from boggle.rules.model import PRESETS, Rules, SharedWords
from boggle.rules.scoring import Scoring

__all__ = ["PRESETS", "Rules", "Scoring", "SharedWords"]

# Released pickles name a preset's points by these.
_PICKLED_SCALES = {
    "_standard_points": "classic",
    "_super_points": "super",
    "_letters_past_minimum": "lab",
    "_letters_from_minimum": "lab-gui",
}


def __getattr__(name: str) -> object:
    if name not in _PICKLED_SCALES:
        raise AttributeError(f"module 'boggle.rules' has no attribute {name!r}")
    return Rules.named(_PICKLED_SCALES[name]).scale
