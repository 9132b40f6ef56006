"""What Princeton's assignment asks of its BoggleSolver."""

from boggle.board import Board
from boggle.board.faces import QU
from boggle.rules import Rules
from boggle.teaching.cases import Case
from boggle.teaching.grader.handouts.classes import ClassProgram
from boggle.teaching.grader.programs import Check, Outcome


class PrincetonSolver(ClassProgram):
    def cases(self) -> list[Case]:
        return [case for case in self.case_set.cases if _fits(case.board) and _fits(case.before or case.board)]

    def solve(self, case: Case, is_race: bool = False) -> Outcome:
        boards = [f"solve {board.size[1]} {' '.join(board.faces)}" for board in (case.before, case.board) if board]
        return self._solved(case, ["solver words", *boards], is_race)

    def to_copy(self, case: Case) -> str:
        return super().to_copy(case).title()

    def checks(self) -> list[Check]:
        return [Check("scoreOf", "score-of", self._scores)]

    def _scores(self) -> str | None:
        by_length = {len(word): word for word in self.case_set.words}
        points = {word.upper(): Rules.named("classic").points(length) for length, word in sorted(by_length.items())}
        points["ZZZQX"] = 0  # which is not in the list
        script = ["solver words", *(f"call scoreOf {word}" for word in points)]
        ran, replies = self.ask(script, {"words": self.case_set.words})
        for word, reply in zip(points, replies[1:], strict=False):
            if reply != [str(points[word])]:
                return f'scoreOf("{word}") gave {" ".join(reply)[:40]}, and not {points[word]}'
        return ran.failure or None


def _fits(board: Board) -> bool:
    """Its board has a letter on each die, with Q for Qu."""
    return all(face == QU or (len(face) == 1 and face != "q") for face in board.faces)
