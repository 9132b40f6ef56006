from array import array
from collections.abc import Callable
from mmap import mmap

def cpu_paths() -> list[str]:
    """The names of those that run here, the fastest first."""

def lines_with_pairs_of(lines: str, sample: str, /) -> str:
    """The lines in which every two bytes that stand together, in UTF-8, also do so somewhere in the sample."""

def roll(
    dice: list[tuple[str, ...]], rows: int, cols: int, seed: int, first: int, count: int, /
) -> list[tuple[str, ...]]:
    """The faces of `count` boards of the seed's series, from number `first` on."""

def running_totals(numbers: array[int], /) -> bytes:
    """Zero, and then the sum up to each of the numbers. All are of 64 bits."""

class Trie:
    def __init__(self, lines: str, /) -> None: ...
    @property
    def depth(self) -> int: ...

class WordTable:
    def __init__(self, trie: Trie, lines: str, spellings: str, escape_digits: int, /) -> None: ...

class CompiledList:
    def __init__(self, mapping: mmap | bytes, /) -> None:
        """Raises ValueError unless this build made it."""

    def is_of(self, words: mmap | bytes, /) -> bool: ...
    @property
    def trie(self) -> Trie: ...
    @property
    def table(self) -> WordTable: ...

class Grid:
    def __init__(self, rows: int, cols: int, faces: str, /) -> None: ...
    @staticmethod
    def of_tiles(rows: int, cols: int, text: str, /) -> Grid: ...
    @property
    def size(self) -> tuple[int, int]: ...

class Found:
    """One board's words. WordStrings spells them."""

    @property
    def score(self) -> int: ...
    @property
    def cols(self) -> int: ...
    @property
    def grid(self) -> Grid: ...

class Adjacency:
    def __init__(self, steps: tuple[tuple[int, int], ...], wraps: bool, /) -> None: ...

class WordStrings:
    def __init__(self, table: WordTable, adjacency: Adjacency, /) -> None: ...
    def words(self, found: Found, /) -> list[str]: ...
    def points(self, found: Found, points_by_length: tuple[int, ...], /) -> dict[str, int]: ...
    def paths(self, found: Found, /) -> dict[str, tuple[int, ...]] | None:
        """None if it takes `Searcher.find_paths` to find them."""

class Dice:
    def __init__(self, dice: list[list[str]], rows: int, cols: int, /) -> None: ...

class LineReader:
    def __init__(self, letters: str, lone_q: str, rows: int, cols: int, /) -> None: ...

class Searcher:
    def __init__(
        self,
        trie: Trie,
        min_length: int,
        points: tuple[int, ...],
        escape_digits: int,
        letter_values: dict[str, int],
        adjacency: Adjacency,
        base_limit: int,
        limit_per_cell: int,
        path: str,
        /,
    ) -> None: ...
    def score(
        self, boards: tuple[object, ...], reader: LineReader, check: Callable[[], None], /
    ) -> tuple[tuple[list[int], list[int]], list[int], list[int]]:
        """Scores and word counts, the indexes of declined lines, and those of boards past the work limit."""

    def list_words(
        self, table: WordTable, boards: tuple[object, ...], reader: LineReader, check: Callable[[], None], /
    ) -> tuple[tuple[list[Found]], list[int], list[int]]:
        """The same, with each board's words."""

    def rank_words(
        self, table: WordTable, boards: tuple[object, ...], reader: LineReader, check: Callable[[], None], /
    ) -> tuple[bytes, bytes, bytes, list[int], list[int]]:
        """The 32-bit ranks of the words, board after board; 64-bit scores and word counts; and the same indexes."""

    def find_paths(self, table: WordTable, grid: Grid, /) -> Found | None:
        """The words with their paths, or None past the work limit."""

    def survey(
        self, dice: Dice, seed: int, first: int, count: int, check: Callable[[], None], /
    ) -> tuple[dict[int, int], int, int, bytes] | None:
        """The fields of a RollTotals, with 32-bit counts as bytes; None past the work limit."""

    @property
    def states_visited(self) -> int: ...

class Prover:
    """For one thread at a time. A face is a character from `a` on, and a class has some for each cell."""

    def __init__(
        self,
        trie: Trie,
        neighbours: list[int],
        points: tuple[int, ...],
        letters: list[int],
        values: list[int],
        most_terms: int,
        /,
    ) -> None:
        """`neighbours` is a set of bits for each cell, `points` is by length, and `letters` and `values` by face."""

    def search(self, sets: tuple[str, ...], goal: int, stop_check: Callable[[], None], /) -> int:
        """The boards that it settled, modulo 2**64. `stop_check` may take the candidates so far, and raise the goal."""

    def raise_goal(self, goal: int, /) -> None: ...
    def take_candidates(self) -> list[str]:
        """The boards since the last call that no bound could discard. One may come more than once."""

    def bound(self, sets: tuple[str, ...], /) -> int | None:
        """No board of the class scores more. None if a search would have to halve the class."""
