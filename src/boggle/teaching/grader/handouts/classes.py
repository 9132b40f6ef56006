"""Programs that are one of the handouts' classes. A driver calls it, and replies to each line of a script.

| Command | The driver |
|---|---|
| player MIN SIDE | Makes the lab's object, by the constructor with a minimum and a size if there is one |
| lexicon FILE; board COLS FACE...; words MIN | Calls its buildLexicon, setBoard or getAllValidWords |
| time MIN | Gives the microseconds of CPU that setting that board and finding its words take |
| watch MIN | Gives `isOnBoard` if that is called for word after word, and `list` if a recursion passes words down |
| solver FILE; solve COLS FACE... | Makes Princeton's object; gives its words for a board |
| roll SEED | Makes the contest's Board, and gives it as text |
| store CLASS | Makes an empty word store |
| call METHOD [WORD] | Gives what that method of the last object does |
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from boggle.teaching.case_files import lines_text
from boggle.teaching.cases import Case, CaseSet
from boggle.teaching.grader.commands import Command
from boggle.teaching.grader.programs import MOST_WORDS, Outcome, Program, lines_in
from boggle.teaching.grader.running import building
from boggle.teaching.grader.running.sources import Source
from boggle.teaching.grader.running.workspace import CommandResult, Workspace

REPLY = "\x1e"  # it starts each of the driver's lines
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
        self.is_java = source.is_java
        self._built = building.prepare(folder, source, self._errors_of)

    def ask(
        self, script: list[str], lists: Mapping[str, Iterable[str]], seconds: float | None = None
    ) -> tuple[CommandResult, Replies]:
        """The run, and a reply to each command as far as it got. `lists` are files of words for it, by name."""
        files = self._files_of(lists)
        files[self._workspace.folder.with_name("script")] = lines_text(script).encode()
        ran = self._run([*self._built.driver, "../script"], files, seconds or self._seconds)
        lines = [line[1:] for line in lines_in(ran.output) if line.startswith(REPLY)][: len(script)]
        replies = [list(filter(None, line.split("\t", 4 * MOST_WORDS))) for line in lines]
        if ran.ending == "finished" and len(replies) != len(script):
            ran = replace(ran, ending="crash", failure="it ended the program before it had answered")
        return ran, replies

    def _files_of(self, lists: Mapping[str, Iterable[str]]) -> dict[Path, bytes]:
        return {self._workspace.folder / name: lines_text(words).encode() for name, words in lists.items()}

    def _solved(self, case: Case, script: list[str], is_race: bool) -> Outcome:
        """The script reads the file `words`, and its last reply is the answer."""
        words = self.case_set.all_words if is_race else self.case_set.words
        return outcome_of(case, *self.ask(script, {"words": words}, self._limit(is_race)))


def outcome_of(case: Case, ran: CommandResult, replies: Replies) -> Outcome:
    """The last reply is the words."""
    if ran.ending != "finished":
        return Outcome.of(case, ran, [])
    if replies[-1] == NULL:
        return Outcome(case, "crash", ran.seconds, "it gave null in place of the words")
    outcome = Outcome.of(case, ran, replies[-1])
    printed = (line[:200] for line in lines_in(ran.output) if line.strip() and not line.startswith(REPLY))
    return replace(outcome, debug_line=outcome.debug_line or next(printed, ""))
