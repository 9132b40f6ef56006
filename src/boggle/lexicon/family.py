"""The family filter: slurs and obscenities, which games leave out for every player."""

import re
from importlib.resources import files

from boggle.language import ENGLISH, Language

_LINES = files("boggle").joinpath("data", "family-filter.txt").read_text(encoding="utf-8").splitlines()
_OFFENSIVE = re.compile("(?:{})(?:e?s)?".format("|".join(" ".join(x for x in _LINES if x[:1] != "#").split())))

# Harmless words that the implied plural would catch.
_INNOCENT = frozenset({"japes", "spices", "spikes"})


def is_offensive(word: str, language: Language = ENGLISH) -> bool:
    """The list is English, and would catch harmless words of other languages."""
    return language == ENGLISH and word not in _INNOCENT and _OFFENSIVE.fullmatch(word) is not None
