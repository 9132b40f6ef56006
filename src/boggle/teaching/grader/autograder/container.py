"""What the autograder does in Gradescope's container. It starts in /autograder/source, which holds the zip's files."""

import json
import os
import shlex
import shutil
import signal
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from boggle.errors import BoggleError
from boggle.teaching.grader.autograder.network import leave_the_network
from boggle.teaching.grader.grader import Assignment, Grader
from boggle.teaching.grader.intake.submissions import Submission, files_in
from boggle.teaching.grader.journal import Journal
from boggle.teaching.grader.marks import FEWEST_ROUNDS, Marks
from boggle.teaching.grader.reports.gradescope import results_json, unmarked_json
from boggle.teaching.grader.running.confinement import Confinement
from boggle.text.display import printable
from boggle.text.files import write_text
from boggle.workshop.runs import no_progress

PLAN, CASES, TOOLS = "plan.json", "cases", "tools"
_RESULTS = Path("../results/results.json")
_SECONDS_TO_FINISH = 45
_FIRST_SHARE = 0.65  # of the time. The rest is for a second try, with less for each case.
_HURRY = 4
_LONGEST_SOURCE = 200_000
_T = TypeVar("_T")

_NOT_A_MARK = "This is not a mark of zero."
STOPPED = unmarked_json(
    f"The grader was stopped before it had a result. {_NOT_A_MARK} "
    "If your program starts many processes or fills the memory, mend that. Otherwise, tell your teacher.",
    "The grader could not start, or was killed, most likely for lack of memory or time. See the autograder's output.",
)
_OUT_OF_TIME = unmarked_json(
    "Your program was too slow for its cases to be run in the time that Gradescope allows. "
    "Look for a loop that never ends, and turn back as soon as no word starts with the path so far.",
    "The time ran out. To allow more, raise the autograder's timeout in the settings, and --minutes to match.",
)
_UNRANKED = "It is not on the leaderboard: with the whole word list, it was wrong or too slow."
_OUR_FAULT = f"The autograder could not mark this upload. {_NOT_A_MARK} Tell your teacher, who can see the cause."


@dataclass
class Plan:
    """The assignment, as the zip carries it."""

    seconds: int  # Gradescope's limit for the whole run
    is_contest: bool
    flags: list[str]  # those of `boggle grade`
    commands: dict[str, list[str]] = field(default_factory=dict)  # by their flags
    class_path: list[str] = field(default_factory=list)


class OutOfTimeError(BaseException):
    """Like an interruption, it must pass through whatever handles errors."""


@contextmanager
def opened_plan() -> Iterator[tuple[Plan, list[str]]]:
    """The plan, and all its flags. For the block, the teacher's tools have a copy that the programs can read."""
    with TemporaryDirectory(prefix="boggle-tools-") as tools:
        if os.path.isdir(TOOLS):
            shutil.copytree(TOOLS, tools, dirs_exist_ok=True)
        for path in Path(tools), *Path(tools).rglob("*"):
            path.chmod(0o755)
        plan = Plan(**json.loads(Path(PLAN).read_text(encoding="utf-8").replace(f"<{TOOLS}>", tools)))
        if plan.class_path:
            os.environ["CLASSPATH"] = os.pathsep.join(plan.class_path)
        commands = [f"{flag}={shlex.join(arguments)}" for flag, arguments in plan.commands.items()]
        yield plan, [*plan.flags, *commands]


def confinement_for(assignment: Assignment, megabytes: int, user: str) -> Confinement:
    """On Gradescope we are root, and bubblewrap cannot work, so `user` runs the programs. Elsewhere it is needed."""
    if os.geteuid():
        return Confinement(assignment.tools(), [Path("..")], megabytes)
    Path("..").chmod(0o700)  # it has the keys, the results, and the last upload's hidden results
    leave_the_network()  # or a program could send its boards away
    return Confinement([], [], megabytes, is_wanted=False, user=user)


@contextmanager
def reporting_failure() -> Iterator[None]:
    """An error in the block is no fault of the student's. Only the teacher sees its text, which could name a board."""
    try:
        yield
    except BoggleError as error:
        write_text(_RESULTS, unmarked_json(_OUR_FAULT, str(error)))
        raise SystemExit(f"boggle: {error}") from None
    except Exception:
        write_text(_RESULTS, unmarked_json(_OUR_FAULT, traceback.format_exc()))
        raise


def mark(plan: Plan, assignment: Assignment, confinement: Confinement) -> None:
    """Write the upload's results as soon as there are any. The whole folder is one student's, whatever it holds."""
    upload = Submission("submission", Path("../submission").resolve())
    seconds = plan.seconds - _SECONDS_TO_FINISH
    end = time.monotonic() + seconds
    grader_for = partial(Grader, confinement=confinement, journal=Journal(None, None), progress=no_progress)
    grader = grader_for(assignment)
    marks = _within(seconds * _FIRST_SHARE, lambda: _marks_of(upload, grader))
    if not marks:
        write_text(_RESULTS, _OUT_OF_TIME)
        hurried = replace(assignment, seconds=assignment.seconds / _HURRY)
        if marks := _within(end - time.monotonic(), lambda: _marks_of(upload, grader_for(hurried))):
            remark = f"Your program was too slow for Gradescope's time limit, so each case had {hurried.seconds:g} s."
            write_text(_RESULTS, results_json(marks, None, [remark]))
        return
    write_text(_RESULTS, results_json(marks, None))
    if "crash" in marks.mistakes and not marks.passed:
        write_text(_RESULTS, results_json(marks, None, _syntax_errors(upload.path)))
    if plan.is_contest and marks.may_race:
        places = _within(end - time.monotonic(), lambda: grader.race([upload], FEWEST_ROUNDS)) or {}
        write_text(_RESULTS, results_json(marks, places.get(upload.name), [] if places else [_UNRANKED]))


def _marks_of(upload: Submission, grader: Grader) -> Marks:
    marks = grader.mark_all([upload], threads=1)
    if not marks:
        raise BoggleError(grader.unmarked[upload.name])
    return marks[0]


def _syntax_errors(folder: Path) -> Iterator[str]:
    """Python prints these as it runs, so they are withheld. Found again from the files alone, they are safe."""
    for file in files_in(folder):
        if file.suffix == ".py" and file.stat().st_size < _LONGEST_SOURCE:
            with suppress(ValueError, RecursionError, MemoryError):
                try:
                    compile(file.read_bytes(), file.name, "exec", dont_inherit=True)
                except SyntaxError as error:
                    yield printable(f"{file.name}, line {error.lineno}: {type(error).__name__}: {error.msg}")


def _within(seconds: float, work: Callable[[], _T]) -> _T | None:
    """What the work gives, or None if it had to be stopped."""

    def stop(*_: object) -> None:
        raise OutOfTimeError

    signal.signal(signal.SIGALRM, stop)
    try:
        signal.setitimer(signal.ITIMER_REAL, max(seconds, 0.001))
        try:
            return work()
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
    except OutOfTimeError:
        return None
