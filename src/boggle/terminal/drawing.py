"""Draws the full-screen game's panels as styled text."""

from collections.abc import Collection, Iterable

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from boggle.board import BLOCKED, Board
from boggle.display import wrap_words
from boggle.game import Round
from boggle.game.duel import COMPUTER, YOU, computer_plays_live, shared_word_rule
from boggle.terminal import wording
from boggle.text import plural

CHROME_LINES = 6  # the screen's lines that are not board
PANEL_WIDTH = 30  # the least that the word lists need

# Every state also differs in weight or reversal, so the game plays with NO_COLOR.
STYLE = Style.from_dict(
    {
        "bar": "reverse",
        "hurry": "ansired bold",
        "frame": "ansibrightblack",
        "face": "bold",
        "typing": "ansiyellow reverse bold",
        "accepted": "ansigreen reverse bold",
        "good": "ansigreen bold",
        "bad": "ansired",
        "heading": "ansicyan bold",
        "quiet": "ansibrightblack",
    }
)


def _face_width(board: Board) -> int:
    return max(2, *(get_cwidth(board.language.label(face)) for face in board.faces))


def board_extent(board: Board, boxed: bool) -> tuple[int, int]:
    """Lines and columns."""
    rows, cols = board.size
    return (3 * rows, cols * (_face_width(board) + 5)) if boxed else (rows, cols * (_face_width(board) + 1))


def fits(board: Board, boxed: bool, lines: int, columns: int) -> bool:
    height, width = board_extent(board, boxed)
    return height + CHROME_LINES <= lines and width + PANEL_WIDTH + 3 <= columns


def draw_board(board: Board, lit: Collection[int], lit_style: str, boxed: bool) -> StyleAndTextTuples:
    width, cols = _face_width(board), board.size[1]

    def die(cell: int, face: str) -> list[StyleAndTextTuples]:
        text = board.language.label(face) + " " * (width - get_cwidth(board.language.label(face)))
        style = f"class:{lit_style}" if cell in lit else "class:face"
        if not boxed:
            return [[(style, text), ("", " ")]]
        if face == BLOCKED:
            return [[("", " " * (width + 5))]] * 3
        edge, frame = "─" * (width + 3), f"class:{lit_style} noreverse" if cell in lit else "class:frame"
        return [[(frame, f"╭{edge}╮")], [(frame, "│"), (style, f"  {text} "), (frame, "│")], [(frame, f"╰{edge}╯")]]

    drawn: StyleAndTextTuples = []
    for number, row in enumerate(board.rows):
        dice = [die(number * cols + col, face) for col, face in enumerate(row)]
        for line in zip(*dice, strict=True):
            drawn += [*(piece for part in line for piece in part), ("", "\n")]
    return drawn


def _lines(style: str, lines: Iterable[str]) -> StyleAndTextTuples:
    return [(style, f"{line}\n") for line in lines]


def draw_progress(round_: Round, width: int) -> StyleAndTextTuples:
    def tally(name: str) -> str:
        return f"{name}: {plural(round_.running_score(name), 'point')}, {plural(len(round_.found(name)), 'word')}"

    return [
        *_lines("class:heading", [tally(COMPUTER) if computer_plays_live(round_) else f"{COMPUTER}: plays next"]),
        *_lines("class:quiet", [*wrap_words(shared_word_rule(round_).split(), width, ""), ""]),
        *_lines("class:heading", [tally(YOU)]),
        *_lines("", wrap_words((answer.word for answer in reversed(round_.found(YOU))), width)),
    ]


def draw_result(round_: Round, width: int) -> StyleAndTextTuples:
    """One item a line, so that the caller can scroll it."""

    def wrapped(style: str, text: str) -> StyleAndTextTuples:
        return _lines(style, [text] if len(text) <= width else wrap_words(text.split(), width, ""))

    drawn = [piece for line in wording.score_lines(round_)[:-1] for piece in wrapped("class:heading", line)]
    drawn += [piece for line in ["", *wording.missed_lines(round_, width)] for piece in wrapped("", line)]
    you, computer = round_.standings()
    for heading, answers in ("Struck out", you.struck), ("Your words", you.words), ("The computer's", computer.words):
        if answers:
            best_first = sorted((answer.word for answer in answers), key=lambda word: (-len(word), word))
            drawn += _lines("class:heading", ["", heading]) + _lines("", wrap_words(best_first, width))
    return drawn
