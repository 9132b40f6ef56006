"""The family filter: slurs and obscenities, which games leave out for every player."""

import os
import re
from functools import cache

from boggle.errors import quote
from boggle.text.files import DATA
from boggle.text.language import ENGLISH, Language

# Harmless words that the implied plural would catch.
_INNOCENT = frozenset({"japes", "less", "spices", "spikes"})


def is_offensive(word: str, language: Language = ENGLISH) -> bool:
    """Whether games leave the word out. The list is English, and would catch harmless words of other languages."""
    return language.is_english and word not in _INNOCENT and _offensive().fullmatch(word) is not None


def why_hidden(word: str) -> str:
    """The start of a message for someone who wants a word that the filter leaves out."""
    return f"the family filter leaves out {quote(word)}"


@cache
def _offensive() -> re.Pattern[str]:
    """A pattern for any entry of the list, or its plural."""
    with open(os.path.join(DATA, "family-filter.txt"), encoding="utf-8") as file:
        entries = [entry for line in file if not line.startswith("#") for entry in line.split()]
    return re.compile(f"(?:{'|'.join(entries)})(?:e?s)?")
