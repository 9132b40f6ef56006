"""Makes small boards on which a mistake shows. Each is made at random, and kept only once it is seen to work."""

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
from boggle.teaching.mistakes import LONGEST_CAP, MISTAKES
from boggle.teaching.moves import READING_ORDER, moves_on
from boggle.teaching.reference_solver import RIGHT, ReferenceSolver, SearchSettings

_TRIES = 300
_PLAIN_Q = re.compile("q(?!u)")  # no real die shows one


class Trap(NamedTuple):
    mistake: str
    board: Board
    before: Board | None = None  # for a program that is an object: the board that it solves first


@dataclass(frozen=True)
class _TrapSpec:
    """What a trap must catch, and which words may be placed to do it."""

    mistake: str
    settings: SearchSettings
    suits: Callable[[str], object]
    size: Size | None = None  # by default, the smallest square


def catches(reference: ReferenceSolver, trap: Trap, settings: SearchSettings) -> bool:
    """Whether a program that behaves so gets this board wrong."""
    return Counter(reference.answers(trap.board, settings, trap.before)) != Counter(reference.answers(trap.board))


class TrapMaker:
    def __init__(self, reference: ReferenceSolver, chance: Random) -> None:
        self._reference = reference
        self._chance = chance
        self._words = [word for word in reference.words if len(word) <= LONGEST_CAP and not _PLAIN_Q.search(word)]
        chance.shuffle(self._words)
        self._letters = [face for word in self._words[:500] for face in join_qu(list(word))] or list(ascii_lowercase)
        self._made_up = ReferenceSolver(_made_up_words(chance, reference.min_length), reference.min_length)
        self.added_words: set[str] = set()  # made up, because the list had none that would do

    def any_face(self) -> str:
        """A face, as common as it is in the list."""
        return self._chance.choice(self._letters)

    def traps(self) -> list[Trap]:
        """At least one for each mistake that can be made under these rules, and more where its variants need them."""
        traps: list[Trap] = []
        for spec in _specs(self._reference.min_length, max(map(len, self._words), default=0)):
            own = [trap for trap in traps if trap.mistake == spec.mistake]
            if spec.size or not any(catches(self._reference, trap, spec.settings) for trap in own):
                traps.append(self._from(spec, self._reference, self._words) or self._from_made_up_words(spec))
        return traps

    def _from_made_up_words(self, spec: _TrapSpec) -> Trap:
        trap = self._from(spec, self._made_up, self._made_up.words)
        if not trap:
            raise BoggleError(f"no board could be made to catch {spec.mistake}; try another seed")
        for settings in RIGHT, spec.settings:
            self.added_words.update(self._made_up.answers(trap.board, settings, trap.before))
        return trap

    def _from(self, spec: _TrapSpec, reference: ReferenceSolver, words: Sequence[str]) -> Trap | None:
        suitable = list(islice(filter(spec.suits, words), _TRIES))
        for _ in range(_TRIES if suitable else 0):
            board = self._board_with(self._chance.choice(suitable), spec)
            before = None
            if board and spec.mistake == "keeps-state":
                # The same word again catches a program that withholds it, and a second word one that adds it.
                before = self._board_with(self._chance.choice(suitable), spec)
                if spec.settings.earlier_words == "withheld":
                    before = Board(reversed(board.rows))
            if board and catches(reference, trap := Trap(spec.mistake, board, before), spec.settings):
                return trap
        return None

    def _board_with(self, word: str, spec: _TrapSpec) -> Board | None:
        """A board with the word along a path that the mistaken program could take, or None at a dead end."""
        faces = join_qu(list(word))
        side = max(math.ceil(math.sqrt(len(faces))), 2 if spec.settings.edges == "closed" else 3)
        rows, cols = spec.size or (side, side)
        moves = moves_on((rows, cols), spec.settings.edges, spec.settings.steps)
        cells = rows * cols
        placed: dict[int, str] = {}
        reach: Sequence[int] = range(cells)
        for face in faces:
            again = [cell for cell in reach if placed.get(cell % cells) == face and spec.settings.forbidden != "path"]
            free = [cell for cell in reach if cell % cells not in placed]
            if not again and not free:
                return None
            cell = self._chance.choice(again or free)
            if len(faces) > cells * 0.7 and not again:  # a long path must leave no die cut off
                cell = min(
                    free, key=lambda to: (sum(on % cells not in placed for on in moves[to]), self._chance.random())
                )
            placed[cell % cells] = face
            reach = moves[cell]
        return Board.from_faces([placed.get(cell) or self.any_face() for cell in range(cells)], cols)


def _specs(minimum: int, longest: int) -> Iterator[_TrapSpec]:
    def short(word: str) -> bool:
        return minimum <= len(word) <= minimum + 2

    def repeats_a_letter(word: str) -> bool:
        return minimum <= len(word) <= minimum + 4 and len(set(word)) < len(word)

    def each_variant(mistake: str, suits: Callable[[str], object]) -> Iterator[_TrapSpec]:
        return (_TrapSpec(mistake, settings, suits) for settings in MISTAKES[mistake].variants)

    yield from each_variant("wraps-edges", short)
    yield from each_variant("reuses-dice", repeats_a_letter)
    yield from each_variant("no-diagonals", short)
    for spec in each_variant("never-unmarks", repeats_a_letter):
        for steps in READING_ORDER, READING_ORDER[::-1]:
            yield replace(spec, settings=replace(spec.settings, steps=steps))
    yield from each_variant("stops-at-word", short)
    yield from each_variant("qu-as-q", lambda word: short(word) and QU in word)
    if minimum > 1:
        yield from each_variant("length-in-dice", lambda word: len(word) == minimum and QU in word)
        yield from each_variant("no-minimum", lambda word: len(word) == minimum - 1)
    for length in sorted({max(9, minimum), max(longest, 16, minimum)}):
        yield _TrapSpec("length-cap", SearchSettings(most_letters=length - 1), re.compile(f".{{{length}}}").fullmatch)
    yield from each_variant("duplicates", short)
    for size in (2, minimum + 2), (minimum + 2, 2), (1, minimum + 2), (minimum + 2, 1):
        yield _TrapSpec("assumes-square", SearchSettings(square=True), short, size)
    yield from each_variant("keeps-state", short)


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
