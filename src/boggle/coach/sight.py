"""The habits of overlooking a direction, or a part of the board."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from statistics import fmean
from typing import NamedTuple

from boggle.board import Path, Size
from boggle.coach.evidence import MOST_EXAMPLES, Habit, falls_short, percent
from boggle.coach.records import PlayedGame

_MOST_RATE = 0.7  # as a share of the rate on other words; a smaller gap is not worth a player's time
_LONG = 6  # words of this many letters or more are few, and count as one length


class Shape(NamedTuple):
    """Where a path lies, and which way it runs. The top and the left are below zero."""

    down: int  # from its first die to its last
    across: int
    row: float  # of its middle, from the board's
    col: float
    diagonal: float  # the share of its steps

    @classmethod
    def of(cls, path: Path, size: Size) -> "Shape":
        height, width = size
        rows, cols = zip(*(divmod(cell, width) for cell in path), strict=True)
        steps = list(zip(pairwise(rows), pairwise(cols), strict=True))
        diagonals = sum(row != next_row and col != next_col for (row, next_row), (col, next_col) in steps)
        return cls(
            down=rows[-1] - rows[0],
            across=cols[-1] - cols[0],
            row=fmean(rows) - (height - 1) / 2,
            col=fmean(cols) - (width - 1) / 2,
            diagonal=diagonals / max(1, len(steps)),
        )


class Trait(NamedTuple):
    words: str  # it ends "You overlook words that"
    advice: str
    holds_for: Callable[[Shape], bool]


_TURN = "Rotate the board once or twice a game."
TRAITS = {
    "up": Trait("run upwards", _TURN, lambda shape: shape.down < 0),
    "down": Trait("run downwards", _TURN, lambda shape: shape.down > 0),
    "leftwards": Trait("run from right to left", _TURN, lambda shape: shape.across < 0),
    "rightwards": Trait("run from left to right", _TURN, lambda shape: shape.across > 0),
    "diagonal": Trait(
        "run mostly along diagonals", "At each die, try its corners first.", lambda shape: shape.diagonal > 0.5
    ),
    "top": Trait("lie in the top half", "Start your next games there.", lambda shape: shape.row < 0),
    "bottom": Trait("lie in the bottom half", "Start your next games there.", lambda shape: shape.row > 0),
    "left": Trait("lie in the left half", "Start your next games there.", lambda shape: shape.col < 0),
    "right": Trait("lie in the right half", "Start your next games there.", lambda shape: shape.col > 0),
}


class _Word(NamedTuple):
    word: str
    length: int
    shape: Shape
    found: bool


def habits(records: Sequence[PlayedGame]) -> list[Habit]:
    """One for each trait whose words are found less often than others of their lengths."""
    games = [list(_words_in(record)) for record in records if not record.puzzle.rules.adjacency.wraps]
    return [habit for name, trait in TRAITS.items() if (habit := _habit(name, trait, games))]


def _words_in(record: PlayedGame) -> Iterator[_Word]:
    """Those that have one path. Of any other, there is no knowing which path was overlooked."""
    puzzle = record.puzzle
    for answer in record.there:
        if len(list(islice(puzzle.paths_of(answer), 2))) == 1:
            shape = Shape.of(answer.path, puzzle.board.size)
            yield _Word(answer.word, min(len(answer.key), _LONG), shape, answer in record.found)


def _habit(name: str, trait: Trait, games: Sequence[list[_Word]]) -> Habit | None:
    if not falls_short([_surplus(trait, words) for words in games]):
        return None
    such = [word for words in games for word in words if trait.holds_for(word.shape)]
    others = [word for words in games for word in words if not trait.holds_for(word.shape)]
    found, others_found = sum(word.found for word in such), sum(word.found for word in others)
    if found / len(such) > _MOST_RATE * others_found / len(others):
        return None
    return Habit(
        name=name,
        title=f"You overlook words that {trait.words}",
        evidence=(
            f"In {len(games)} games you found {found} of {len(such)} such words ({percent(found, len(such))}), "
            f"and {others_found} of {len(others)} others ({percent(others_found, len(others))})."
        ),
        advice=trait.advice,
        examples=list(dict.fromkeys(word.word for word in such if not word.found))[:MOST_EXAMPLES],
    )


def _surplus(trait: Trait, words: Sequence[_Word]) -> float:
    """One game's finds with the trait, less what its finds of each length would give if they fell at random."""
    by_length = defaultdict(list)
    for word in words:
        by_length[word.length].append(word)
    surplus = 0.0
    for alike in by_length.values():
        rate = fmean(word.found for word in alike)
        surplus += sum(word.found - rate for word in alike if trait.holds_for(word.shape))
    return surplus
