"""Where the faces of a new board come from: the letters of a word list, or a set of dice."""

import random
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Protocol

from boggle.board import BLOCKED
from boggle.board.dice import DiceSet
from boggle.board.faces import read_face
from boggle.board.tiles import tile_of, with_bonus
from boggle.lexicon import Lexicon
from boggle.workshop.alphabets import filler

_SAMPLE_LETTERS = 200_000
_COMMONEST_COPIES = 60
OPEN = ""  # a cell that has no face yet


def letter_face(letter: str, lexicon: Lexicon, plain_q: bool) -> str:
    """The face that stands for one of the list's letters. For q it is Qu, unless the caller or the language says no."""
    return read_face(letter, plain_q or lexicon.language.plain_q, lexicon.language)


def face_bag(lexicon: Lexicon, plain_q: bool, skew: float = 1.0) -> list[str]:
    """Each letter of the list as a face, repeated by its frequency to the power `skew`."""
    text = lexicon.text.keys
    sample = Counter(text[:: len(text) // _SAMPLE_LETTERS + 1].replace("\n", "") or text.replace("\n", ""))
    most = max(sample.values())
    return [
        letter_face(letter, lexicon, plain_q)
        for letter, count in sorted(sample.items())
        if letter.isalpha()
        for _ in range(max(1, round(_COMMONEST_COPIES * (count / most) ** skew)))
    ]


def dice_by_cell(dice: Sequence[Sequence[str]], faces: Sequence[str]) -> dict[int, Sequence[str]] | None:
    """A die of its own for each face, or None if there is no such choice. This is a bipartite matching.

    A board larger than the set uses every die before it uses any again, so whole sets are matched first.
    An augmenting path never unmatches a die.
    """
    whole_sets, rest = divmod(len(faces), len(dice))
    die_at: dict[int, int] = {}
    copies = [*dice] * (whole_sets + 1)

    def assign(die: int, tried: set[int]) -> bool:
        """Whether this die can be given a cell, if need be by moving others to theirs."""
        options = [cell for cell, face in enumerate(faces) if face in copies[die]]
        for cell in sorted(options, key=die_at.__contains__):
            if cell not in tried:
                tried.add(cell)
                if cell not in die_at or assign(die_at[cell], tried):
                    die_at[cell] = die
                    return True
        return False

    required = whole_sets * len(dice)
    if not all(assign(die, set()) for die in range(required)):
        return None
    if rest and sum(assign(die, set()) for die in range(required, len(copies))) < rest:
        return None
    return {cell: copies[die] for cell, die in die_at.items()}


class FaceSource(Protocol):
    def allows(self, faces: Collection[str]) -> bool:
        """Whether one board can show all of these."""

    def rerolled(self, faces: Sequence[str], cells: Sequence[int], rng: random.Random) -> list[str]:
        """The faces, with new ones in these cells. Bonuses stay where they are."""


class LetterSource:
    def __init__(self, lexicon: Lexicon, plain_q: bool, theme_faces: Sequence[str]) -> None:
        bag = face_bag(lexicon, plain_q)
        self._filler = filler(bag, theme_faces)
        self._allowed = set(self._filler)
        # Drawing from the whole bag first keeps a seed's board, unless a letter of another alphabet comes up.
        self._bag = bag if self._allowed.issubset(bag) else self._filler

    def allows(self, faces: Collection[str]) -> bool:
        return True

    def rerolled(self, faces: Sequence[str], cells: Sequence[int], rng: random.Random) -> list[str]:
        return _with_faces(faces, {cell: self._draw(rng) for cell in cells})

    def _draw(self, rng: random.Random) -> str:
        face = rng.choice(self._bag)
        return face if face in self._allowed else rng.choice(self._filler)


class DiceSource:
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
        bonus = tile_of(faces[cell]).bonus
        if not (bonus and face == BLOCKED):  # which would lose the bonus
            changed[cell] = with_bonus(face, bonus)
    return changed
