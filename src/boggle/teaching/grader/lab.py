"""What the lab asks of its BogglePlayer, besides a board's words."""

from functools import cached_property, partial

from boggle.board import Board
from boggle.rules import Rules
from boggle.solver import find_path, judge
from boggle.teaching.cases import Case
from boggle.teaching.grader.classes import NULL, WORD_FILE, ClassProgram, board_command
from boggle.teaching.grader.lab_paths import fault_in_path
from boggle.teaching.grader.programs import Check, Outcome
from boggle.teaching.reference_solver import ReferenceSolver, SearchSettings

# isOnBoard is half of the lab, and can go wrong in the same ways, so it is tried on these cases too.
_FOR_PATHS = "wraps-edges", "reuses-dice", "no-diagonals", "never-unmarks", "qu-as-q", "long-faces", "dense-1"
_MISTAKEN = SearchSettings(edges="torus"), SearchSettings(forbidden="nothing")


class LabPlayer(ClassProgram):
    def fits(self, board: Board) -> bool:
        rows, cols = board.size
        return rows == cols

    def _start(self, side: int) -> list[str]:
        return [f"player {self.case_set.rules.min_length} {side}", f"lexicon {WORD_FILE}"]

    def solve(self, case: Case, is_race: bool = False) -> Outcome:
        script = self._start(case.board.size[0])
        for board in filter(None, (case.before, case.board)):
            script += [board_command(board), f"words {self.case_set.rules.min_length}"]
        return self._outcome(case, *self._ask(script, is_race))

    def checks(self) -> list[Check]:
        if not self.cases():
            return []
        return [
            *(
                Check(f"isOnBoard-{case.name}", partial(self._paths, case), group="isOnBoard")
                for case in self._path_cases
            ),
            Check("isInLexicon", self._lexicon),
            Check("another-minimum", self._another_minimum),
            Check("capital-letters", self._capitals),
            Check("sorted-and-not-found-before", self._leftovers),
        ]

    @cached_property
    def _board(self) -> Board:
        """The last 4x4 one, or the nearest to that."""
        return min((case.board for case in self.cases()[::-1]), key=lambda board: abs(len(board.faces) - 16))

    @cached_property
    def _reference(self) -> ReferenceSolver:
        return ReferenceSolver(self.case_set.words, self.case_set.rules.min_length)

    @cached_property
    def _path_cases(self) -> list[Case]:
        return [case for case in self.cases() if case.name.startswith(_FOR_PATHS)] or self.cases()[:3]

    def _probes(self, board: Board) -> list[str]:
        """The board's words; its first row, which need be no word; and words that are nearly on it."""
        right = set(self._reference.answers(board))
        nearly = [
            word for wrong in _MISTAKEN for word in sorted(set(self._reference.answers(board, wrong)) - right)[:20]
        ]
        return [*sorted(right, key=lambda word: (len(word), word))[-150:], "".join(board.rows[0]), *nearly]

    @cached_property
    def _path_replies(self) -> tuple[dict[tuple[Case, str], list[str]], str]:
        """isOnBoard's reply for each case and word, from one run; and why there are no more, if it ended early."""
        script: list[str] = []
        lines = {}
        for case in self._path_cases:
            script += [*self._start(case.board.size[0]), board_command(case.board)]
            for word in self._probes(case.board):
                lines[case, word] = len(script)
                script.append(f"call isOnBoard {word}")
        ran, replies = self._ask(script)
        return {asked: replies[line] for asked, line in lines.items() if line < len(replies)}, ran.failure

    def _paths(self, case: Case) -> str | None:
        replies, failure = self._path_replies
        for word in self._probes(case.board):
            if (case, word) not in replies:
                return failure
            reply = replies[case, word]
            if fault := self._fault_in(reply, case.board, word):
                return (
                    f'on {case.board}, isOnBoard("{word}") gave {" ".join(reply[:40]) or "an empty list"}, but {fault}'
                )
        return None

    def _fault_in(self, reply: list[str], board: Board, word: str) -> str | None:
        path = find_path(board, word)
        if path is None:
            reason = judge(board, word, None, word, Rules.named(min_length=1)).reason
            return None if reply == NULL else f"it must give null: {reason}"
        if reply == NULL:
            aside = "" if word in self._reference.words else ", and the lexicon plays no part"
            return f"{' '.join(map(str, path))} spells it{aside}"
        return fault_in_path(reply, board, word)

    def _lexicon(self) -> str | None:
        listed = set(self.case_set.words)
        words = self.case_set.words[:: len(listed) // 5 + 1]
        probes = [*words, *(word[:-1] for word in words if word[:-1]), *(f"{word}zz" for word in words)]
        ran, replies = self._ask([*self._start(4), *(f"call isInLexicon {word}" for word in probes)])
        for word, reply in zip(probes, replies[2:], strict=False):
            if " ".join(reply).lower() != str(word in listed).lower():
                return f'for "{word}" it gave {" ".join(reply)}'
        return ran.failure or None

    def _words_after(self, board_line: str, min_length: int) -> tuple[set[str], str]:
        ran, replies = self._ask([*self._start(4), board_line, f"words {min_length}"])
        return set() if ran.failure else {word.lower() for word in replies[-1]}, ran.failure

    def _another_minimum(self) -> str | None:
        longer = self._reference.min_length + 1
        words, failure = self._words_after(board_command(self._board), longer)
        short = sorted(word for word in words if len(word) < longer)
        return f'getAllValidWords({longer}) gave "{short[0]}"' if short else failure or None

    def _capitals(self) -> str | None:
        line = board_command(self._board).upper().replace("BOARD", "board", 1)
        words, failure = self._words_after(line, self._reference.min_length)
        if failure or words or not self._reference.answers(self._board):
            return failure or None
        return "with the faces in capitals, which the handout allows, getAllValidWords gave nothing"

    def _leftovers(self) -> str | None:
        words = sorted(self._reference.answers(self._board))[:2]
        calls = [f"call isOnBoard {word}" for word in words]
        ran, replies = self._ask(
            [*self._start(4), board_command(self._board), *calls, f"words {self._reference.min_length}"]
        )
        if ran.failure:
            return ran.failure
        given = [word.lower() for word in replies[-1]]
        if again := [word for word in words if word in given]:
            return f'getAllValidWords gave "{again[0]}", which isOnBoard had been asked for and should have found'
        return None if given == sorted(given) else "getAllValidWords did not sort its words"
