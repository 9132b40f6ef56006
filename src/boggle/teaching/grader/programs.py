"""A student's program, made ready once and then run in a fresh copy for each case."""

import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from boggle.teaching.cases import Case, CaseSet
from boggle.teaching.grader.submissions import UnrunnableError
from boggle.teaching.grader.workspace import CommandResult, Ending, Workspace
from boggle.text.letters import is_word, lower

BUILD_SECONDS = 120


@dataclass(frozen=True)
class Outcome:
    """What a program did with a case."""

    case: Case
    ending: Ending
    seconds: float
    failure: str = ""
    words: list[str] = field(default_factory=list)  # in lower case, in its order, with any repeats
    debug_lines: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Check:
    """A test of a class's other methods."""

    name: str
    problem: Callable[[], str | None]  # it runs the test
    group: str = ""  # of those in one group, only the first to fail gets a note


class Program(ABC):
    """Each way of running a solver is a subclass. Making one may raise UnrunnableError."""

    can_shrink = True  # whether it can be given any board

    def __init__(self, workspace: Workspace, cases: CaseSet, seconds: float) -> None:
        """The workspace's folder holds the student's files. `seconds` is the limit for a case."""
        self.case_set = cases
        self._workspace = workspace
        self._seconds = seconds
        self.was_cut_short = False  # in any run so far

    @abstractmethod
    def cases(self) -> list[Case]:
        """Those that it can be given."""

    @abstractmethod
    def solve(self, case: Case, is_race: bool = False) -> Outcome:
        """Run it on the case. A race has the whole word list, and more time."""

    def checks(self) -> list[Check]:
        return []

    def word_list(self) -> list[str]:
        """The list that it is marked with."""
        return self.case_set.words

    def is_judged(self, word: str) -> bool:
        """Whether giving the word, or leaving it out, matters."""
        return True

    def _build(self, arguments: list[str]) -> None:
        if errors := self._errors_of(arguments):
            raise UnrunnableError(f"the build failed: {errors}")

    def _errors_of(self, build: list[str]) -> str:
        failure = self._workspace.run(build, BUILD_SECONDS).failure
        self._workspace.check_folder()
        return failure

    def _run(self, arguments: list[str], files: dict[Path, bytes], is_race: bool = False) -> CommandResult:
        """Run a command on a fresh copy of what was built, with these files added."""
        self._workspace.refresh()
        for path, contents in files.items():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            path.unlink(missing_ok=True)
            path.write_bytes(contents)
        ran = self._workspace.run(arguments, self._seconds * (6 if is_race else 1))
        self.was_cut_short |= ran.ending != "finished"
        return ran


def words_and_debug_lines(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines that are one word each, in lower case, and the others that are not blank."""
    filled = [line.strip() for line in lines if line.strip()]
    return [lower(line) for line in filled if is_word(line)], [line for line in filled if not is_word(line)]
