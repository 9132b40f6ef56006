"""A board as it lies before the player. Cells keep their numbers however it is turned."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from boggle.service.views import BoardView, DieView
from boggle.text.display import path_text


@dataclass(frozen=True)
class ShownBoard:
    labels: Sequence[str]  # by cell
    rows: Sequence[Sequence[int]]  # the cells, as they are shown
    dice: Sequence[DieView]  # by cell

    @classmethod
    def of(cls, board: BoardView) -> "ShownBoard":
        """The board the right way up."""
        labels = [label for row in board.labels for label in row]
        cols = len(board.labels[0])
        return cls(labels, [range(start, start + cols) for start in range(0, len(labels), cols)], board.dice)

    @property
    def cols(self) -> int:
        return len(self.rows[0])

    def turned(self) -> "ShownBoard":
        """The grid after a quarter turn clockwise."""
        return replace(self, rows=list(zip(*reversed(self.rows), strict=True)))

    def place_of(self, cell: int) -> tuple[int, int]:
        """The row and column at which a cell is shown, from 0."""
        return next((number, row.index(cell)) for number, row in enumerate(self.rows) if cell in row)

    def lines_showing(self, path: Sequence[int]) -> list[str]:
        """The board in plain text, with each step of the path numbered beside its die."""
        steps = [
            ",".join(str(at) for at, each in enumerate(path, 1) if each == cell) for cell in range(len(self.labels))
        ]
        dice = [f"{label}({step})" if step else label.lower() for label, step in zip(self.labels, steps, strict=True)]
        width = max(map(len, dice))
        return [" ".join(dice[cell].ljust(width) for cell in row).rstrip() for row in self.rows]

    def path_text(self, path: Sequence[int]) -> str:
        """The rows and columns at which the path is shown."""
        shown = tuple(row * self.cols + col for row, col in map(self.place_of, path))
        return path_text(shown, self.cols)
