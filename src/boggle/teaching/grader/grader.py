"""Marks a class's submissions, several at a time, and then races those that are right."""

import shutil
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from boggle.errors import quote_some
from boggle.teaching.cases import CaseSet
from boggle.teaching.diagnosis import Diagnoser
from boggle.teaching.grader.commands import Command, CommandProgram, Commands
from boggle.teaching.grader.handouts.classes import ClassProgram
from boggle.teaching.grader.handouts.contest import ContestEntry, remarks_on
from boggle.teaching.grader.handouts.lab import LabPlayer, PartOnePlayer
from boggle.teaching.grader.handouts.princeton import PrincetonSolver
from boggle.teaching.grader.intake.submissions import Submission, UnrunnableError
from boggle.teaching.grader.journal import Journal
from boggle.teaching.grader.marking import mark
from boggle.teaching.grader.marks import NOT_RUN, Marks, Place, Result, contest_places, one_round
from boggle.teaching.grader.programs import Program
from boggle.teaching.grader.rubric import FEW_PATHS, FEW_WORDS, FOR_A_PERSON, Rubric
from boggle.teaching.grader.running import building
from boggle.teaching.grader.running.building import MissingToolError
from boggle.teaching.grader.running.confinement import Confinement
from boggle.teaching.grader.running.saved_as_text import restore_names_of_code
from boggle.teaching.grader.running.sources import NoClassError, Source, find_source
from boggle.teaching.grader.running.workspace import Workspace, workspace
from boggle.teaching.reference_solver import ReferenceSolver
from boggle.workshop.runs import Progress

_PROGRAMS: dict[str, type[ClassProgram]] = {"lab": LabPlayer, "contest": ContestEntry, "princeton": PrincetonSolver}
_TITLES = {"lab": "the lab", "contest": "the contest", "princeton": "Princeton's assignment"}


@dataclass(frozen=True)
class Assignment:
    """How every submission is run."""

    cases: CaseSet
    commands: Commands | None  # with none, each submission is one of the handouts' classes
    build: Command | None  # for those classes
    given: list[Path]  # the teacher's files, which join each student's
    seconds: float
    rubric: Rubric

    def tools(self) -> list[Path]:
        """The programs and the teacher's files that running a submission takes."""
        if self.commands:
            return self.commands.tools()
        return building.tools() + (self.build.tools() if self.build else [])


class Grader:
    def __init__(self, assignment: Assignment, confinement: Confinement, journal: Journal, progress: Progress) -> None:
        self._assignment = assignment
        self._confinement = confinement
        self._stopping = threading.Event()
        self._journal = journal
        self._progress = progress
        self._diagnosers: dict[type[Program], Diagnoser] = {}
        self._diagnosers_lock = threading.Lock()
        self.unmarked: dict[str, str] = {}  # for each, what the teacher must mend first

    def mark_all(self, submissions: Sequence[Submission], threads: int) -> list[Marks]:
        """Their marks, in order, less any that join `unmarked`. Those in the journal are not run again."""
        marks = {submission: self._journal.marks_of(submission) for submission in submissions}
        with ThreadPoolExecutor(threads) as pool:
            try:
                running = {pool.submit(self._mark, each): each for each in submissions if not marks[each]}
                for left, finished in zip(range(len(running), 0, -1), as_completed(running), strict=True):
                    try:
                        marks[running[finished]] = finished.result()
                    except MissingToolError as error:
                        self.unmarked[running[finished].name] = str(error)
                    done = len(marks) - left + 1
                    self._progress(done / len(marks), f"{done} of {len(marks)} marked")
            except BaseException:
                self._stopping.set()
                pool.shutdown(cancel_futures=True)
                raise
        return _scored(
            [replace(own, id=each.id, is_late=each.is_late) for each, own in marks.items() if own],
            self._assignment.rubric,
        )

    def _mark(self, submission: Submission) -> Marks:
        handout, remarks = "", []
        try:
            with self._unpacked(submission) as (place, source):
                handout = source.handout if source else "solver"
                if source and handout == "contest":
                    remarks = list(remarks_on(place.folder, source))
                if source and source.others:
                    others = quote_some([file.as_posix() for file in source.others])
                    remarks.append(f"{source.file.as_posix()} was marked, and not the {source.class_name} in {others}")
                program = self._program(place, source)
                marks = mark(submission.name, program, self._diagnoser_for(program))
        except UnrunnableError as error:
            faults = [FEW_WORDS, FEW_PATHS]
            marks = Marks(submission.name, [], ["crash"], [], [str(error)], 0, faults=faults, was_cut_short=True)
        notes = [*marks.notes, *(remark for remark in remarks if not any(remark in note for note in marks.notes))]
        marks = replace(marks, notes=notes, handout=handout, confined=self._confinement.has_sandbox)
        self._journal.record(submission, marks)
        return marks

    @contextmanager
    def _unpacked(self, submission: Submission) -> Iterator[tuple[Workspace, Source | None]]:
        """The submission, in a folder that lasts as long as the block; and its class, unless a command runs it."""
        with workspace(self._confinement, self._stopping) as place:
            self._unpack(submission, place.folder, opens_archives=False)
            yield place, None if self._assignment.commands else self._source_of(submission, place.folder)

    def _unpack(self, submission: Submission, folder: Path, opens_archives: bool) -> None:
        submission.unpack(folder, opens_archives)
        for path in self._assignment.given:
            _add(path, folder)

    def _source_of(self, submission: Submission, folder: Path) -> Source:
        """Plain files of code come first, then those in archives, and last those that were saved as text."""
        handouts = ["lab"] if self._assignment.rubric.is_part_one else list(_PROGRAMS)
        try:
            handouts = [find_source(folder, handouts).handout]
        except NoClassError:
            self._unpack(submission, folder, opens_archives=True)
            with suppress(NoClassError):
                handouts = [find_source(folder, handouts).handout]
        restore_names_of_code(folder)
        return find_source(folder, handouts)

    def _program(self, place: Workspace, source: Source | None) -> Program:
        """It is built first."""
        assignment = self._assignment
        basics = place, assignment.cases, assignment.seconds
        if source is None:
            assert assignment.commands
            return CommandProgram(*basics, assignment.commands, {path.name for path in assignment.given})
        if source.handout == "princeton" and assignment.cases.rules.min_length != 3:
            raise MissingToolError("Princeton's BoggleSolver needs cases with a minimum length of 3")
        kind = PartOnePlayer if assignment.rubric.is_part_one else _PROGRAMS[source.handout]
        program = kind(*basics, source, assignment.build)
        if not program.cases() and kind is not PartOnePlayer:
            raise MissingToolError(f"none of the cases is a board that {source.class_name} can be given")
        return program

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
            program = self._program(*stack.enter_context(self._unpacked(submission)))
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


def _scored(everyone: list[Marks], rubric: Rubric) -> list[Marks]:
    """One that could not be run has failed the cases that the others had, and is taken to be for their handout."""
    handouts = Counter(marks.handout for marks in everyone if marks.handout)
    usual = "lab" if rubric.is_part_one else max(handouts, key=handouts.__getitem__, default="solver")
    scored = []
    for marks in everyone:
        handout = marks.handout or usual
        cases = max((other.results for other in everyone if other.handout == handout), key=len, default=[])
        results = marks.results or [Result(case.name, NOT_RUN) for case in cases] or [Result("run", NOT_RUN)]
        scores, left = rubric.scores(handout, marks.faults), FOR_A_PERSON.get(handout, [])
        if handout != usual and 2 * handouts[usual] > len(everyone):
            note = f"it was marked as {_TITLES[handout]}, but most of the class handed in {_TITLES[usual]}"
            marks = replace(marks, notes=[note, *marks.notes], is_for_another_assignment=True)
        scored.append(replace(marks, handout=handout, results=results, scores=scores, for_a_person=left))
    return scored
