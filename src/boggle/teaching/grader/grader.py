"""Marks a class's submissions, several at a time, and then races those that are right."""

import shutil
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from boggle.errors import BoggleError
from boggle.teaching.cases import CaseSet
from boggle.teaching.diagnosis import Diagnoser
from boggle.teaching.grader import sources
from boggle.teaching.grader.commands import Command, CommandProgram, Commands
from boggle.teaching.grader.confinement import Confinement
from boggle.teaching.grader.handouts import PROGRAMS
from boggle.teaching.grader.journal import Journal
from boggle.teaching.grader.marking import mark
from boggle.teaching.grader.marks import Marks, Place, Result, contest_places, one_round
from boggle.teaching.grader.programs import Program
from boggle.teaching.grader.submissions import Submission, UnrunnableError
from boggle.teaching.grader.workspace import workspace
from boggle.teaching.reference_solver import ReferenceSolver
from boggle.workshop.runs import Progress


@dataclass(frozen=True)
class Assignment:
    """How every submission is run."""

    cases: CaseSet
    commands: Commands | None  # with none, each submission is one of the handouts' classes
    build: Command | None  # for those classes
    given: list[Path]  # the teacher's files, which join each student's
    seconds: float


class Grader:
    def __init__(self, assignment: Assignment, confinement: Confinement, journal: Journal, progress: Progress) -> None:
        self._assignment = assignment
        self._confinement = confinement
        self._stopping = threading.Event()
        self._journal = journal
        self._progress = progress
        self._diagnosers: dict[type[Program], Diagnoser] = {}
        self._diagnosers_lock = threading.Lock()

    def mark_all(self, submissions: Sequence[Submission], threads: int) -> list[Marks]:
        """Their marks, in order. Those in the journal are not run again."""
        marks = {submission: self._journal.marks_of(submission) for submission in submissions}
        with ThreadPoolExecutor(threads) as pool:
            try:
                running = {pool.submit(self._mark, each): each for each in submissions if not marks[each]}
                for left, finished in zip(range(len(running), 0, -1), as_completed(running), strict=True):
                    marks[running[finished]] = finished.result()
                    done = len(marks) - left + 1
                    self._progress(done / len(marks), f"{done} of {len(marks)} marked")
            except BaseException:
                self._stopping.set()
                pool.shutdown(cancel_futures=True)
                raise
        return _with_equal_totals([each for each in marks.values() if each])

    def _mark(self, submission: Submission) -> Marks:
        try:
            with self._program(submission) as program:
                marks = mark(submission.name, program, self._diagnoser_for(program))
        except UnrunnableError as error:
            marks = Marks(submission.name, [], ["crash"], [], [str(error)], 0, was_cut_short=True)
        marks = replace(marks, id=submission.id, confined=self._confinement.has_sandbox)
        self._journal.record(submission, marks)
        return marks

    @contextmanager
    def _program(self, submission: Submission) -> Iterator[Program]:
        """The submission, built in a folder that lasts as long as the block."""
        assignment = self._assignment
        with workspace(self._confinement, self._stopping) as place:
            folder = place.folder
            submission.unpack(folder)
            for path in assignment.given:
                _add(path, folder)
            basics = place, assignment.cases, assignment.seconds
            if assignment.commands:
                yield CommandProgram(*basics, assignment.commands, {path.name for path in assignment.given})
                return
            source = sources.find_source(folder)
            if source.handout == "princeton" and assignment.cases.rules.min_length != 3:
                raise BoggleError("Princeton's BoggleSolver needs cases with a minimum length of 3")
            yield PROGRAMS[source.handout](*basics, source, assignment.build)

    def _diagnoser_for(self, program: Program) -> Diagnoser:
        """One for each kind of program, so that a class shares its searches."""
        with self._diagnosers_lock:
            if type(program) not in self._diagnosers:
                reference = ReferenceSolver(program.word_list(), self._assignment.cases.rules.min_length)
                self._diagnosers[type(program)] = Diagnoser(reference, program.is_judged)
            return self._diagnosers[type(program)]

    def race(self, submissions: Sequence[Submission], rounds: int) -> dict[str, Place]:
        """The place of each that gives the right words in every round, with the whole list."""
        times = self._journal.rounds_of(submissions)[:rounds]
        with ExitStack() as stack:
            racers = {}
            for submission in submissions if len(times) < rounds else []:
                racers[submission.name] = self._racer(stack, submission)
            for number in range(len(times), rounds):
                self._progress(number / rounds, f"round {number + 1} of {rounds} of the contest")
                still_in = {name: racer for name, racer in racers.items() if all(past.get(name) for past in times)}
                times.append(one_round(still_in, number))
                self._journal.record_rounds(submissions, times)
        finishers = {each.name: [past.get(each.name) or 0 for past in times] for each in submissions}
        return contest_places({name: own for name, own in finishers.items() if all(own)})

    def _racer(self, stack: ExitStack, submission: Submission) -> Callable[[], float | None]:
        try:
            program = stack.enter_context(self._program(submission))
        except UnrunnableError:
            return lambda: None
        return partial(self._time, program)

    def _time(self, program: Program) -> float | None:
        """The seconds for the set's richest board of up to 25 dice, or None if it misses a word."""
        diagnoser = self._diagnoser_for(program)
        cases = [case for case in program.cases() if len(case.board.faces) <= 25] or program.cases()
        outcome = program.solve(max(cases, key=lambda case: len(diagnoser.predicted(case))), is_race=True)
        has_every_word = outcome.ending == "finished" and diagnoser.predicted(outcome.case) <= set(outcome.words)
        return outcome.seconds if has_every_word else None


def _add(path: Path, folder: Path) -> None:
    """Copy one of the teacher's files or folders in, in place of any that the student has of that name."""
    if path.is_dir():
        shutil.copytree(path, folder / path.name, dirs_exist_ok=True)
    else:
        shutil.copy(path, folder)


def _with_equal_totals(marks: list[Marks]) -> list[Marks]:
    """One that could not be run has failed the cases that the others had."""
    names = [result.name for result in max(marks, key=lambda each: each.total).results] or ["run"]
    failed = [Result(name, "not run") for name in names]
    return [each if each.results else replace(each, results=failed) for each in marks]
