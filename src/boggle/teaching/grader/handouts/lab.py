"""What the lab asks of its BogglePlayer. lab_paths.py checks its first part, and lab_words.py its second."""

from collections.abc import Callable
from functools import cached_property, partial

from boggle.board import Board
from boggle.board.faces import QU
from boggle.teaching.cases import Case, for_players_of_one_size
from boggle.teaching.grader.handouts.classes import ClassProgram
from boggle.teaching.grader.handouts.dictionary_loop import loop_check
from boggle.teaching.grader.handouts.lab_bench import Bench
from boggle.teaching.grader.handouts.lab_paths import path_checks
from boggle.teaching.grader.handouts.lab_words import word_checks
from boggle.teaching.grader.programs import Check, Outcome


class LabPlayer(ClassProgram):
    @cached_property
    def _bench(self) -> Bench:
        return Bench(self, self.case_set.seed)

    def _squares(self, are_wanted: Callable[[Board], bool]) -> list[Case]:
        return [case for case in self.case_set.cases if case.is_square and are_wanted(case.board)]

    def cases(self) -> list[Case]:
        """Those with ordinary dice. The handout gives an A for the rest, so they are checks of their own."""
        return for_players_of_one_size(self._squares(_has_ordinary_dice))

    def solve(self, case: Case, is_race: bool = False) -> Outcome:
        minimum = self.case_set.rules.min_length
        script = [f"player {minimum} {case.board.size[0]}", "lexicon words"]
        for board in filter(None, (case.before, case.board)):
            script += [self._bench.setting(board), f"words {minimum}"]
        return self._solved(case, script, is_race)

    def to_copy(self, case: Case) -> str:
        return self._bench.shown(case.board)

    def checks(self) -> list[Check]:
        return path_checks(self._bench)

    def word_checks(self) -> list[Check]:
        odd = self._squares(lambda board: not _has_ordinary_dice(board))
        return [
            *word_checks(self._bench),
            *(Check(case.name, "words-any-dice", partial(self._odd_case, case)) for case in odd),
            loop_check(self._bench, self._limit(is_long=True)),
        ]

    def _odd_case(self, case: Case) -> str | None:
        return self._bench.words_problem(case.board, self.case_set.words, self.case_set.rules.min_length)


class PartOnePlayer(LabPlayer):
    def cases(self) -> list[Case]:
        return []

    def word_checks(self) -> list[Check]:
        return []


def _has_ordinary_dice(board: Board) -> bool:
    return all(len(face) == 1 or face == QU for face in board.faces)
