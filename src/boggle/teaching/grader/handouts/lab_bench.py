"""What the lab's checks share: boards that are made for them, and the calls that set a player up.

A seed changes only which letters stand on these boards, so a player passes the same checks with any seed.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from random import Random
from string import ascii_lowercase

from boggle.board import Board
from boggle.errors import quote_some
from boggle.teaching.grader.handouts.classes import NULL, ClassProgram
from boggle.teaching.reference_solver import ReferenceSolver
from boggle.text.language import AS_WRITTEN

SPELLINGS: dict[str, Callable[[str], str]] = {
    "in small letters": str.lower,
    "as on the dice": str.title,
    "in capitals": str.upper,
}
MINIMUM = 3
PLAIN = "a b c d/e f g h/i j k l/m n o p"
WITH_QU = "a b c d/e qu g h/i j k l/m n o p"
# Boards that are not 4x4, or whose faces are not the real dice's. Each has words that run along rows and columns.
_ANY_DICE = {
    "3x3": ("a b c/d e f/g h i", "abcf dghi"),
    "5x5": ("a b c d e/f g h i j/k l m n o/p r s t v/w x y z qu", "fghi rstv wxyz"),
    "long faces": ("ab c def g/h ij k l/mn o pr s/t vwx y z", "abcdef hijk mnopr tvwxy"),
    "Q with no U": ("a b c d/e q g h/i j k l/m n o p", "eqgh ijkl"),
}
# It sorts after every path of these boards, so a search that would run off the lexicon's end fails only one check.
LAST_WORD = "zzzzu"


class Bench:
    def __init__(self, program: ClassProgram, seed: int) -> None:
        self.program = program
        letters = ascii_lowercase.replace("q", "").replace("u", "")
        self._shuffle = str.maketrans(letters, "".join(Random(seed).sample(letters, len(letters))))

    def board(self, layout: str) -> Board:
        return Board([row.split() for row in layout.translate(self._shuffle).split("/")], language=AS_WRITTEN)

    def words(self, text: str) -> list[str]:
        return text.translate(self._shuffle).split()

    def any_dice(self) -> list[tuple[str, str]]:
        """Each layout with its words. A course whose cases are all 4x4 asks for no other size."""
        is_4x4_enough = all(case.board.size == (4, 4) for case in self.program.case_set.cases)
        return [each for each in _ANY_DICE.values() if each[0].count("/") == 3 or not is_4x4_enough]

    @cached_property
    def spelling(self) -> str:
        """The case of faces that suits the player. One that knows a single case should lose only the marks for that."""
        words = self.words("abc equg")
        # The two parts are asked apart, since either may not be written yet.
        for questions in [f"call isOnBoard {word}" for word in words], [f"words {MINIMUM}"]:
            found: dict[str, int] = {}
            for spelling in SPELLINGS:
                start = self.start(self.board(WITH_QU), spelling=spelling)
                ran, replies = self.program.ask([*start, *questions], {"words": [*words, LAST_WORD]})
                answers = [reply for reply in replies[len(start) :] if reply not in (NULL, [])]
                found[spelling] = len(answers) if questions[1:] else sum(map(len, answers))
                if found[spelling] >= len(words) or ran.ending == "timeout":
                    break
            if any(found.values()):
                return max(found, key=found.__getitem__)
        return next(iter(SPELLINGS))

    def setting(self, board: Board, spelling: str | None = None) -> str:
        faces = map(SPELLINGS[spelling or self.spelling], board.faces)
        return f"board {board.size[1]} {' '.join(faces)}"

    def shown(self, board: Board, spelling: str | None = None) -> str:
        """As it was given to the player, and in a form that getCustomBoard can return."""
        spelt = SPELLINGS[spelling or self.spelling]
        faces = ", ".join(",".join(f'"{spelt(face)}"' for face in row) for row in board.rows)
        return f"{{{faces}}}" if self.program.is_java else f"[{faces}]"

    def start(self, board: Board, minimum: int = MINIMUM, spelling: str | None = None) -> list[str]:
        """The commands that make a player, and give it the file `words` and the board."""
        return [f"player {minimum} {board.size[0]}", "lexicon words", self.setting(board, spelling)]

    def answer(self, script: list[str], lexicon: Iterable[str]) -> list[str] | str:
        """The words of the script's last reply, or what went wrong."""
        ran, replies = self.program.ask(script, {"words": [*lexicon, LAST_WORD]})
        if ran.failure or replies[-1] == NULL:
            return ran.failure or "getAllValidWords gave null"
        return [word.lower() for word in replies[-1]]

    def words_problem(self, board: Board, lexicon: Sequence[str], minimum: int = MINIMUM) -> str | None:
        given = self.answer([*self.start(board, minimum), f"words {minimum}"], lexicon)
        problem = difference(given, ReferenceSolver(lexicon, minimum).answers(board))
        return problem and f"on {self.shown(board)}, {problem}"


def difference(given: list[str] | str, right: Iterable[str]) -> str | None:
    """How an answer differs from the right words. Repeats and order have checks of their own."""
    if isinstance(given, str):
        return given
    if missed := sorted(set(right).difference(given)):
        return f"getAllValidWords missed {quote_some(missed, 3)}"
    wrong = sorted(set(given).difference(right))
    return f"getAllValidWords wrongly gave {quote_some(wrong, 3)}" if wrong else None
