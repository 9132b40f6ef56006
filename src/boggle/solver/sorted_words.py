"""A word store that is ready as soon as its list is sorted."""

from bisect import bisect_left
from collections.abc import Iterable

# A prefix, and the index of the first word that has it.
_Place = tuple[str, int]


class SortedWords:
    """Words that start alike sort together, so each step of a search is a bisection. O(log n) a step."""

    def __init__(self, words: Iterable[str]) -> None:
        # No word sorts after the last character, so a bisection never falls off the end.
        self._words = [*sorted(words), "\U0010ffff"]

    def start(self) -> _Place:
        return "", 0

    def follow(self, place: _Place, letters: str) -> _Place | None:
        """The place after these further letters, or None if no word goes that way."""
        prefix = place[0] + letters
        first = bisect_left(self._words, prefix, place[1], len(self._words) - 1)
        return (prefix, first) if self._words[first].startswith(prefix) else None

    def ends_word(self, place: _Place) -> bool:
        prefix, first = place
        return self._words[first] == prefix
