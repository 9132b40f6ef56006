"""Ranks the correct programs by speed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import comb
from random import Random
from statistics import median

ROUNDS = 9
FEWEST_ROUNDS = 6  # with fewer, even winning them all could be chance
_CHANCE = 0.025  # that two equal programs are parted in the one's favour
_LEAST_LEAD = 1.03  # a smaller one can come from where a program happens to lie in memory


@dataclass(frozen=True)
class Place:
    rank: int  # one more than the number of programs that were clearly faster, so several may share it
    seconds: float  # the median
    fastest: float
    slowest: float


def one_round(racers: Mapping[str, Callable[[], float | None]], number: int) -> dict[str, float | None]:
    """Each one's seconds, or None if it went wrong. They run one at a time, in another order each round."""
    order = Random(number).sample(sorted(racers), len(racers))
    return {name: racers[name]() for name in order}


def places(times: Mapping[str, Sequence[float]]) -> dict[str, Place]:
    """Each one's place, from its time in every round."""
    return {
        name: Place(1 + sum(_beats(other, own) for other in times.values()), median(own), min(own), max(own))
        for name, own in times.items()
    }


def _beats(times: Sequence[float], rival: Sequence[float]) -> bool:
    """A sign test on the rounds, which a slow spell of the machine hits both in."""
    rounds = len(times)
    wins = sum(own * _LEAST_LEAD < other for own, other in zip(times, rival, strict=True))
    by_luck: float = sum(comb(rounds, count) for count in range(wins, rounds + 1)) / 2**rounds
    return by_luck < _CHANCE
