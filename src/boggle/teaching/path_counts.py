"""How many paths a board has, which is how many dice a search enters if it never prunes."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from boggle.board import BLOCKED, Board

_MOST_TO_COUNT = 16  # dice
_BITS = 48  # of one counter; sixteen dice that all touched would have under 2**46 paths
_WALKS = 3000

Neighbours = tuple[tuple[int, ...], ...]


class PathCount(NamedTuple):
    paths: int
    is_exact: bool


def count_paths(board: Board) -> PathCount:
    dice = [cell for cell, face in enumerate(board.faces) if face != BLOCKED]
    touching = tuple(tuple(dice.index(other) for other in board.neighbours(cell) if other in dice) for cell in dice)
    if len(dice) <= _MOST_TO_COUNT:
        return PathCount(_counted(touching), is_exact=True)
    return PathCount(_estimated(touching), is_exact=False)


@lru_cache(maxsize=16)
def _counted(touching: Neighbours) -> int:
    """Count the paths that end at each die, by the set of dice that they use, a length at a time.

    A die's counters, one for each set, lie side by side in one long integer. Adding die d to every set is then a shift.
    """
    dice = range(len(touching))
    counter = b"\xff" * (_BITS // 8)
    sets_without = [
        int.from_bytes((counter * 2**die + bytes(len(counter) * 2**die)) * 2 ** (len(dice) - die - 1), "little")
        for die in dice
    ]
    ending_at = [1 << (_BITS << die) for die in dice]
    every_length = 0
    for _ in dice:
        every_length += sum(ending_at)
        arriving = (sum(ending_at[other] for other in touching[die]) & sets_without[die] for die in dice)
        ending_at = [counters << (_BITS << die) for die, counters in enumerate(arriving)]
    return every_length % ((1 << _BITS) - 1)  # the sum of the counters, as casting out nines sums digits


def _estimated(touching: Neighbours) -> int:
    """Knuth's estimate, to two figures: along a random walk, multiply the numbers of choices, and add each product."""
    chance = Random(0)
    total = 0
    for _ in range(_WALKS):
        choices = list(range(len(touching)))
        used = set()
        paths = 1
        while choices:
            paths *= len(choices)
            total += paths
            die = chance.choice(choices)
            used.add(die)
            choices = [other for other in touching[die] if other not in used]
    mean = total // _WALKS
    return round(mean, 2 - len(str(mean)))
