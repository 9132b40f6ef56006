"""Whether a set of dice can show some faces: a bipartite matching."""

from collections.abc import Sequence


def dice_by_cell(dice: Sequence[Sequence[str]], faces: Sequence[str]) -> dict[int, Sequence[str]] | None:
    """A die of its own for each face, or None if there is no such choice.

    A board larger than the set uses every die before it uses any again, so whole sets are matched first.
    An augmenting path never unmatches a die.
    """
    whole_sets, rest = divmod(len(faces), len(dice))
    owner: dict[int, int] = {}
    slots = [*dice] * (whole_sets + 1)

    def seat(slot: int, tried: set[int]) -> bool:
        """Whether this die can be given a cell, if need be by moving others to theirs."""
        options = [cell for cell, face in enumerate(faces) if face in slots[slot]]
        for cell in sorted(options, key=owner.__contains__):
            if cell not in tried:
                tried.add(cell)
                if cell not in owner or seat(owner[cell], tried):
                    owner[cell] = slot
                    return True
        return False

    required = whole_sets * len(dice)
    if not all(seat(slot, set()) for slot in range(required)):
        return None
    if rest and sum(seat(slot, set()) for slot in range(required, len(slots))) < rest:
        return None
    return {cell: slots[slot] for cell, slot in owner.items()}
