"""Shares all the boards of a size out among classes, and puts the classes in a scattered order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import gcd, isqrt, prod
from typing import NamedTuple

from boggle.board import Size
from boggle.workshop.proof.problem import BoardClass
from boggle.workshop.symmetry import symmetries


class Part(NamedTuple):
    """A class, which stands for its turns and reflections too."""

    place: int  # in the order
    boards: BoardClass
    images: int  # the different classes that it stands for

    @property
    def own_boards(self) -> int:
        return prod(map(len, self.boards))


@dataclass(frozen=True)
class Partition:
    """A class has on each cell one of that cell's sets. Its number has a digit for each cell, which says which."""

    size: Size
    sets: list[list[str]]  # by cell. Cells that a turn or a reflection exchanges have the same.

    @property
    def boards(self) -> int:
        return prod(sum(map(len, choices)) for choices in self.sets)

    def __len__(self) -> int:
        """The number of parts. By Burnside's lemma, it is the mean number of classes that a symmetry leaves alone."""
        views = symmetries(self.size)
        return sum(prod(len(self.sets[cell]) for cell in _one_of_each_cycle(view)) for view in views) // len(views)

    def parts(self, first_place: int = 0) -> Iterator[Part]:
        """Those from that place on. Any run of them is a fair sample. Checkpoints rely on this order."""
        classes = prod(map(len, self.sets))
        stride = _golden_stride(classes)
        views = symmetries(self.size)
        for place in range(first_place, classes):
            boards = self._class_numbered((place + 1) * stride % classes)
            images = {tuple(boards[cell] for cell in view) for view in views}
            if boards == min(images):
                yield Part(place, boards, len(images))

    def _class_numbered(self, number: int) -> BoardClass:
        boards = []
        for choices in self.sets:
            number, digit = divmod(number, len(choices))
            boards.append(choices[digit])
        return tuple(boards)


def _golden_stride(length: int) -> int:
    """A step that lands once on each number below `length`. Being near its golden section, it spreads them evenly."""
    golden_section = (isqrt(5 * length**2) - length) // 2
    return next(stride for stride in count(golden_section) if gcd(stride, length) == 1)


def _one_of_each_cycle(view: tuple[int, ...]) -> Iterator[int]:
    """A cell from each of the cycles in which a symmetry moves them."""
    unseen = set(view)
    while unseen:
        cell = unseen.pop()
        yield cell
        while (cell := view[cell]) in unseen:
            unseen.remove(cell)
