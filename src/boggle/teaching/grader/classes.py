"""Programs that are one of the handouts' classes. A driver calls it, and replies to each line of a script.

| Command | The driver |
|---|---|
| player MIN SIDE | Makes the lab's object, by the constructor with a minimum and a size if there is one |
| lexicon FILE; board COLS FACE...; words MIN | Calls its buildLexicon, setBoard or getAllValidWords |
| time MIN | Gives the microseconds of CPU that setting that board and finding its words take |
| watch MIN | Gives whether isOnBoard runs during that |
| solver FILE; solve COLS FACE... | Makes Princeton's object; gives its words for a board |
| roll SEED | Makes the contest's Board, and gives it as text |
| store CLASS | Makes an empty word store |
| call METHOD [WORD] | Gives what that method of the last object does |
"""

from abc import abstractmethod
from dataclasses import replace

from boggle.board import Board
from boggle.teaching.case_files import lines_text
from boggle.teaching.cases import Case, CaseSet
from boggle.teaching.grader import building
from boggle.teaching.grader.commands import Command
from boggle.teaching.grader.programs import Outcome, Program, words_and_debug_lines
from boggle.teaching.grader.sources import Source
from boggle.teaching.grader.workspace import CommandResult, Workspace

_REPLY = "\x1e"
WORD_FILE = "american-english"  # the contest's class reads it by this name
NULL = ["null"]

Replies = list[list[str]]


class ClassProgram(Program):
    def __init__(
        self, workspace: Workspace, cases: CaseSet, seconds: float, source: Source, build: Command | None
    ) -> None:
        super().__init__(workspace, cases, seconds)
        folder = workspace.folder
        if build:
            self._build(build.filled(folder, {"submission": folder}))
        self._source = source
        self._built = building.prepare(folder, source, self._errors_of)

    @abstractmethod
    def fits(self, board: Board) -> bool:
        """Whether the handout asks for such a board."""

    def cases(self) -> list[Case]:
        return [case for case in self.case_set.cases if all(map(self.fits, filter(None, (case.board, case.before))))]

    def _outcome(self, case: Case, ran: CommandResult, replies: Replies) -> Outcome:
        """The last reply is the words."""
        if ran.ending != "finished":
            return Outcome(case, ran.ending, ran.seconds, ran.failure)
        if replies[-1] == NULL:
            return Outcome(case, "crash", ran.seconds, "it gave null in place of the words")
        words, others = words_and_debug_lines(replies[-1])
        printed = [line for line in ran.output.split("\n") if line.strip() and not line.startswith(_REPLY)]
        return Outcome(case, "finished", ran.seconds, "", words + others, printed)

    def _ask(self, script: list[str], is_race: bool = False) -> tuple[CommandResult, Replies]:
        """The run, and if it finished, a reply to each command."""
        folder = self._workspace.folder
        files = {folder / WORD_FILE: self._word_file(is_race), folder.with_name("script"): lines_text(script).encode()}
        ran = self._run([*self._built.driver, "../script"], files, is_race)
        lines = [line.rstrip("\r") for line in ran.output.split("\n")]
        replies = [list(filter(None, line[1:].split("\t"))) for line in lines if line.startswith(_REPLY)]
        if ran.ending == "finished" and len(replies) != len(script):
            ran = replace(ran, ending="crash", failure="it ended the program before it had answered")
        return ran, replies

    def _word_file(self, is_race: bool) -> bytes:
        return lines_text(self.case_set.all_words if is_race else self.case_set.words).encode()


def board_command(board: Board, command: str = "board") -> str:
    return f"{command} {board.size[1]} {' '.join(board.faces)}"
