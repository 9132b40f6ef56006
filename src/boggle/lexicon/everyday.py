"""The English words that it is fair to expect of anyone. scripts/build_english.py chooses them."""

import os
from functools import cache

from boggle.text.files import DATA

EVERYDAY = "everyday"  # their name as a list


@cache
def everyday_words() -> frozenset[str]:
    with open(os.path.join(DATA, "everyday.txt"), encoding="ascii") as file:
        return frozenset(file.read().split())
