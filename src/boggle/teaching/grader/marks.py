"""A submission's result as plain values, and its place in the contest of speed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import comb
from random import Random
from statistics import median
from typing import Any

from boggle.teaching.cases import kind_of
from boggle.teaching.mistakes import MISTAKES

NOT_RUN = "not run"
ROUNDS = 9
FEWEST_ROUNDS = 6  # with fewer, even winning them all could be chance
_CHANCE = 0.025  # that one of two equally fast programs is ranked above the other
_LEAST_LEAD = 1.03  # a smaller one can come from where a program happens to lie in memory


@dataclass(frozen=True)
class Result:
    """Of one case."""

    name: str
    problem: str | None  # None if it passed
    board: str = ""  # the one that it failed on, in a form that the student can copy


@dataclass(frozen=True)
class Score:
    """What one line of the rubric earned. It names no board and no word, so it gives away nothing of a hidden set."""

    name: str
    meaning: str
    marks: float
    out_of: float


@dataclass(frozen=True)
class Example:
    """A small board on which the program was seen to go wrong."""

    mistake: str
    board: list[list[str]]
    text: str
    word: str | None = None
    path: list[int] = field(default_factory=list)  # the word's; for a wrong word, the one that the mistake allows


@dataclass(frozen=True)
class Marks:
    name: str
    results: list[Result]
    mistakes: list[str]  # the likeliest first
    examples: list[Example]
    notes: list[str]
    seconds: float  # that the program took over all its cases
    id: str | None = None  # the student's, on the course's site
    is_late: bool = False  # by that site's word; it costs no marks here
    handout: str = ""  # which names its rubric
    faults: list[str] = field(default_factory=list)  # its mistakes, and the lines of the rubric whose checks it failed
    scores: list[Score] = field(default_factory=list)
    for_a_person: list[str] = field(default_factory=list)  # what the handout asks for that no program can judge
    is_for_another_assignment: bool = False  # than most of the class handed in
    confined: bool = True
    was_cut_short: bool = False  # by a failed build, a crash or a limit

    @property
    def marks(self) -> float:
        return round(sum(score.marks for score in self.scores), 4)

    @property
    def out_of(self) -> float:
        return round(sum(score.out_of for score in self.scores), 4)

    @property
    def passed(self) -> int:
        return sum(result.problem is None for result in self.results)

    @property
    def total(self) -> int:
        return len(self.results)

    @property
    def is_right(self) -> bool:
        return self.passed == self.total > 0

    @property
    def may_race(self) -> bool:
        """The race shows for itself which programs are fast."""
        return set(self.faults) <= {"faster"}

    def failures(self) -> Iterator[tuple[str, Result]]:
        """Each failed case with a title. A trap is named after a mistake, but other mistakes fail it too."""
        for number, result in enumerate(self.results, 1):
            trap = kind_of(result.name)
            if result.problem:
                yield f"board {number}" if trap in MISTAKES and trap not in self.mistakes else result.name, result

    @classmethod
    def from_json(cls, values: dict[str, Any]) -> "Marks":
        """The marks that `dataclasses.asdict` gave, before any rubric had scored them."""
        results = [Result(**result) for result in values["results"]]
        examples = [Example(**example) for example in values["examples"]]
        return replace(cls(**values), results=results, examples=examples)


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


def contest_places(times: Mapping[str, Sequence[float]]) -> dict[str, Place]:
    """Each one's place, from its time in every round."""
    return {
        name: Place(1 + sum(_beats(other, own) for other in times.values()), median(own), min(own), max(own))
        for name, own in times.items()
    }


def _beats(times: Sequence[float], rival: Sequence[float]) -> bool:
    """A sign test on the rounds, since a slow patch on the machine hits both programs in a round."""
    rounds = len(times)
    wins = sum(own * _LEAST_LEAD < other for own, other in zip(times, rival, strict=True))
    by_luck: float = sum(comb(rounds, count) for count in range(wins, rounds + 1)) / 2**rounds
    return by_luck < _CHANCE
