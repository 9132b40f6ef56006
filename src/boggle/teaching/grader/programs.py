"""A student's program, made ready once and then run in a fresh copy for each case."""

import re
import shutil
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from boggle.teaching.case_files import board_text
from boggle.teaching.cases import Case, CaseSet
from boggle.teaching.grader.intake.submissions import UnrunnableError
from boggle.teaching.grader.running.workspace import CommandResult, Ending, Workspace
from boggle.text.letters import is_word, lower

BUILD_SECONDS = 120
LONG_RUN = 6  # times the limit for a case, for a run with the whole word list
MOST_WORDS = 100_000  # different ones, for one board
_LONGEST_LINE = 200


@dataclass(frozen=True)
class Outcome:
    """What a program did with a case."""

    case: Case
    ending: Ending
    seconds: float
    failure: str = ""
    words: Counter[str] = field(default_factory=Counter)  # in lower case, with how often each was given
    debug_line: str = ""  # the first

    @classmethod
    def of(cls, case: Case, ran: CommandResult, lines: Iterable[str]) -> "Outcome":
        """A line that is one word is an answer, and any other is for debugging."""
        outcome = cls(case, ran.ending, ran.seconds, ran.failure)
        debug_line = ""
        for line in lines if ran.ending == "finished" else ():
            if is_word(text := line.strip()[:_LONGEST_LINE]):
                outcome.words[lower(text)] += 1
            else:
                debug_line = debug_line or text
            if len(outcome.words) > MOST_WORDS:
                return cls(case, "crash", ran.seconds, f"it gave more than {MOST_WORDS:,} different words")
        return replace(outcome, debug_line=debug_line)


@dataclass(frozen=True)
class Check:
    """A test of something other than a case's words."""

    name: str
    line: str  # of the rubric, which it loses if it fails; or a mistake, whose lines it then loses
    problem: Callable[[], str | None]  # it runs the test


class Program(ABC):
    """Each way of running a solver is a subclass. Making one may raise UnrunnableError."""

    can_shrink = True  # whether it can be given any board

    def __init__(self, workspace: Workspace, cases: CaseSet, seconds: float) -> None:
        """The workspace's folder holds the student's files. `seconds` is the limit for a case."""
        self.case_set = cases
        self._workspace = workspace
        self._seconds = seconds
        self.was_cut_short = False  # in any run so far
        self.notes: list[str] = []  # what its checks saw that costs no marks

    @abstractmethod
    def cases(self) -> list[Case]:
        """Those that it can be given."""

    @abstractmethod
    def solve(self, case: Case, is_race: bool = False) -> Outcome:
        """Run it on the case. A race has the whole word list, and more time."""

    def checks(self) -> list[Check]:
        return []

    def word_checks(self) -> list[Check]:
        """Those that mean something only if it finds words."""
        return []

    def word_list(self) -> list[str]:
        """The list that it is marked with."""
        return self.case_set.words

    def is_judged(self, word: str) -> bool:
        """Whether giving the word, or leaving it out, matters."""
        return True

    def to_copy(self, case: Case) -> str:
        """The board, in the form that the student can give to this program."""
        return board_text(case.board).strip()

    def _build(self, arguments: list[str]) -> None:
        if errors := self._errors_of(arguments):
            raise UnrunnableError(f"the build failed: {errors}")

    def _errors_of(self, build: list[str]) -> str:
        failure = self._workspace.run(build, BUILD_SECONDS).failure
        self._workspace.check_folder()
        return failure

    def _run(self, arguments: list[str], files: dict[Path, bytes], seconds: float) -> CommandResult:
        """Run a command on a fresh copy of what was built, with these files added."""
        self._workspace.refresh()
        for path, contents in files.items():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            path.write_bytes(contents)
        ran = self._workspace.run(arguments, seconds)
        self.was_cut_short |= ran.ending != "finished"
        return ran

    def _limit(self, is_long: bool) -> float:
        return self._seconds * (LONG_RUN if is_long else 1)


def lines_in(output: str) -> Iterator[str]:
    """One at a time, since there may be millions."""
    return (line[0] for line in re.finditer(r"[^\r\n]+", output))
