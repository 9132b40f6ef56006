"""The handouts' search: grow each path a die at a time, and turn back when no word starts that way."""

from __future__ import annotations

import sys
from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Literal, Protocol

from boggle.board import BLOCKED, Board, Path, Size
from boggle.solver.engine import StopCheck, WorkLimit, never_stop

if TYPE_CHECKING:  # a run on the kernel need not wait for this import
    from boggle.wordsets import Place, Prefixes, WordSet

DEFAULT_LIMIT = WorkLimit(1_000_000, per_cell=2000)

Watcher = Callable[[Literal["enter", "prune", "back"], int], None]  # it is given the cell


class SearchedBoard(Protocol):
    """What the search needs of a board."""

    @property
    def faces(self) -> tuple[str, ...]: ...
    @property
    def size(self) -> Size: ...
    def neighbours(self, cell: int, /) -> list[int]: ...


class UsedCells(Protocol):
    """Which cells are in use. A list of booleans is one."""

    def __getitem__(self, cell: int, /) -> bool: ...
    def __setitem__(self, cell: int, used: bool, /) -> None: ...


def search(
    board: SearchedBoard,
    dictionary: Prefixes[Place],
    on_word: Callable[[str, Path], None],
    limit: WorkLimit,
    stop_check: StopCheck = never_stop,
    *,
    used: UsedCells | None = None,
    watch: Watcher | None = None,
) -> None:
    """Call `on_word` for every path that spells a word of the dictionary. Raises WorkLimitError.

    A lesson can `watch` each step, or bring marks of its own that go wrong as a student's do.
    """
    faces = board.faces
    neighbours = cache(board.neighbours)
    marks = [face == BLOCKED for face in faces] if used is None else used
    path: list[int] = []
    steps_left = limit.steps(board.size)

    def visit(cell: int, before: Place) -> None:
        nonlocal steps_left
        if marks[cell]:
            return
        place = dictionary.follow(before, faces[cell])
        if watch:
            watch("prune" if place is None else "enter", cell)
        if place is None:
            return
        stop_check()
        steps_left -= 1
        if steps_left < 0:
            raise limit.error(board.size)

        marks[cell] = True
        path.append(cell)
        if dictionary.ends_word(place):
            on_word("".join(faces[step] for step in path), tuple(path))
        for neighbour in neighbours(cell):
            visit(neighbour, place)
        path.pop()
        marks[cell] = False
        if watch:
            watch("back", cell)

    for start in range(len(faces)):
        visit(start, dictionary.start())


def collect_words(board: Board, dictionary: WordSet[Place], found: WordSet[Place]) -> None:
    """The contest's `allWords`: one store holds the language, and another gathers the board's words."""
    search(board, dictionary, lambda word, _path: found.insert(word), DEFAULT_LIMIT)


def allow_depth(calls: int) -> None:
    """Let the search recurse this deep. Since 3.11, a Python call takes no C stack, so this is safe."""
    if calls > 200:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), calls + 1000))


# A prefix, and the index of the first word that has it.
_Place = tuple[str, int]


class SortedWords:
    """A word store that is ready once it is sorted. Words that start alike sort together, so a step is a bisection."""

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
