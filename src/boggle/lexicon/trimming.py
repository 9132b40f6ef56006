"""Takes off what a list writes beside its words, such as numbers and definitions.

One such entry could be a title or a phrase. So a form is trimmed only if the list uses it again and again.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from boggle.errors import WordListError

_BEFORE = re.compile(r"^(?:#?\d[\d.,]*[.):]?\s+|\d+[.)]|[-*•–]\s+)")
_ANOTHER_NUMBERED = re.compile(r"\s\d+[.)] ?[^\W\d]+$")
# A count, a bracket, a colon or a dash, and all after it.
_AFTER = r"(?<!\s)(?:\s+\d|\s+[(\[<{]|\s*:\s|\s+[-–—=]\s)"
_AFTER_ONE_WORD = re.compile(rf"[^\s:]+{_AFTER}")
_FROM_AFTER_ON = re.compile(rf"{_AFTER}.*", re.DOTALL)


class Trim(NamedTuple):
    what: str  # for the note
    apply: Callable[[str], str]


def trims_for(sample: Sequence[str]) -> list[Trim]:
    """What to take off each entry of a list that starts with these, in order."""
    trims = []
    if _is_usual(_BEFORE.match, sample):
        trims.append(Trim("the number or bullet before each word", _without_prefix))
        sample = [_without_prefix(entry) for entry in sample]
        if _is_usual(_ANOTHER_NUMBERED.search, sample):
            raise WordListError("its lines have several numbered words each; put one word on each line")
    if _is_usual(_is_defined, sample):
        trims.append(Trim("the definition after each word", _first_item))
    elif _is_usual(_AFTER_ONE_WORD.match, sample):
        trims.append(Trim("the number or note after each word", _without_suffix))
    return trims


def _is_usual(has_form: Callable[[str], object], sample: Sequence[str]) -> bool:
    """Whether over a quarter of the entries have the form. The first may be a title, and so has no say.

    Those that start alike count once, so Week 1, Week 2 and so on stay headings.
    """
    entries = sample[1:] or sample
    starts = {_first_item(_without_prefix(entry)) for entry in entries if has_form(entry)}
    return 4 * len(starts) > len(entries)


def _is_defined(entry: str) -> bool:
    """Whether plain text follows the word, and shows by its case or a closing note that it is no phrase."""
    word, _, rest = entry.partition(" ")
    if word.isupper() and any(map(str.islower, rest)):
        return True
    return not _AFTER_ONE_WORD.match(entry) and len(rest.split()) > 2 and rest.endswith(("]", "."))


def _without_prefix(entry: str) -> str:
    return _BEFORE.sub("", entry)


def _without_suffix(entry: str) -> str:
    return _FROM_AFTER_ON.sub("", entry)


def _first_item(entry: str) -> str:
    return re.split(r"[\s:]", entry, maxsplit=1)[0]
