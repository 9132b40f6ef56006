"""Word lists as the first release had them, for what was stored then and rests on their very words.

A checkpoint can go on only with the list that it began with. And a seed must always roll the same board, even on dice
that are made from a list's letters.
"""

import gzip
import os

from boggle.lexicon.model import LIST_NAMES, Lexicon
from boggle.text.files import DATA
from boggle.text.language import AS_WRITTEN

# A line for each word whose lists have changed since: the word, and then the initial of each list that it was in.
CHANGES_FILE = "first-edition.txt.gz"


def first_words(name: str) -> set[str]:
    """The words that the bundled list of that name had."""
    with gzip.open(os.path.join(DATA, CHANGES_FILE), "rt", encoding="ascii") as file:
        changes = dict(line.split(" ") for line in file)
    kept = set(Lexicon.bundled(name).sorted_keys).difference(changes)
    return kept.union(word for word, initials in changes.items() if name[0] in initials)


def changes_for(lists: dict[str, set[str]]) -> list[str]:
    """The lines of that file, for when these have replaced the bundled lists."""
    first = {name: first_words(name) for name in LIST_NAMES}
    changed = set().union(*(first[name] ^ lists[name] for name in LIST_NAMES))
    return [f"{word} {''.join(name[0] for name in LIST_NAMES if word in first[name])}" for word in sorted(changed)]


def as_first_released(lexicon: Lexicon) -> Lexicon:
    """The same list, with the same house words. English folded no accents then."""
    if not lexicon.language.is_english:
        return lexicon
    if lexicon.amendment:
        before, added, banned = lexicon.amendment
        return as_first_released(before).amended(added, banned)
    name = lexicon.name
    return Lexicon(sorted(first_words(name)) if name else lexicon.text.spellings.split(), language=AS_WRITTEN)
