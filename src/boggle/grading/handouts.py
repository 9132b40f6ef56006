"""What each handout asks of its class."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from random import Random

from boggle.board import Board
from boggle.board.faces import QU
from boggle.classroom.behaviour import Behaviour, Task
from boggle.classroom.case_files import lines_text
from boggle.classroom.cases import Case
from boggle.compat.contest import roll
from boggle.compat.java_random import JavaRandom
from boggle.grading.classes import NULL, ClassProgram, board_command
from boggle.grading.programs import Check, Outcome
from boggle.rules import Rules

_CONTEST_BOARDS = 10
_CONTEST_CAP = 8  # the handout lets a program assume that no word is longer


class LabPlayer(ClassProgram):
    """The lab's BogglePlayer, which takes any square board."""

    def fits(self, board: Board) -> bool:
        rows, cols = board.size
        return rows == cols

    def checks(self) -> list[Check]:
        checks = {
            "isInLexicon": self._lexicon,
            "isOnBoard": self._paths,
            "sorted-and-not-found-before": self._leftovers,
        }
        return [Check(name, check) for name, check in checks.items()] if self.cases() else []

    @cached_property
    def _board(self) -> Board:
        """The last 4x4 one, or the nearest to that."""
        return min((case.board for case in self.cases()[::-1]), key=lambda board: abs(len(board.faces) - 16))

    @cached_property
    def _task(self) -> Task:
        return Task(self.case_set.words, self.case_set.rules.min_length)

    def _lexicon(self) -> str | None:
        listed = set(self.case_set.words)
        words = self.case_set.words[:: len(listed) // 5 + 1]
        probes = [*words, *(word[:-1] for word in words if word[:-1]), *(f"{word}zz" for word in words)]
        ran, replies = self._ask(["new", *(f"call isInLexicon {word}" for word in probes)])
        for word, reply in zip(probes, replies[1:], strict=False):
            if " ".join(reply).lower() != str(word in listed).lower():
                return f'isInLexicon("{word}") gave {" ".join(reply)}'
        return ran.trouble or None

    def _paths(self) -> str | None:
        board = self._board
        on_board = sorted(self._task.answers(board), key=len)[-20:]
        no_word = "".join(board.faces[: board.size[1]])
        mistaken = Behaviour(edges="torus"), Behaviour(forbidden="nothing")
        right = set(self._task.answers(board))
        absent = [word for wrong in mistaken for word in sorted(set(self._task.answers(board, wrong)) - right)[:8]]
        probes = [*on_board, no_word, *absent]
        capitals = board_command(board).upper().replace("BOARD", "board", 1)  # the handout allows either case
        ran, replies = self._ask(["new", capitals, *(f"call isOnBoard {word}" for word in probes)])
        for word, reply in zip(probes, replies[2:], strict=False):
            if not (reply == NULL if word in absent else _spells(board, reply, word)):
                wanted = "null" if word in absent else "a path that spells it"
                return f'on {board}, isOnBoard("{word}") gave {" ".join(reply) or "an empty list"}, and not {wanted}'
        return ran.trouble or None

    def _leftovers(self) -> str | None:
        words = sorted(self._task.answers(self._board))
        calls = [f"call isOnBoard {word}" for word in words[:2]]
        ran, replies = self._ask(["new", board_command(self._board), *calls, f"words {self._task.min_length}"])
        if ran.trouble:
            return ran.trouble
        given = [word.lower() for word in replies[-1]]
        found = [word for word, reply in zip(words[:2], replies[2:], strict=False) if reply != NULL]
        if again := [word for word in found if word in given]:
            return f'getAllValidWords gave "{again[0]}", which isOnBoard had already found'
        return None if given == sorted(given) else "getAllValidWords did not sort its words"


def _spells(board: Board, reply: Sequence[str], word: str) -> bool:
    """Whether the reply is a path for the word."""
    if not all(cell.isdecimal() and int(cell) < len(board.faces) for cell in reply):
        return False
    path = [int(cell) for cell in reply]
    is_joined = all(after in board.neighbours(before) for before, after in pairwise(path))
    return is_joined and len(set(path)) == len(path) and "".join(board.faces[cell] for cell in path) == word


class PrincetonSolver(ClassProgram):
    """Princeton's BoggleSolver, whose board has a letter on each die, with Q for Qu."""

    def fits(self, board: Board) -> bool:
        return all(face == QU or (len(face) == 1 and face != "q") for face in board.faces)

    def checks(self) -> list[Check]:
        return [Check("scoreOf", self._scores)]

    def _scores(self) -> str | None:
        by_length = {len(word): word for word in self.case_set.words}
        points = {word.upper(): Rules.named("classic").points(length) for length, word in sorted(by_length.items())}
        points["ZZZQX"] = 0  # which is not in the list
        ran, replies = self._ask(["new", *(f"call scoreOf {word}" for word in points)])
        for word, reply in zip(points, replies[1:], strict=False):
            if reply != [str(points[word])]:
                return f'scoreOf("{word}") gave {" ".join(reply)}, and not {points[word]}'
        return ran.trouble or None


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
        script = [line for seed in self._seeds[case.name] for line in (f"new {seed}", "show", "words 0")]
        ran, replies = self._ask(script, is_race)
        if ran.ending == "finished":
            boards = [_board_in(" ".join(shown)) for shown in replies[1::3]]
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

    def _store(self) -> str | None:
        added = ["cats", "cat", "dog", "cat", "ant", "zebra"]
        probes = [*added, "ca", "dogs", "bee"]
        calls = [*(f"call insert {word}" for word in added), *(f"call find {word}" for word in probes)]
        # A trie may hold capitals only, or small letters only, so either will do.
        problems = []
        for case in str.lower, str.upper:
            script = [re.sub(r"\w+$", lambda word: case(word[0]), call) for call in calls]  # noqa: B023
            ran, replies = self._ask(["new 0", "store", *script, "traverse"])
            problems.append(ran.trouble or _store_problem(added, probes, replies[2 + len(added) :]))
            if not problems[-1]:
                return None
        return problems[0]


def _store_problem(added: list[str], probes: list[str], replies: list[list[str]]) -> str | None:
    *found, traversed = ([part.lower() for part in reply] for reply in replies)
    story = f"after inserting {', '.join(added)}"
    for word, reply in zip(probes, found, strict=True):
        if reply != [str(word in added).lower()]:
            return f'{story}, find("{word}") gave {" ".join(reply)}'
    return None if sorted(traversed) == sorted(set(added)) else f"{story}, traverse gave {', '.join(traversed[:12])}"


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
