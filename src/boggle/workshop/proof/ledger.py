"""The account of a proof: which classes are done, and what they cost."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from boggle.workshop.proof.searching import Outcome


@dataclass(frozen=True)
class Cost:
    """The CPU time of a whole proof. Until all its classes are done, this is an estimate from those that are."""

    classes: int
    classes_done: int
    seconds_spent: float
    seconds: float
    standard_error: float | None  # None if `seconds` is only the least that it will take
    workers: int

    @property
    def wait(self) -> float:
        """The seconds that the workers need for the rest."""
        return (self.seconds - self.seconds_spent) / self.workers


class Ledger(NamedTuple):
    """It is replaced whole, so Ctrl-C cannot leave a class half counted."""

    next_place: int = 0
    classes: int = 0
    boards: int = 0  # with their turns and reflections
    seconds: float = 0
    squared_seconds: float = 0

    def after(self, outcome: Outcome) -> "Ledger":
        """With one more class. Their places must rise, so none is counted twice."""
        part = outcome.part
        if part.place < self.next_place:
            raise AssertionError(f"the class at {part.place} came again, or out of turn")
        return Ledger(
            next_place=part.place + 1,
            classes=self.classes + 1,
            boards=self.boards + part.own_boards * part.images,
            seconds=self.seconds + outcome.seconds,
            squared_seconds=self.squared_seconds + outcome.seconds**2,
        )

    def cost(self, all_classes: int, workers: int) -> Cost:
        """The mean of the classes so far, for all of them. One class alone says nothing of the spread."""
        if self.classes < min(2, all_classes):
            return Cost(all_classes, self.classes, self.seconds, self.seconds, None, workers)
        mean = self.seconds / self.classes
        variance = max(0, self.squared_seconds - self.classes * mean**2) / max(1, self.classes - 1)
        share_unseen = 1 - self.classes / all_classes
        error = all_classes * math.sqrt(variance * share_unseen / self.classes)
        return Cost(all_classes, self.classes, self.seconds, mean * all_classes, error, workers)

    def least_cost(self, all_classes: int, workers: int, sample: int, given_up_after: float) -> Cost:
        """The estimate from a sample in which a class was given up, as if it and the rest took no longer."""
        seconds = (self.seconds + given_up_after) / sample * all_classes
        return Cost(all_classes, self.classes, self.seconds, seconds, None, workers)
