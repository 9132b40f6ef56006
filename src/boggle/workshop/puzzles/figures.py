"""Boards as a sheet draws them: whole, or the part round a path."""

from typing import NamedTuple

from boggle.board import BLOCKED, Board, Path
from boggle.board.faces import die_label
from boggle.board.tiles import tile_of
from boggle.rules import Scoring
from boggle.rules.wording import value_label
from boggle.text.language import Language

_LONGEST_WHOLE_SIDE = 6  # a key with a larger board for each word would run to pages
_SHORTEST_CUT_SIDE = 5


class Die(NamedTuple):
    label: str  # empty for a blocked cell
    bonus: str
    value: str

    @classmethod
    def of(cls, face: str, language: Language, scoring: Scoring) -> "Die":
        if face == BLOCKED:
            return cls("", "", "")
        return cls(die_label(face, language), tile_of(face).bonus.upper(), value_label(face, language, scoring))


class Figure(NamedTuple):
    rows: int
    cols: int
    dice: list[Die]  # by cell
    path: Path = ()
    caption: str = ""
    place: str = ""  # where on the board the path starts, if this is only a part of it

    @classmethod
    def of(cls, board: Board, scoring: Scoring) -> "Figure":
        return cls(*board.size, [Die.of(face, board.language, scoring) for face in board.faces])

    def showing(self, path: Path, caption: str) -> "Figure":
        """The same board with a path on it or, if it is large, the part that the path lies in."""
        places = [divmod(cell, self.cols) for cell in path]
        rows = _span([row for row, _ in places], self.rows)
        cols = _span([col for _, col in places], self.cols)
        dice = [self.dice[row * self.cols + col] for row in rows for col in cols]
        cells = tuple(rows.index(row) * len(cols) + cols.index(col) for row, col in places)
        first_row, first_col = places[0]
        place = f"row {first_row + 1}, col. {first_col + 1}" if len(dice) < len(self.dice) else ""
        return Figure(len(rows), len(cols), dice, cells, caption, place)


def _span(used: list[int], side: int) -> range:
    """The rows or the columns to show, of a side on which a path uses these."""
    if side <= _LONGEST_WHOLE_SIDE:
        return range(side)
    length = max(_SHORTEST_CUT_SIDE, max(used) - min(used) + 1)
    start = min(min(used), side - length)
    return range(start, start + length)
