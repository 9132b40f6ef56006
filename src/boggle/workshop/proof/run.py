"""A proof under way: it hands classes to a `Runner`, counts them in, and keeps the checkpoint."""

import math
from itertools import islice

from boggle.solver import Runner
from boggle.workshop.proof.findings import Findings
from boggle.workshop.proof.ledger import Cost, Ledger
from boggle.workshop.proof.letter_sets import letter_sets
from boggle.workshop.proof.partition import Partition
from boggle.workshop.proof.problem import Problem
from boggle.workshop.proof.searching import ClassSearcher, Task
from boggle.workshop.runs import CheckpointFile, Progress

_SAMPLE = 24  # classes
_SECONDS_A_SAMPLED_CLASS = 30  # so that the question comes soon, however hard the classes are
_CLASSES_AHEAD = 100  # for each worker. Results are taken in order, and one class may take as long as that many.


class Run:
    def __init__(self, problem: Problem, findings: Findings, file: CheckpointFile, progress: Progress) -> None:
        """A checkpoint has the letter sets too, so it stays good if a release comes to choose others."""
        sets = file.state["sets"] if file.state else letter_sets(problem)
        self.partition = Partition(problem.size, sets)
        self.ledger = Ledger(**file.state["ledger"]) if file.state else Ledger()
        self.findings = findings
        self._file = file
        self._progress = progress
        self._classes = len(self.partition)
        self._workers = 1

    @property
    def is_complete(self) -> bool:
        """Whether every class is done. If so, they have been checked to add up to every board."""
        if self.ledger.classes < self._classes:
            return False
        if self.ledger.boards != self.partition.boards:
            raise AssertionError(f"the classes held {self.ledger.boards} boards, of {self.partition.boards}")
        return True

    @property
    def cost(self) -> Cost:
        return self.ledger.cost(self._classes, self._workers)

    def sample(self, runner: Runner[ClassSearcher]) -> Cost:
        """The cost, as the first few classes foretell it. They count towards the proof."""
        sample = min(_SAMPLE, self._classes)
        if self.search(runner, sample, _SECONDS_A_SAMPLED_CLASS):
            return self.cost
        return self.ledger.least_cost(self._classes, self._workers, sample, _SECONDS_A_SAMPLED_CLASS)

    def search(self, runner: Runner[ClassSearcher], classes: int | None, seconds_each: float = math.inf) -> bool:
        """Go on until so many classes are done, or all. False if it stopped at one that ran out of time."""
        self._workers = runner.workers
        more = None if classes is None else max(0, classes - self.ledger.classes)
        parts = islice(self.partition.parts(self.ledger.next_place), more)
        tasks = (Task(part, self.findings.goal, self.findings.only_best, seconds_each) for part in parts)
        self._report(classes)
        for outcome in runner.map(ClassSearcher.search, tasks, ahead=_CLASSES_AHEAD):
            if outcome is None:
                return False
            for board, score in outcome.scores.items():
                self.findings.add(board, score)
            self.ledger = self.ledger.after(outcome)
            self._report(classes)
            self.save()
        return True

    def save(self, *, now: bool = False) -> None:
        self._file.save(self._state, now=now)

    def _state(self) -> dict[str, object]:
        return {"sets": self.partition.sets, "ledger": self.ledger._asdict(), "findings": vars(self.findings)}

    def _report(self, wanted: int | None) -> None:
        done = self.ledger.classes
        wanted = min(wanted or self._classes, self._classes)
        what = "classes" if wanted == self._classes else "classes of a sample"
        self._progress(min(1, done / wanted), f"{done:,} of {wanted:,} {what}; found {len(self.findings.scores):,}")
