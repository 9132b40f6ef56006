"""Rolls boards in bulk, with the kernel's dice where there is a kernel."""

from collections.abc import Iterator

from boggle.board import Board, Size, check_size
from boggle.board.dice import DiceSet
from boggle.solver.engines import default_engine

_CELLS_A_BATCH = 65_536


def roll_batches(dice: DiceSet, seed: int, count: int, size: Size) -> Iterator[list[tuple[str, ...]]]:
    """The faces of the first `count` boards that `dice.roll` gives for this seed, some boards at a time."""
    rows, cols = check_size(size)
    batch_size = max(1, _CELLS_A_BATCH // (rows * cols))
    batches = (range(first, min(first + batch_size, count)) for first in range(0, count, batch_size))
    if default_engine() == "python" or dice.bonuses:
        return ([dice.roll(seed, size=size, index=index).faces for index in batch] for batch in batches)

    from boggle._kernel import roll

    as_on_a_board = [Board([die], language=dice.language).faces for die in dice.dice]
    return (roll(as_on_a_board, rows, cols, seed % 2**64, batch.start, len(batch)) for batch in batches)
