"""Makes small boards on which a mistake shows. Each is made at random, and kept only once it is seen to work."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from string import ascii_lowercase
from typing import Literal, NamedTuple

from boggle.board import Board, Size
from boggle.board.faces import QU, join_qu
from boggle.errors import BoggleError
from boggle.teaching.mistakes import LONGEST_CAP, MISTAKES
from boggle.teaching.moves import READING_ORDER, moves_on
from boggle.teaching.reference_solver import RIGHT, ReferenceSolver, SearchSettings

_TRIES = 300
_MOST_BUSY_CELLS = 25  # on a larger board, the rest of a trap is rare letters, so that it has few words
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
    ends_boxed_in: Literal["a corner", "the middle"] | None = None  # the word uses each neighbour of its last die


def catches(reference: ReferenceSolver, trap: Trap, settings: SearchSettings) -> bool:
    """Whether a program that behaves so gets this board wrong."""
    return Counter(reference.answers(trap.board, settings, trap.before)) != Counter(reference.answers(trap.board))


class TrapMaker:
    def __init__(self, reference: ReferenceSolver, chance: Random, size: Size | None = None) -> None:
        """With a size, every board has it."""
        self._reference = reference
        self._size = size
        self._chance = chance
        self._words = [word for word in reference.words if _dice(word) <= LONGEST_CAP and not _PLAIN_Q.search(word)]
        chance.shuffle(self._words)
        self._letters = [face for word in self._words[:500] for face in join_qu(list(word))] or list(ascii_lowercase)
        self._rare_letters = [face for face, _ in Counter(self._letters).most_common() if face != QU][-4:] or [QU]
        self._made_up = ReferenceSolver(_made_up_words(chance, reference.min_length), reference.min_length)
        self.added_words: set[str] = set()  # made up, because the list had none that would do

    def any_face(self) -> str:
        """A face, as common as it is in the list."""
        return self._chance.choice(self._letters)

    def traps(self) -> list[Trap]:
        """At least one for each mistake that can be made under these rules, and more where its variants need them.

        With a size, there is none for a mistake that cannot show on such a board.
        """
        traps: list[Trap] = []
        for spec in _specs(self._reference.min_length, max(map(len, self._words), default=0), self._size):
            spec = replace(spec, size=self._size or spec.size)
            own = [trap for trap in traps if trap.mistake == spec.mistake and spec.size in (None, trap.board.size)]
            if any(catches(self._reference, trap, spec.settings) for trap in own):
                continue
            if trap := self._from(spec, self._reference, self._words) or self._from_made_up_words(spec):
                traps.append(trap)
            elif not self._size:
                raise BoggleError(f"no board could be made to catch {spec.mistake}; try another seed")
        return traps

    def _from_made_up_words(self, spec: _TrapSpec) -> Trap | None:
        if trap := self._from(spec, self._made_up, self._made_up.words):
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
        rows, cols = spec.size or _square_for(max(len(faces), 4 if spec.settings.edges == "closed" else 9))
        moves = moves_on((rows, cols), spec.settings.edges, spec.settings.steps)
        cells = rows * cols
        placed: dict[int, str] = {}
        reach: Sequence[int] = range(cells)
        if spec.ends_boxed_in:  # so it is laid from its end
            faces.reverse()
            neighbours = (min if spec.ends_boxed_in == "a corner" else max)(map(len, moves))
            reach = [cell for cell in reach if len(moves[cell]) == neighbours]
        for face in faces:
            again = [cell for cell in reach if placed.get(cell % cells) == face and spec.settings.forbidden != "path"]
            free = [cell for cell in reach if cell % cells not in placed]
            if spec.ends_boxed_in and placed:
                free = [cell for cell in free if cell in moves[next(iter(placed))]] or free
            if not again and not free:
                return None
            cell = self._chance.choice(again or free)
            if len(faces) > cells * 0.7 and not again:  # a long path must leave no die cut off
                cell = min(
                    free, key=lambda to: (sum(on % cells not in placed for on in moves[to]), self._chance.random())
                )
            placed[cell % cells] = face
            reach = moves[cell]
        others = self._letters if cells <= _MOST_BUSY_CELLS else self._rare_letters
        return Board.from_faces([placed.get(cell) or self._chance.choice(others) for cell in range(cells)], cols)


def _dice(word: str) -> int:
    return len(word) - word.count(QU)


def _square_for(dice: int) -> Size:
    side = math.ceil(math.sqrt(dice))
    return side, side


def _specs(minimum: int, longest: int, only_size: Size | None) -> Iterator[_TrapSpec]:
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
    yield from _specs_on_length(minimum, longest, only_size)
    yield from each_variant("duplicates", short)
    for size in (2, minimum + 2), (minimum + 2, 2), (1, minimum + 2), (minimum + 2, 1):
        if not only_size or len(set(only_size)) > 1:
            yield _TrapSpec("assumes-square", SearchSettings(square=True), short, size)
    yield from each_variant("keeps-state", short)


def _specs_on_length(minimum: int, longest: int, only_size: Size | None) -> Iterator[_TrapSpec]:
    """Three mistakes lose a word that fills the board. So the other two also get words that leave a die over."""

    def on_dice(fewest: int, most: int, qus: int = 0) -> Callable[[str], bool]:
        return lambda word: fewest <= len(word) - qus <= most and word.count(QU) == qus

    size = only_size or _square_for(max(minimum, 4))
    cells = math.prod(size)
    for settings in MISTAKES["misses-full-board"].variants:
        filling = on_dice(cells, cells, qus=int(settings.spare_letters == 0))
        yield _TrapSpec("misses-full-board", settings, filling, size, "a corner")

    room = cells - 1 if only_size else LONGEST_CAP
    for settings in MISTAKES["checks-late"].variants:
        if "bounds" in settings.tests_word_after:
            most = min(max(minimum, 4) + 2, room)
            yield _TrapSpec("checks-late", settings, on_dice(minimum, most), _square_for(most + 1), "a corner")
        else:
            dice = max(minimum, 9)
            yield _TrapSpec("checks-late", settings, on_dice(dice, dice), _square_for(dice + 1), "the middle")

    # With no Qu, a word catches the same limits whether they count letters or dice.
    longest = room if room < LONGEST_CAP else max(min(longest, LONGEST_CAP), 16, minimum)
    for length in sorted({min(max(9, minimum), longest), longest}):
        if length > 3:
            yield _TrapSpec("length-cap", SearchSettings(most_dice=length - 1), on_dice(length, length))


def _made_up_words(chance: Random, minimum: int) -> list[str]:
    """Strings with all that the traps need."""
    letters = "".join(chance.sample(ascii_lowercase.replace("q", ""), 25)) * 2
    a, b, c, d = list(letters[:4])
    starts = ["", QU, a + b + b, a + b + a, a + b + c + a, a + b + c + d + b, a + a]
    words = [
        start + letters[4 : 4 + max(minimum + extra - len(start), extra)] for start in starts for extra in range(3)
    ]
    # Each length has a start of its own, so that a board has few of them.
    for length in range(max(minimum - 1, 1), LONGEST_CAP + 1):
        long = letters[length - 1 : 2 * length - 1]
        words += [long, QU + long[1:]]
    return sorted(set(filter(None, words)))
