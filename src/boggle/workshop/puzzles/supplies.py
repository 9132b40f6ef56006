"""Where a made board's other faces come from: the list's letters, or a set of dice."""

import random
from collections.abc import Collection, Sequence
from typing import Protocol

from boggle.board.dice import DiceSet
from boggle.board.tiles import tile_of, with_bonus
from boggle.lexicon import Lexicon
from boggle.workshop.faces import face_bag
from boggle.workshop.matching import dice_by_cell

OPEN = ""  # a cell that has no face yet


class Supply(Protocol):
    def allows(self, faces: Collection[str]) -> bool:
        """Whether one board can show all of these."""

    def rerolled(self, faces: Sequence[str], cells: Sequence[int], rng: random.Random) -> list[str]:
        """The faces, with new ones in these cells. Bonuses stay where they are."""


class Letters:
    def __init__(self, lexicon: Lexicon, plain_q: bool) -> None:
        self._bag = face_bag(lexicon, plain_q)

    def allows(self, faces: Collection[str]) -> bool:
        return True

    def rerolled(self, faces: Sequence[str], cells: Sequence[int], rng: random.Random) -> list[str]:
        return _with_faces(faces, {cell: rng.choice(self._bag) for cell in cells})


class Dice:
    def __init__(self, dice: DiceSet, cells: int) -> None:
        """The dice are folded, and have plain faces."""
        self._dice = [(OPEN, *die) for die in dice.dice]  # any die can stand in an open cell
        self._cells = cells

    def allows(self, faces: Collection[str]) -> bool:
        still_open = [OPEN] * (self._cells - len(faces))
        return len(faces) <= self._cells and dice_by_cell(self._dice, [*faces, *still_open]) is not None

    def rerolled(self, faces: Sequence[str], cells: Sequence[int], rng: random.Random) -> list[str]:
        kept = [OPEN if cell in cells else with_bonus(face, "") for cell, face in enumerate(faces)]
        # The matching takes dice in order, so a shuffle varies which ones are left for the open cells.
        chosen = dice_by_cell(rng.sample(self._dice, len(self._dice)), kept)
        assert chosen, "the faces that are kept have been allowed"
        return _with_faces(faces, {cell: rng.choice(chosen[cell][1:]) for cell in cells})


def _with_faces(faces: Sequence[str], new: dict[int, str]) -> list[str]:
    changed = list(faces)
    for cell, face in new.items():
        changed[cell] = with_bonus(face, tile_of(faces[cell]).bonus)
    return changed
