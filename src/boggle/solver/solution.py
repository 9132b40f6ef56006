"""Every word on a board."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, SupportsIndex

from boggle.board import Board, Path


class Deferred(Mapping[str, Any]):
    """Holds a dict's place in a Solution until it is asked for.

    Only code that reads a tuple's storage directly, as `%` does, ever meets one. To that it is a read-only mapping.
    """

    __slots__ = ("_made", "_make", "_source")

    def __init__(self, make: Callable[[Any], dict[str, Any]], source: object) -> None:
        self._make = make
        self._source = source
        self._made: dict[str, Any] | None = None

    def made(self) -> dict[str, Any]:
        """The dict `make(source)`, which is the same one each time."""
        if self._made is None:
            self._made = self._make(self._source)
        return self._made

    def __getitem__(self, word: str) -> Any:
        return self.made()[word]

    def __iter__(self) -> Iterator[str]:
        return iter(self.made())

    def __len__(self) -> int:
        return len(self.made())

    def __repr__(self) -> str:
        return repr(self.made())


def _made(field: Any) -> Any:
    return field.made() if type(field) is Deferred else field


class _Fields(NamedTuple):
    board: Board
    score: int
    words: list[str]
    points: dict[str, int]
    paths: dict[str, Path]


class Solution(_Fields):
    """Every word on a board. `words` is sorted; `points` and `paths` are dicts, keyed by word.

    It is a named tuple of those five. The two dicts cost more than the search, so they are made on first use.
    """

    __slots__ = ()

    @property
    def points(self) -> dict[str, int]:
        points: dict[str, int] = _made(super().points)
        return points

    @property
    def paths(self) -> dict[str, Path]:
        paths: dict[str, Path] = _made(super().paths)
        return paths

    def by_length(self) -> dict[int, list[str]]:
        """The words by their number of letters, the shortest first. Letters are counted folded: in German, ß is two."""
        groups: dict[int, list[str]] = {}
        lengths = map(len, self.board.language.fold(" ".join(self.words)).split())
        for word, length in zip(self.words, lengths, strict=True):
            groups.setdefault(length, []).append(word)
        return dict(sorted(groups.items()))

    def to_json(self) -> dict[str, object]:
        """What `boggle solve --json` prints."""
        points = self.points
        paths = self.paths
        words = [{"word": word, "points": points[word], "path": list(paths[word])} for word in self.words]
        return {"board": self.board.rows, "score": self.score, "words": words}

    # These are all the ways in which a tuple hands out its items. Unpacking, copying and pickling go through them.

    def __iter__(self) -> Iterator[Any]:
        return map(_made, super().__iter__())

    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        stored: Any = super().__getitem__(index)
        return tuple(map(_made, stored)) if isinstance(index, slice) else _made(stored)

    def __add__(self, other: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(self) + other

    def __radd__(self, other: tuple[Any, ...]) -> tuple[Any, ...]:
        return other + tuple(self) if isinstance(other, tuple) else NotImplemented

    def __mul__(self, times: SupportsIndex) -> tuple[Any, ...]:
        return tuple(self) * times

    __rmul__ = __mul__
