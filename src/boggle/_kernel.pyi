from collections.abc import Callable
from mmap import mmap

def cpu_paths() -> list[str]:
    """The names of those that run here, the fastest first."""

def roll(
    dice: list[tuple[str, ...]], rows: int, cols: int, seed: int, first: int, count: int, /
) -> list[tuple[str, ...]]:
    """The faces of `count` boards of the seed's series, from number `first` on."""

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
    def __init__(self, table: WordTable, /) -> None: ...
    def words(self, found: Found, /) -> list[str]: ...
    def points(self, found: Found, points_by_length: tuple[int, ...], /) -> dict[str, int]: ...
    def paths(self, found: Found, adjacency: Adjacency, /) -> dict[str, tuple[int, ...]] | None:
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

    def find_paths(self, table: WordTable, grid: Grid, /) -> Found | None:
        """The words with their paths, or None past the work limit."""

    def survey(
        self, dice: Dice, seed: int, first: int, count: int, check: Callable[[], None], /
    ) -> tuple[dict[int, int], int, int, bytes] | None:
        """The fields of a Survey, with 32-bit counts as bytes; None past the work limit."""

    @property
    def states_visited(self) -> int: ...
