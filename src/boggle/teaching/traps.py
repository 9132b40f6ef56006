"""Makes small boards on which a mistake shows. Each is laid at random, and kept only once it is seen to work."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from boggle.board import Board, Size
from boggle.board.faces import QU, join_qu
from boggle.errors import BoggleError
from boggle.teaching.behaviour import RIGHT, Behaviour, Task
from boggle.teaching.mistakes import LONGEST_CAP, MISTAKES
from boggle.teaching.moves import READING_ORDER, moves_on

_TRIES = 300
_PLAIN_Q = re.compile("q(?!u)")  # no real die shows one


class Trap(NamedTuple):
    mistake: str
    board: Board
    before: Board | None = None  # for a program that is an object: the board that it solves first


@dataclass(frozen=True)
class _Order:
    """What a trap must catch, and which words may be laid to do it."""

    mistake: str
    behaviour: Behaviour
    suits: Callable[[str], object]
    size: Size | None = None  # by default, the smallest square


def catches(task: Task, trap: Trap, behaviour: Behaviour) -> bool:
    """Whether a program that behaves so gets this board wrong."""
    return Counter(task.answers(trap.board, behaviour, trap.before)) != Counter(task.answers(trap.board))


class TrapMaker:
    def __init__(self, task: Task, chance: Random) -> None:
        self._task = task
        self._chance = chance
        self._words = [word for word in task.words if len(word) <= LONGEST_CAP and not _PLAIN_Q.search(word)]
        chance.shuffle(self._words)
        self._letters = [face for word in self._words[:500] for face in join_qu(list(word))] or list(ascii_lowercase)
        self._made_up = Task(_made_up_words(chance, task.min_length), task.min_length)
        self.added_words: set[str] = set()  # made up, because the list had none that would do

    def any_face(self) -> str:
        """A face, as common as it is in the list."""
        return self._chance.choice(self._letters)

    def traps(self) -> list[Trap]:
        """At least one for each mistake that can be made under these rules, and more where its forms need them."""
        traps: list[Trap] = []
        for order in _orders(self._task.min_length, max(map(len, self._words), default=0)):
            own = [trap for trap in traps if trap.mistake == order.mistake]
            if order.size or not any(catches(self._task, trap, order.behaviour) for trap in own):
                traps.append(self._from(order, self._task, self._words) or self._from_made_up_words(order))
        return traps

    def _from_made_up_words(self, order: _Order) -> Trap:
        trap = self._from(order, self._made_up, self._made_up.words)
        if not trap:
            raise BoggleError(f"no board could be made to catch {order.mistake}; try another seed")
        for behaviour in RIGHT, order.behaviour:
            self.added_words.update(self._made_up.answers(trap.board, behaviour, trap.before))
        return trap

    def _from(self, order: _Order, task: Task, words: Sequence[str]) -> Trap | None:
        suitable = list(islice(filter(order.suits, words), _TRIES))
        for _ in range(_TRIES if suitable else 0):
            board = self._laid(self._chance.choice(suitable), order)
            before = None
            if board and order.mistake == "keeps-state":
                # The same word again catches a program that withholds it, and a second word one that adds it.
                before = self._laid(self._chance.choice(suitable), order)
                if order.behaviour.earlier_words == "withheld":
                    before = Board(reversed(board.rows))
            if board and catches(task, trap := Trap(order.mistake, board, before), order.behaviour):
                return trap
        return None

    def _laid(self, word: str, order: _Order) -> Board | None:
        """A board with the word along a path that the mistaken program could take, or None at a dead end."""
        faces = join_qu(list(word))
        side = max(math.ceil(math.sqrt(len(faces))), 2 if order.behaviour.edges == "closed" else 3)
        rows, cols = order.size or (side, side)
        moves = moves_on((rows, cols), order.behaviour.edges, order.behaviour.steps)
        cells = rows * cols
        laid: dict[int, str] = {}
        reach: Sequence[int] = range(cells)
        for face in faces:
            again = [cell for cell in reach if laid.get(cell % cells) == face and order.behaviour.forbidden != "path"]
            free = [cell for cell in reach if cell % cells not in laid]
            if not again and not free:
                return None
            cell = self._chance.choice(again or free)
            if len(faces) > cells * 0.7 and not again:  # a long path must leave no die cut off
                cell = min(
                    free, key=lambda to: (sum(on % cells not in laid for on in moves[to]), self._chance.random())
                )
            laid[cell % cells] = face
            reach = moves[cell]
        return Board.from_faces([laid.get(cell) or self.any_face() for cell in range(cells)], cols)


def _orders(minimum: int, longest: int) -> Iterator[_Order]:
    def short(word: str) -> bool:
        return minimum <= len(word) <= minimum + 2

    def repeats_a_letter(word: str) -> bool:
        return minimum <= len(word) <= minimum + 4 and len(set(word)) < len(word)

    def each_form(mistake: str, suits: Callable[[str], object]) -> Iterator[_Order]:
        return (_Order(mistake, behaviour, suits) for behaviour in MISTAKES[mistake].forms)

    yield from each_form("wraps-edges", short)
    yield from each_form("reuses-dice", repeats_a_letter)
    yield from each_form("no-diagonals", short)
    for order in each_form("never-unmarks", repeats_a_letter):
        for steps in READING_ORDER, READING_ORDER[::-1]:
            yield replace(order, behaviour=replace(order.behaviour, steps=steps))
    yield from each_form("stops-at-word", short)
    yield from each_form("qu-as-q", lambda word: short(word) and QU in word)
    if minimum > 1:
        yield from each_form("length-in-dice", lambda word: len(word) == minimum and QU in word)
        yield from each_form("no-minimum", lambda word: len(word) == minimum - 1)
    for length in sorted({max(9, minimum), max(longest, 16, minimum)}):
        yield _Order("length-cap", Behaviour(most_letters=length - 1), re.compile(f".{{{length}}}").fullmatch)
    yield from each_form("duplicates", short)
    for size in (2, minimum + 2), (minimum + 2, 2), (1, minimum + 2), (minimum + 2, 1):
        yield _Order("assumes-square", Behaviour(square=True), short, size)
    yield from each_form("keeps-state", short)


def _made_up_words(chance: Random, minimum: int) -> list[str]:
    """Strings with all that the traps need."""
    letters = "".join(chance.sample(ascii_lowercase.replace("q", ""), 25)) * 2
    a, b, c, d = list(letters[:4])
    starts = ["", QU, a + b + b, a + b + a, a + b + c + a, a + b + c + d + b, a + a]
    words = [
        start + letters[4 : 4 + max(minimum + extra - len(start), extra)] for start in starts for extra in range(3)
    ]
    words += [letters[10 : 10 + length] for length in (minimum - 1, max(9, minimum), *range(16, LONGEST_CAP + 1))]
    return sorted(set(filter(None, words)))
