"""The English words that it is fair to expect of anyone. scripts/build_english.py chooses them."""

import os
from functools import cache
from typing import Protocol

from boggle.text.files import DATA
from boggle.text.language import ENGLISH, Language

EVERYDAY = "everyday"  # their name as a list
_SHORT_LIST = 20_000  # a list of no more words, such as a teacher's, was chosen to be found whole


@cache
def everyday_words() -> frozenset[str]:
    with open(os.path.join(DATA, "everyday.txt"), encoding="ascii") as file:
        return frozenset(file.read().split())


class _WordList(Protocol):
    """What this module needs of a Lexicon, whose own module imports this one."""

    language: Language

    def __len__(self) -> int: ...


def is_long(lexicon: _WordList) -> bool:
    return len(lexicon) > _SHORT_LIST


def expects_only_everyday(lexicon: _WordList) -> bool:
    """Whether a player is expected to find only the everyday words. With any other list, all words are expected."""
    return lexicon.language == ENGLISH and is_long(lexicon)
