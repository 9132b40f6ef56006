"""How one face, and a board's size, are written."""

import re

from boggle.errors import BoardError, quote
from boggle.language import Language
from boggle.text import fold, is_mark, is_word

Size = tuple[int, int]

BLOCKED = "."
BLOCKED_SIGNS = (".", "#")
QU = "qu"
DIGRAPHS = frozenset([QU, "an", "er", "he", "in", "th"])  # those on real dice
PLAIN_Q_SIGN = "q_"  # a Q with no U, whether or not a lone q means Qu
BONUSES = "2l", "3l", "2w", "3w"  # twice or three times a letter's value, or the word's
MAX_CELLS = 4_000_000


def is_face(written: str) -> bool:
    return is_word(written) or written in BLOCKED_SIGNS or written.lower() == PLAIN_Q_SIGN


def read_face(written: str, plain_q: bool, language: Language) -> str:
    """The face that the text stands for, in lower case."""
    face = fold(language.lower(written))
    if face in BLOCKED_SIGNS:
        return BLOCKED
    if face == PLAIN_Q_SIGN:
        return "q"
    return QU if face == "q" and not plain_q else face


def write_face(face: str, plain_q: bool) -> str:
    """The shortest form that `read_face` turns back into this face."""
    return face if plain_q else {QU: "q", "q": PLAIN_Q_SIGN}.get(face, face)


def split_letters(run: str) -> list[str]:
    """One item a letter, with its marks; `q_` is one item too."""
    if run.isascii() and "_" not in run:
        return list(run)
    letters: list[str] = []
    for character in run:
        if letters and (is_mark(character) or (letters[-1] + character).lower() == PLAIN_Q_SIGN):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def join_qu(letters: list[str]) -> list[str]:
    """The same letters, with each q and the u after it as one face."""
    faces: list[str] = []
    for letter in letters:
        if letter in ("u", "U") and faces and faces[-1] in ("q", "Q"):
            faces[-1] += letter
        else:
            faces.append(letter)
    return faces


def split_round_digraphs(fields: list[str]) -> list[str]:
    """The faces of a row in which a field is either a digraph, or a run of single letters."""
    return [face for field in fields for face in ([field] if field.lower() in DIGRAPHS else split_letters(field))]


def check_size(size: Size) -> Size:
    """The same size, if a board may have it."""
    rows, cols = size
    if rows < 1 or cols < 1:
        raise BoardError(f"a board needs at least one row and one column, not {rows}x{cols}")
    if rows * cols > MAX_CELLS:
        raise BoardError(f"a {rows}x{cols} board is too large: the limit is {MAX_CELLS:,} cells")
    return rows, cols


def parse_size(text: str) -> Size:
    """Read `4x5` as 4 rows of 5, and `4` as 4 rows of 4."""
    match = re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX×*]\s*(\d{1,9}))?\s*", text)
    if not match:
        raise BoardError(f"{quote(text)} is not a size; write rows x columns, such as 4x4")
    return check_size((int(match[1]), int(match[2] or match[1])))
