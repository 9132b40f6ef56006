"""The handouts' search: grow each path a die at a time, and turn back when no word starts that way."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from boggle.board import BLOCKED, Board, Path
from boggle.solver.engine import StopCheck, WorkLimit, never_stop

if TYPE_CHECKING:  # a run on the kernel need not wait for this import
    from boggle.wordsets import Place, Prefixes, WordSet

DEFAULT_LIMIT = WorkLimit(1_000_000, per_cell=2000)


def search(
    board: Board,
    dictionary: Prefixes[Place],
    on_word: Callable[[str, Path], None],
    limit: WorkLimit,
    stop_check: StopCheck = never_stop,
) -> None:
    """Call `on_word` for every path that spells a word of the dictionary. Raises WorkLimitError."""
    faces = board.faces
    neighbours = cache(board.neighbours)
    used = [face == BLOCKED for face in faces]
    path: list[int] = []
    steps_left = limit.steps(board.size)

    def visit(cell: int, before: Place) -> None:
        nonlocal steps_left
        place = None if used[cell] else dictionary.follow(before, faces[cell])
        if place is None:
            return
        stop_check()
        steps_left -= 1
        if steps_left < 0:
            raise limit.error(board.size)

        used[cell] = True
        path.append(cell)
        if dictionary.ends_word(place):
            on_word("".join(faces[step] for step in path), tuple(path))
        for neighbour in neighbours(cell):
            visit(neighbour, place)
        path.pop()
        used[cell] = False

    for start in range(len(faces)):
        visit(start, dictionary.start())


def collect_words(board: Board, dictionary: WordSet[Place], found: WordSet[Place]) -> None:
    """The contest's `allWords`: one store holds the language, and another gathers the board's words."""
    search(board, dictionary, lambda word, _path: found.insert(word), DEFAULT_LIMIT)


def allow_depth(calls: int) -> None:
    """Let the search recurse this deep. Since 3.11, a Python call takes no C stack, so this is safe."""
    if calls > 200:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), calls + 1000))
