"""Programs in any language, which a command runs: a board's file and a list's go in, and words come out."""

import os
import re
import shlex
import shutil
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from boggle.errors import BoggleError, quote
from boggle.teaching.case_files import board_text, lines_text
from boggle.teaching.cases import Case, CaseSet
from boggle.teaching.grader.intake.submissions import files_in
from boggle.teaching.grader.programs import Outcome, Program, lines_in
from boggle.teaching.grader.running.workspace import Workspace

_NAME = re.compile(r"\{([A-Za-z_]+)\}")
_SUBMISSION = "{submission}"
_IS_WINDOWS = os.name == "nt"
_BEFORE_A_FOLDER = "-cp", "-classpath", "--class-path", "-C", "-d", "-I"


@dataclass(frozen=True)
class Command:
    """A command as the teacher wrote it. It is split before its names are filled in, and no shell sees it."""

    arguments: tuple[str, ...]

    @classmethod
    def read(cls, text: str, flag: str, names: tuple[str, ...]) -> "Command":
        """Raises BoggleError unless it can be run, and has no {names} but these."""
        try:
            arguments = shlex.split(text.replace("\\", "/") if _IS_WINDOWS else text)
        except ValueError as error:
            raise BoggleError(f"{flag} cannot be split into arguments: {str(error).lower()}") from None
        if not arguments:
            raise BoggleError(f"{flag} needs a command")
        for argument in arguments:
            if argument in ("<", ">", "|", "&&", ";", "2>&1"):
                raise BoggleError(f"no shell runs {flag}, so it cannot have {argument}; put that in a script")
            for name in _NAME.findall(argument):
                if name not in names:
                    raise BoggleError(f"{flag} has {{{name}}}, but only {', '.join(map('{{{}}}'.format, names))} exist")
        program = arguments[0]
        if "/" not in program and not _NAME.search(program) and not shutil.which(program):
            raise BoggleError(f"{flag} starts with {quote(program)}, which is not installed")
        return cls(tuple(_with_teachers_files(arguments)))

    def tools(self) -> list[Path]:
        """Its program, and the teacher's files that it names."""
        program = None if "/" in self.arguments[0] else shutil.which(self.arguments[0])
        parts = [part for argument in self.arguments for part in argument.split(os.pathsep)]
        named = [part for part in parts if os.path.isabs(part) and os.path.exists(part)]
        return [Path(os.path.abspath(path)) for path in filter(None, [program, *named])]

    def filled(self, folder: Path, values: Mapping[str, object]) -> list[str]:
        """The arguments, to be run in `folder`. A * matches its files."""
        arguments: list[str] = []
        for argument in self.arguments:
            pattern = argument.removeprefix(f"{_SUBMISSION}/")
            if "*" in pattern and not os.path.isabs(pattern) and (matches := sorted(folder.glob(pattern))):
                arguments += map(str, matches)
            else:
                arguments.append(_NAME.sub(lambda name: str(values[name[1]]), argument))
        if _IS_WINDOWS and "/" in self.arguments[0]:
            # Windows seeks a program from our own folder, and not from the one that it is to run in.
            program = folder / arguments[0]
            arguments[0] = f"{program}.exe" if os.path.isfile(f"{program}.exe") else str(program)
        return arguments

    @property
    def wants_a_folder(self) -> bool:
        """Whether {submission} must be a folder, even for a student who handed in one file."""
        pairs = zip(("", *self.arguments), self.arguments, strict=False)
        return any(
            f"{_SUBMISSION}/" in this or (_SUBMISSION in this and last in _BEFORE_A_FOLDER) for last, this in pairs
        )


def _with_teachers_files(arguments: list[str]) -> Iterator[str]:
    """The arguments, with a whole path for a file here that comes before {submission}, such as a script to run it.

    Any other name is the student's. Otherwise the teacher's own solver could stand in for a missing one.
    """
    submission = next((place for place, argument in enumerate(arguments) if _SUBMISSION in argument), 0)
    for place, argument in enumerate(arguments):
        is_teachers = place < submission and os.path.isfile(argument) and arguments[place - 1] != "-o"
        yield os.path.abspath(argument) if is_teachers else argument


@dataclass(frozen=True)
class Commands:
    run: Command
    build: Command | None

    @classmethod
    def read(cls, run: str, build: str | None) -> "Commands":
        running = Command.read(run, "--run", ("submission", "board", "words", "min"))
        if "{board}" not in run:
            raise BoggleError("--run must pass {board} to the program, as in 'python3 {submission} {board} {words}'")
        return cls(running, None if build is None else Command.read(build, "--build", ("submission",)))

    def tools(self) -> list[Path]:
        return [*self.run.tools(), *(self.build.tools() if self.build else [])]


class CommandProgram(Program):
    def __init__(
        self, workspace: Workspace, cases: CaseSet, seconds: float, commands: Commands, given: set[str]
    ) -> None:
        """`given` names the files in the folder that are the teacher's."""
        super().__init__(workspace, cases, seconds)
        folder = workspace.folder
        wants_a_folder = commands.run.wants_a_folder or bool(commands.build and commands.build.wants_a_folder)
        entry = folder if wants_a_folder else folder / _entry_of(folder, given, commands.run)
        self._board_file, self._word_file = folder.with_name("board.txt"), folder.with_name("words.txt")
        values = {
            "submission": entry,
            "board": self._board_file,
            "words": self._word_file,
            "min": cases.rules.min_length,
        }
        if commands.build:
            self._build(commands.build.filled(folder, values))
        self._arguments = commands.run.filled(folder, values)
        self._word_list = lines_text(cases.words).encode()

    def cases(self) -> list[Case]:
        return [replace(case, before=None) for case in self.case_set.cases]

    def solve(self, case: Case, is_race: bool = False) -> Outcome:
        words = lines_text(self.case_set.all_words).encode() if is_race else self._word_list
        files = {self._board_file: board_text(case.board).encode(), self._word_file: words}
        ran = self._run(self._arguments, files, self._limit(is_race))
        return Outcome.of(case, ran, lines_in(ran.output))


def _entry_of(folder: Path, given: set[str], run: Command) -> Path:
    """What {submission} stands for, within the folder: its one file, Python's main one, or else the folder."""
    files = [file.relative_to(folder) for file in files_in(folder)]
    files = [file for file in files if file.parts[0] not in (*given, ".lift")] or files
    if "python" in Path(run.arguments[0]).name and Path("__main__.py") not in files:
        files = (
            [file for file in files if file == Path("main.py")]
            or [file for file in files if file.suffix == ".py"]
            or files
        )
    code = [file for file in files if file.suffix.lower() not in (".txt", ".md", ".pdf")] or files
    return code[0] if len(code) == 1 else Path()
