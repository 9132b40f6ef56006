"""The parts of java.util.Random and Collections.shuffle that the contest uses, as Java's API specifies them."""

from typing import TypeVar

from boggle.errors import BoggleError

Item = TypeVar("Item")

_MULTIPLIER = 0x5DEECE66D
_STATES = 2**48


class JavaRandom:
    def __init__(self, seed: int) -> None:
        if not -(2**63) <= seed < 2**63:
            raise BoggleError(f"the seed must fit Java's long, from {-(2**63)} to {2**63 - 1}")
        self._state = (seed ^ _MULTIPLIER) % _STATES

    def _next_31_bits(self) -> int:
        self._state = (self._state * _MULTIPLIER + 11) % _STATES
        return self._state >> 17

    def next_int(self, bound: int) -> int:
        """A number from 0 up to the bound, as Java's `nextInt(bound)` gives it."""
        if bound.bit_count() == 1:
            return bound * self._next_31_bits() >> 31
        # Draws from the last, incomplete run of `bound` numbers would favour small results.
        while (bits := self._next_31_bits()) >= 2**31 - 2**31 % bound:
            pass
        return bits % bound

    def shuffle(self, items: list[Item]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.next_int(last + 1)
            items[last], items[other] = items[other], items[last]
