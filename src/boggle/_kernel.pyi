from collections.abc import Callable

def cpu_paths() -> list[str]:
    """The names of those that run here, the fastest first."""

class Trie:
    def __init__(self, lines: str, /) -> None: ...
    @property
    def depth(self) -> int: ...

class Grid:
    def __init__(self, rows: int, cols: int, faces: str, /) -> None: ...

class Dice:
    def __init__(self, dice: list[list[str]], rows: int, cols: int, /) -> None: ...

class LineReader:
    def __init__(self, letters: str, lone_q: str, rows: int, cols: int, /) -> None: ...

class Searcher:
    def __init__(
        self,
        trie: Trie,
        min_length: int,
        points: list[int],
        escape_digits: int,
        base_limit: int,
        limit_per_cell: int,
        path: str,
        /,
    ) -> None: ...
    def score(
        self, boards: tuple[object, ...], reader: LineReader, check: Callable[[], None] | None
    ) -> tuple[list[int], list[int], list[int], list[int]]:
        """Scores, word counts, the indexes of declined lines, and those of boards past the work limit."""

    def survey(
        self, dice: Dice, seed: int, first: int, count: int, check: Callable[[], None], /
    ) -> tuple[dict[int, int], int, int, bytes] | None:
        """The fields of a Survey, with 32-bit counts as bytes; None past the work limit."""

    def find(self, grid: Grid, /) -> dict[str, tuple[int, ...]] | None:
        """Each word with a path, or None past the work limit."""

    @property
    def states_visited(self) -> int: ...
