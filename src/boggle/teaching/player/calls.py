"""The lab's methods, called on a student's class as the lab's GUI calls them."""

import math
from functools import lru_cache
from typing import NamedTuple

from boggle.board import Adjacency, Board
from boggle.errors import BoggleError, quote
from boggle.teaching.player.bench import Version, Workbench
from boggle.teaching.player.running import PlayerError, RunningDriver
from boggle.text.display import plural
from boggle.text.language import Language
from boggle.text.letters import is_word

WORD_SECONDS = 3  # for isOnBoard, isInLexicon and getCustomBoard
TURN_SECONDS = 10  # for getAllValidWords
SET_UP_SECONDS = 15  # for each call that begins a game
_LOADING = "BogglePlayer"  # what a failure is put down to, from loading the class to the end of its constructor


class StudentPlayer:
    """One object of the student's class, for one game. Each method raises PlayerError if their code fails.

    The next call is then made on a new object, which is first told all that the last one was.
    """

    def __init__(self, bench: Workbench, board: Board, words: frozenset[str], min_length: int) -> None:
        """Raises BoggleError for a board that the lab's class cannot take."""
        _check_is_the_labs(board)
        self._bench = bench
        self._version = bench.version()
        self.name = self._version.source.file.name
        self._min_length = min_length
        side, _ = board.size
        faces = [face.capitalize() if face.isascii() else face for face in board.folded().faces]
        self._so_far = [
            (_LOADING, f"player {min_length} {side}"),
            ("buildLexicon", f"lexicon {bench.word_file(words)}"),
            ("setBoard", f"board {side} {' '.join(faces)}"),
        ]
        self._driver = self._started(quietly=False)

    def is_on_board(self, word: str) -> list[str] | None:
        call = "isOnBoard", f"call isOnBoard {word}"
        reply = self._ask(*call, WORD_SECONDS)
        self._so_far.append(call)  # getAllValidWords depends on it
        return reply

    def is_in_lexicon(self, word: str) -> bool:
        reply = self._ask("isInLexicon", f"call isInLexicon {word}", WORD_SECONDS)
        return [item.lower() for item in reply or []] in (["true"], ["1"])

    def all_valid_words(self) -> list[str] | None:
        return self._ask("getAllValidWords", f"words {self._min_length}", TURN_SECONDS)

    def rest(self) -> None:
        """End its process, until it is next called."""
        self._driver.stop()

    def _ask(self, method: str, command: str, seconds: int) -> list[str] | None:
        if not self._driver.is_alive:
            self._driver.stop()
            self._driver = self._started(quietly=True)
        return self._driver.ask(method, command, seconds)

    def _started(self, quietly: bool) -> RunningDriver:
        driver = self._bench.start(self._version)
        for method, command in self._so_far:
            driver.ask(method, command, SET_UP_SECONDS, quietly)
        return driver


def _check_is_the_labs(board: Board) -> None:
    rows, cols = board.size
    if rows != cols:
        raise BoggleError(f"the lab's BogglePlayer takes only square boards, and this one is {rows}x{cols}")
    if board.adjacency is not Adjacency.GRID:
        raise BoggleError("in the lab, dice touch at a side or a corner; choose rules in which they do")
    if odd := [face for face in board.faces if not is_word(face)]:
        raise BoggleError(
            f"the lab's BogglePlayer takes only faces of letters, and this board has {quote(odd[0])}; "
            "choose other dice, or another board"
        )


def custom_board(bench: Workbench, language: Language, min_length: int) -> Board | None:
    """What getCustomBoard gives now, or None if the class has none or it gives null. Raises BoggleError."""
    faces, failure = _custom_faces(bench, bench.version(), min_length)
    if failure:
        raise PlayerError(failure)
    if faces is None:
        return None
    side = math.isqrt(len(faces))
    if odd := [face for face in faces if face == "null" or face == "None" or not is_word(face)]:
        raise PlayerError(f"your getCustomBoard gave {quote(odd[0])} for a die, which needs letters")
    if not side or side * side != len(faces):
        raise PlayerError(f"your getCustomBoard gave {plural(len(faces), 'die', 'dice')}, which make no square board")
    return Board.from_faces(faces, side, language)


class _CustomFaces(NamedTuple):
    faces: list[str] | None
    failure: str = ""


@lru_cache(maxsize=1)  # the page asks at each visit
def _custom_faces(bench: Workbench, version: Version, min_length: int) -> _CustomFaces:
    driver = bench.start(version)
    try:
        driver.ask(_LOADING, f"player {min_length} 4", SET_UP_SECONDS, quietly=True)
        return _CustomFaces(driver.ask("getCustomBoard", "call getCustomBoard", WORD_SECONDS, quietly=True))
    except PlayerError as error:
        is_missing = any(sign in str(error) for sign in ("has no getCustomBoard", "no attribute 'getCustomBoard'"))
        return _CustomFaces(None, "" if is_missing else str(error))
    finally:
        driver.stop()
