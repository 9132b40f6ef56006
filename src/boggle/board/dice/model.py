"""A set of dice, and its seeded rolls."""

import os
from collections.abc import Iterable, Iterator, Sequence, Sized
from math import isqrt

from boggle.board import BLOCKED, Board, Size, check_size
from boggle.board.dice.parser import MAX_DICE_TEXT, read_dice
from boggle.board.dice.sets import NAMED_SETS
from boggle.board.tiles import is_special, tile_of, with_bonus
from boggle.errors import DiceError, whole_number
from boggle.text.display import plural
from boggle.text.files import FilePath, file_name, read_table
from boggle.text.language import ENGLISH, Language, language_for
from boggle.text.strings import tn

_WORD = 2**64 - 1
_GOLDEN_GAP = 0x9E3779B97F4A7C15
_MOST_SHAKES = 1000  # of one board, to find room for its bonuses


def _mix(number: int) -> int:
    """The number with its bits scrambled, as SplitMix64 does it."""
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 & _WORD
    number = (number ^ number >> 27) * 0x94D049BB133111EB & _WORD
    return number ^ number >> 31


def _draws(seed: int, index: int) -> Iterator[int]:
    """Endless 64-bit numbers from SplitMix64, which is the same on every Python, and can start at any board."""
    state = _mix(_mix(seed & _WORD) + index * _GOLDEN_GAP & _WORD)
    while True:
        state = state + _GOLDEN_GAP & _WORD
        yield _mix(state)


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))


def seed_or_new(seed: int | None) -> int:
    return new_seed() if seed is None else whole_number(seed, "the seed")


def check_dice(dice: object) -> None:
    """The command takes a set's name, so a program may well give one too."""
    if not isinstance(dice, DiceSet | None):
        raise DiceError(f'the dice must be a DiceSet, such as DiceSet.load("big"), not a {type(dice).__name__}')


def lack_of_room(bonuses: Sized, cells: int) -> str:
    """Why a board of so many cells cannot have all of the bonuses, or "" if it can."""
    if len(bonuses) <= cells:
        return ""
    return tn(
        "the rules have {bonuses} bonuses, and the board has only {count} die; use a larger board, or rules "
        "with fewer bonuses",
        "the rules have {bonuses} bonuses, and the board has only {count} dice; use a larger board, or rules "
        "with fewer bonuses",
        cells,
        bonuses=len(bonuses),
    )


def _cells_for_bonuses(faces: Sequence[str]) -> list[int]:
    return [cell for cell, face in enumerate(faces) if face != BLOCKED and not tile_of(face).bonus]


def deal_bonuses(faces: Sequence[str], bonuses: Iterable[str], draws: Iterator[int]) -> list[str]:
    """The faces, with each bonus on one that is open and has none. There must be room. It takes 64-bit draws."""
    dealt = list(faces)
    free = _cells_for_bonuses(faces)
    for bonus, draw in zip(bonuses, draws, strict=False):
        cell = free.pop(draw * len(free) >> 64)
        dealt[cell] = with_bonus(dealt[cell], bonus)
    return dealt


class DiceSet:
    """Dice, each a tuple of faces."""

    bonuses: tuple[str, ...] = ()  # those that each roll deals on to its board

    def __init__(self, dice: Iterable[Iterable[str]], *, language: str | Language | None = None) -> None:
        self.language = language_for(language)
        self.dice = tuple(tuple(die) for die in dice)
        self.title = ""
        self.notes: list[str] = []  # on how its file was read
        if not self.dice or not all(self.dice):
            raise DiceError("a dice set needs at least one die, and a die at least one face")

    @classmethod
    def load(
        cls, source: FilePath = "new", *, plain_q: bool = False, language: str | Language | None = None
    ) -> "DiceSet":
        """A real set by its name, or a file. In a file, a lone Q is the Qu face unless `plain_q`."""
        language = language_for(language)
        if isinstance(source, str) and source in NAMED_SETS:
            return cls(read_dice(NAMED_SETS[source], True, ENGLISH).dice, language=language)
        if os.fspath(source).isalpha() and not os.path.exists(source):
            raise DiceError(f"there is no dice set or file called {source}; the sets are {', '.join(NAMED_SETS)}")
        text, notes = read_table(source, MAX_DICE_TEXT, DiceError)
        try:
            dice, title, skipped = read_dice(text, plain_q or language.plain_q, language)
        except DiceError as error:
            raise DiceError(f"{file_name(source)}: {error}") from None
        loaded = cls(dice, language=language)
        loaded.title, loaded.notes = title, notes + skipped
        return loaded

    @property
    def size(self) -> Size:
        """The square that the dice fill."""
        side = isqrt(len(self.dice))
        if side * side != len(self.dice):
            raise DiceError(f"{plural(len(self.dice), 'die', 'dice')} do not make a square; give the board's size")
        return side, side

    def folded(self, language: str | Language) -> "DiceSet":
        """The dice with their faces as that language matches them."""
        return DiceSet(Board([die], language=language).folded().faces for die in self.dice).dealing(self.bonuses)

    def dealing(self, bonuses: Iterable[str]) -> "DiceSet":
        """The same dice, which roll the same letters for a seed, and then deal these bonuses on to them."""
        dice = DiceSet(self.dice, language=self.language)
        dice.title, dice.notes = self.title, self.notes
        dice.bonuses = tuple(bonuses)
        return dice

    @property
    def rolls_special_faces(self) -> bool:
        return bool(self.bonuses) or any(is_special(face) for die in self.dice for face in die)

    def roll(self, seed: int | None = None, *, size: Size | None = None, index: int = 0) -> Board:
        """Board number `index` of the series that `seed` starts. It depends on nothing else.

        A larger board uses every die before it uses any again; a smaller one leaves some out.
        A board that has too many blocked cells to hold the bonuses is shaken again.
        """
        rows, cols = check_size(size or self.size)
        draws = _draws(seed_or_new(seed), whole_number(index, "the index"))
        if not self.bonuses:
            return self._shaken(rows, cols, draws)
        if reason := lack_of_room(self.bonuses, rows * cols):
            raise DiceError(reason)
        for _ in range(_MOST_SHAKES):
            board = self._shaken(rows, cols, draws)
            if len(_cells_for_bonuses(board.faces)) >= len(self.bonuses):
                return board.with_faces(deal_bonuses(board.faces, self.bonuses, draws))
        raise DiceError(
            tn(
                "the rules have {count} bonus, and these dice leave no room: too many of their faces are blocked, or "
                "have bonuses of their own",
                "the rules have {count} bonuses, and these dice leave no room: too many of their faces are blocked, "
                "or have bonuses of their own",
                len(self.bonuses),
            )
        )

    def _shaken(self, rows: int, cols: int, draws: Iterator[int]) -> Board:
        bag: list[tuple[str, ...]] = []
        faces = []
        for _, draw in zip(range(rows * cols), draws, strict=False):
            bag = bag or list(self.dice)
            taken = (draw >> 32) * len(bag) >> 32
            die, bag[taken] = bag[taken], bag[-1]
            bag.pop()
            faces.append(die[(draw & 0xFFFFFFFF) * len(die) >> 32])
        return Board.from_faces(faces, cols, self.language)
