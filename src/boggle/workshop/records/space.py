"""The boards that a record search may visit. For speed, each is encoded as a string of one character a cell."""

import random
from collections.abc import Sequence
from functools import lru_cache

from boggle.board import Board, Size
from boggle.board.dice import DiceSet
from boggle.board.tiles import BLANK
from boggle.solver import Solver, StopCheck
from boggle.workshop.faces import dice_by_cell

_FIRST_STAND_IN = 0xF0000  # private-use characters stand for blanks, and for faces of several characters


def _is_own_code(face: str) -> bool:
    return len(face) == 1 and face != BLANK


class BoardSpace:
    def __init__(self, size: Size, bag: Sequence[str], dice: DiceSet | None) -> None:
        """`bag` holds the faces to try, the better ones more often. With `dice`, only boards that they roll count."""
        self.size = size
        self.cells = size[0] * size[1]
        self._dice = dice
        faces = sorted(set(bag))
        self._codes = {face: face if _is_own_code(face) else chr(_FIRST_STAND_IN + n) for n, face in enumerate(faces)}
        # The kernel reads flat a-z text by itself, with q for Qu.
        if "qu" in faces and "q" not in faces:
            self._codes["qu"] = "q"
        self._plain_q = "q" in faces
        self._faces = {code: face for face, code in self._codes.items()}
        self._bag = self.encode(bag)
        self._coded_dice = tuple(map(self.encode, dice.dice)) if dice else ()

    def decode(self, encoded: str) -> Board:
        return Board.from_faces([self._faces[code] for code in encoded], self.size[1])

    def encode(self, faces: Sequence[str]) -> str:
        return "".join(self._codes[face] for face in faces)

    def measure(self, solver: Solver, boards: Sequence[str], by_words: bool, stop_check: StopCheck) -> list[int]:
        """Each board's score, or its number of words."""
        given = tuple(board if board.isascii() else self.decode(board) for board in boards)
        scored = solver.score_batch(given, stop_check, size=self.size, plain_q=self._plain_q)
        if scored.error:
            raise scored.error
        return scored.word_counts if by_words else scored.scores

    def random_board(self, rng: random.Random) -> str:
        """A board to start from."""
        if self._dice:
            return self.encode(self._dice.roll(rng.getrandbits(64), size=self.size).faces)
        return "".join(rng.choices(self._bag, k=self.cells))

    def neighbours(self, boards: Sequence[str], each: int, rng: random.Random) -> list[str]:
        """Some boards one step away: a changed face, or two cells swapped, which touch about half the time."""
        cells = self.cells
        cols = self.size[1]
        bag = self._bag
        draw = rng.random
        nearby = (1, cols - 1, cols, cols + 1)
        found = []
        for board in boards:
            for _ in range(each):
                kind = draw()
                a = int(draw() * cells)
                if kind < 0.45:
                    changed = f"{board[:a]}{bag[int(draw() * len(bag))]}{board[a + 1 :]}"
                    if not self._dice or _can_roll(self._coded_dice, "".join(sorted(changed))):
                        found.append(changed)
                    continue
                b = (a + nearby[int(draw() * 4)]) % cells if kind < 0.72 else int(draw() * cells)
                if a > b:
                    a, b = b, a
                if a != b:
                    found.append(f"{board[:a]}{board[b]}{board[a + 1 : b]}{board[a]}{board[b + 1 :]}")
        return found


@lru_cache(maxsize=100_000)
def _can_roll(dice: tuple[str, ...], faces: str) -> bool:
    return dice_by_cell(dice, faces) is not None
