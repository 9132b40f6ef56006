"""What Princeton's assignment and the contest ask of their classes, and each handout's program."""

import re
from functools import cached_property
from random import Random

from boggle.board import Board
from boggle.board.faces import QU
from boggle.compat.contest import roll
from boggle.compat.java_random import JavaRandom
from boggle.rules import Rules
from boggle.teaching.case_files import lines_text
from boggle.teaching.cases import Case
from boggle.teaching.grader.classes import WORD_FILE, ClassProgram, board_command
from boggle.teaching.grader.lab import LabPlayer
from boggle.teaching.grader.programs import Check, Outcome
from boggle.teaching.grader.word_stores import stores_in

_CONTEST_BOARDS = 10
_CONTEST_CAP = 8  # the handout lets a program assume that no word is longer


class PrincetonSolver(ClassProgram):
    """Princeton's BoggleSolver, whose board has a letter on each die, with Q for Qu."""

    def fits(self, board: Board) -> bool:
        return all(face == QU or (len(face) == 1 and face != "q") for face in board.faces)

    def solve(self, case: Case, is_race: bool = False) -> Outcome:
        boards = [board_command(board, "solve") for board in (case.before, case.board) if board]
        return self._outcome(case, *self._ask([f"solver {WORD_FILE}", *boards], is_race))

    def checks(self) -> list[Check]:
        return [Check("scoreOf", self._scores)]

    def _scores(self) -> str | None:
        by_length = {len(word): word for word in self.case_set.words}
        points = {word.upper(): Rules.named("classic").points(length) for length, word in sorted(by_length.items())}
        points["ZZZQX"] = 0  # which is not in the list
        ran, replies = self._ask([f"solver {WORD_FILE}", *(f"call scoreOf {word}" for word in points)])
        for word, reply in zip(points, replies[1:], strict=False):
            if reply != [str(points[word])]:
                return f'scoreOf("{word}") gave {" ".join(reply)}, and not {points[word]}'
        return ran.failure or None


class ContestBoard(ClassProgram):
    """The contest's Board, which rolls its own dice from a seed. So it is marked on the board that it shows."""

    can_shrink = False

    def fits(self, board: Board) -> bool:
        return False

    @cached_property
    def _seeds(self) -> dict[str, list[int]]:
        """Each case's. In Java, half of them roll a Qu with a vowel beside it. The last case makes two boards."""
        chance = Random(self.case_set.seed)
        seeds = [chance.randrange(10**6) for _ in range(300)]
        with_qu = [seed for seed in seeds if _has_a_usable_qu(roll(JavaRandom(seed)))][: _CONTEST_BOARDS // 2]
        chosen = list(dict.fromkeys(with_qu + seeds))[:_CONTEST_BOARDS]
        return {f"seed-{seed}": [seed] for seed in chosen} | {"keeps-state": chosen[:2]}

    def cases(self) -> list[Case]:
        return [Case(name, roll(JavaRandom(seeds[-1]))) for name, seeds in self._seeds.items()]

    def solve(self, case: Case, is_race: bool = False) -> Outcome:
        script = [line for seed in self._seeds[case.name] for line in (f"roll {seed}", "call allWords")]
        ran, replies = self._ask(script, is_race)
        if ran.ending == "finished":
            boards = [_board_in(" ".join(shown)) for shown in replies[::2]]
            if not boards[-1] or not boards[0]:
                return Outcome(case, "crash", ran.seconds, "its toString does not show 25 dice, as the handout's does")
            case = Case(case.name, boards[-1], boards[0] if len(boards) > 1 else None)
        return self._outcome(case, ran, replies)

    def word_list(self) -> list[str]:
        return self.case_set.all_words

    def is_judged(self, word: str) -> bool:
        """Words that are too short score nothing, and the handout does not ask to leave them out."""
        return self.case_set.rules.min_length <= len(word) <= _CONTEST_CAP

    def _word_file(self, is_race: bool) -> bytes:
        return self._shuffled_words

    @cached_property
    def _shuffled_words(self) -> bytes:
        """In order, they would turn the plain tree of the handout's first step into a list."""
        words = self.case_set.all_words
        return lines_text(Random(0).sample(words, len(words))).encode()

    def checks(self) -> list[Check]:
        return [Check("word-store", self._store)]

    def _store_name(self) -> str:
        stores = stores_in(self._workspace.folder, self._source)
        return stores[0].name if stores else "none"

    def _store(self) -> str | None:
        added = ["cats", "cat", "dog", "cat", "ant", "zebra"]
        probes = [*added, "ca", "dogs", "bee"]
        calls = [*(f"call insert {word}" for word in added), *(f"call find {word}" for word in probes)]
        # A trie may hold capitals only, or small letters only, so either will do.
        problems = []
        for case in str.lower, str.upper:
            script = [re.sub(r"\w+$", lambda word: case(word[0]), call) for call in calls]  # noqa: B023
            ran, replies = self._ask([f"store {self._store_name()}", *script, "call traverse"])
            problems.append(ran.failure or _store_problem(added, probes, replies[1 + len(added) :]))
            if not problems[-1]:
                return None
        return problems[0]


def _store_problem(added: list[str], probes: list[str], replies: list[list[str]]) -> str | None:
    *found, traversed = ([part.lower() for part in reply] for reply in replies)
    context = f"after inserting {', '.join(added)}"
    for word, reply in zip(probes, found, strict=True):
        if reply != [str(word in added).lower()]:
            return f'{context}, find("{word}") gave {" ".join(reply)}'
    return None if sorted(traversed) == sorted(set(added)) else f"{context}, traverse gave {', '.join(traversed[:12])}"


def _has_a_usable_qu(board: Board) -> bool:
    return QU in board.faces and any(board.faces[cell] in "aei" for cell in board.neighbours(board.faces.index(QU)))


def _board_in(text: str) -> Board | None:
    """The 5x5 board that the text shows, with the Qu face as Qu or as Q."""
    for die in "Qu|[A-Za-z]", "[Qq][Uu]|[A-Za-z]":
        faces = [QU if face[0] in "Qq" else face for face in re.findall(die, text)]
        if len(faces) == 25:
            return Board.from_faces(faces, 5)
    return None


PROGRAMS: dict[str, type[ClassProgram]] = {"lab": LabPlayer, "contest": ContestBoard, "princeton": PrincetonSolver}
