"""The family filter: slurs and obscenities, which games leave out for every player."""

import re
from importlib.resources import files

_LINES = files("boggle").joinpath("data", "family-filter.txt").read_text(encoding="utf-8").splitlines()
_OFFENSIVE = re.compile("(?:{})(?:e?s)?".format("|".join(" ".join(x for x in _LINES if x[:1] != "#").split())))

# Harmless words that the implied plural would catch.
_INNOCENT = frozenset({"japes", "spices", "spikes"})


def is_offensive(word: str) -> bool:
    return word not in _INNOCENT and _OFFENSIVE.fullmatch(word) is not None
