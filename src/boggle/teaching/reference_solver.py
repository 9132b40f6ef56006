"""Runs the real search as a student's program would, mistakes and all.

The search is not copied. Each mistake is put into what it is given: the board, the word store or the marks.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from boggle.board import BLOCKED, Board, Path
from boggle.board.faces import QU
from boggle.solver import SortedWords, Watcher, WorkLimit, search_paths
from boggle.teaching.moves import READING_ORDER, Edges, Step, moves_on
from boggle.wordsets import Prefixes, Trie

_LIMIT = WorkLimit(400_000, per_cell=2000)
_MOST_FOR_A_TRIE = 60_000  # words; it is the quicker to search, and the slower to make
_LIMITS_ON_LENGTH = "most_letters", "most_dice", "spare_letters", "spare_dice"


@dataclass(frozen=True)
class SearchSettings:
    """How a program searches. The defaults are those of a correct one."""

    edges: Edges = "closed"
    steps: tuple[Step, ...] = READING_ORDER  # the neighbours that it tries, in order
    diagonals: bool = True
    square: bool = False  # it sees only the square at the top left
    qu_as_q: bool = False

    forbidden: Literal["path", "nothing", "previous", "all but the first"] = "path"
    marks_by_index: bool = False  # so the die at -1 and the last die are marked apart
    left_marked: Literal["nothing", "entered", "pruned", "tried", "words", "pushed"] = "nothing"
    clears_at_each_start: bool = False
    word_by_word: bool = False  # it searches the board afresh for each word of the list

    prunes: bool = True
    stops_at: Literal["nothing", "any word", "a word that counts"] = "nothing"
    most_letters: int | None = None
    most_dice: int | None = None
    # Limits that follow the board: so many fewer than it has dice.
    spare_letters: int | None = None
    spare_dice: int | None = None

    # It tests a word only in the call for the next die, and there only after these tests of that die.
    tests_word_after: tuple[Literal["bounds", "used", "prefix"], ...] = ()
    shorter_by: int = 0  # how far under the minimum its own is
    measures_dice: bool = False
    repeats: bool = False
    earlier_words: Literal["forgotten", "added", "withheld"] = "forgotten"

    def is_right_in(self, *fields: str) -> bool:
        return all(getattr(self, name) == getattr(RIGHT, name) for name in fields)

    def faces_of(self, board: Board) -> tuple[str, ...]:
        """The faces as it reads them."""
        return tuple("q" if face == QU and self.qu_as_q else face for face in board.faces)


RIGHT = SearchSettings()


class ReferenceSolver:
    """Solves boards for one word list and minimum length, correctly or with the mistakes that the settings give."""

    def __init__(self, words: Iterable[str], min_length: int) -> None:
        self.words = list(words)
        self.min_length = min_length
        self.store: Prefixes[Any] = Trie(self.words) if len(self.words) <= _MOST_FOR_A_TRIE else SortedWords(self.words)

    def answers(self, board: Board, settings: SearchSettings = RIGHT, before: Board | None = None) -> list[str]:
        """What such a program gives for the board, after solving `before` with the same object."""
        words = [word for word, _ in self.finds(board, settings)]
        earlier = self.answers(before, settings) if before and settings.earlier_words != "forgotten" else []
        if settings.earlier_words == "withheld":
            return [word for word in words if word not in earlier]
        return words + [word for word in earlier if word not in words]

    def finds(self, board: Board, settings: SearchSettings = RIGHT) -> list[tuple[str, Path]]:
        """Each word that it gives, with the path that it took."""
        found: list[tuple[str, Path]] = []
        if not settings.word_by_word:
            self.run(board, settings, lambda word, path: found.append((word, path)))
            return found
        together = replace(settings, word_by_word=False)
        for word in self.answers(board, replace(together, left_marked="nothing", repeats=False)):
            found += ReferenceSolver([word], self.min_length).finds(board, together)
        return found

    def run(
        self, board: Board, settings: SearchSettings, on_word: Callable[[str, Path], None], watch: Watcher | None = None
    ) -> None:
        """Call `on_word` for each word that such a program gives. Raises WorkLimitError."""
        given: set[str] = set()
        cells = len(board.faces)
        seen = _SeenBoard(board, settings)
        # Each stand-in slows the search, so it is used only where it changes something.
        follows_rightly = settings.is_right_in("prunes", "stops_at", *_LIMITS_ON_LENGTH)
        marks_rightly = settings.is_right_in("forbidden", "left_marked", "square") and len(seen.faces) == cells
        store = self.store if follows_rightly else _MistakenStore(self.store, settings, self.min_length, cells)
        marks = None if marks_rightly else _UsedCells(board, settings, seen.neighbours)

        def gets_to_test(word: str, path: Path) -> bool:
            tests = settings.tests_word_after
            onward = seen.neighbours(path[-1])
            if "bounds" not in tests and len(onward) < len(seen.steps):
                return True  # in a call for a place that is off the board
            if "used" in tests:
                onward = [cell for cell in onward if (marks.is_free(cell) if marks else cell not in path)]
            if "prefix" in tests:
                onward = [cell for cell in onward if self.store.follow(self.store.start(), word + seen.faces[cell])]
            return bool(onward)

        def offer(word: str, path: Path) -> None:
            if settings.tests_word_after and not gets_to_test(word, path):
                return
            if marks and settings.left_marked == "words" and len(word) >= self.min_length:
                marks.leave(path[-1])
            length = len(path) if settings.measures_dice else len(word)
            if length >= self.min_length - settings.shorter_by and (settings.repeats or word not in given):
                given.add(word)
                on_word(word, tuple(cell % cells for cell in path))

        search_paths(seen, store, offer, _LIMIT, used=marks, watch=watch)


class _SeenBoard:
    """The board as the program sees it. Past its own cells come any copies that negative indexes reach."""

    def __init__(self, board: Board, settings: SearchSettings) -> None:
        self.steps = tuple(step for step in settings.steps if settings.diagonals or 0 in step)
        moves = moves_on(board.size, settings.edges, self.steps)
        faces = settings.faces_of(board)
        self.size = board.size
        self.faces = faces * (len(moves) // len(faces))
        self.neighbours = moves.__getitem__


class _Place(NamedTuple):
    in_list: object  # the store's own place; None once no word starts this way
    letters: int
    dice: int


class _MistakenStore:
    """The word list, as a program that gives up too soon, or never, follows it."""

    def __init__(self, words: Prefixes[Any], settings: SearchSettings, min_length: int, cells: int) -> None:
        self._words = words
        self._settings = settings
        self._stops_from = {"any word": 1, "a word that counts": min_length}.get(settings.stops_at)
        self._most_letters = _limit(settings.most_letters, settings.spare_letters, cells)
        self._most_dice = _limit(settings.most_dice, settings.spare_dice, cells)

    def start(self) -> _Place:
        return _Place(self._words.start(), 0, 0)

    def follow(self, place: _Place, letters: str) -> _Place | None:
        settings = self._settings
        in_list = place.in_list and self._words.follow(place.in_list, letters)
        if not in_list and settings.prunes:
            return None
        if self._stops_from and place.letters >= self._stops_from and self.ends_word(place):
            return None
        length, dice = place.letters + len(letters), place.dice + 1
        if length > self._most_letters or dice > self._most_dice:
            return None
        return _Place(in_list, length, dice)

    def ends_word(self, place: _Place) -> bool:
        return place.in_list is not None and self._words.ends_word(place.in_list)


def _limit(most: int | None, spare: int | None, cells: int) -> float:
    return min(most or math.inf, math.inf if spare is None else cells - spare)


class _UsedCells:
    """Stands in for the search's list of used cells. The search reads a mark just before it tries that cell."""

    def __init__(self, board: Board, settings: SearchSettings, neighbours: Callable[[int], list[int]]) -> None:
        self._settings = settings
        self._neighbours = neighbours
        self._pushed: list[set[int]] = []  # by each die of the path, in a program with a stack of its own
        self._cells = len(board.faces)
        self._path: list[int] = []
        self._left: set[int] = set()
        self._forbidden = {
            "path": slice(None),
            "nothing": slice(0),
            "previous": slice(-2, None),
            "all but the first": slice(1, None),
        }[settings.forbidden]
        side, cols = min(board.size), board.size[1]
        self._unseen = {
            cell
            for cell, face in enumerate(board.faces)
            if face == BLOCKED or (settings.square and max(divmod(cell, cols)) >= side)
        }

    def __getitem__(self, cell: int) -> bool:
        if not self._path:
            if cell >= self._cells:
                return True
            if self._settings.clears_at_each_start:
                self._left.clear()
        if not self.is_free(cell):
            return True
        if self._settings.left_marked in ("pruned", "tried"):
            self._left.add(self._mark_of(cell))
        return False

    def is_free(self, cell: int) -> bool:
        """Whether the path may go on to the cell. Unlike a try, this marks nothing."""
        if cell % self._cells in self._unseen:
            return False
        mark = self._mark_of(cell)
        if self._pushed:
            return mark in self._pushed[-1]
        return mark not in self._left and mark not in self._path[self._forbidden]

    def __setitem__(self, cell: int, used: bool) -> None:
        mark = self._mark_of(cell)
        if used:
            self._path.append(mark)
            if self._settings.left_marked == "pushed":
                self._pushed.append(set(map(self._mark_of, self._neighbours(cell))) - self._left - {mark})
                self._left.update([mark], self._pushed[-1])
            return
        self._path.pop()
        if self._settings.left_marked == "pushed":
            self._pushed.pop()
        elif self._settings.left_marked == "entered":
            self._left.add(mark)
        elif self._settings.left_marked == "pruned":
            self._left.discard(mark)

    def leave(self, cell: int) -> None:
        """Keep the cell marked after the search backs up from it."""
        self._left.add(self._mark_of(cell))

    def _mark_of(self, cell: int) -> int:
        return cell if self._settings.marks_by_index else cell % self._cells
