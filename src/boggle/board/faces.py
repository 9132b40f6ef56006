"""How one face, and a board's size, are written."""

import re
from collections.abc import Callable

from boggle.board.tiles import BLANK, BLOCKED, BONUSES, PLAIN_Q_SIGN, is_special, tile_of
from boggle.errors import BoardError, quote
from boggle.text.language import Language
from boggle.text.letters import fold, is_mark, is_word
from boggle.text.strings import t

Size = tuple[int, int]

BLOCKED_SIGNS = (".", "#")
QU = "qu"
DIGRAPHS = frozenset([QU, "an", "er", "he", "in", "th"])  # those on real dice
MAX_CELLS = 4_000_000


def is_plain_face(written: str) -> bool:
    return is_word(written) or written in BLOCKED_SIGNS or written.lower() == PLAIN_Q_SIGN


def is_face(written: str) -> bool:
    return is_plain_face(written) or is_special(written)


def is_one_die(text: str) -> bool:
    """Whether text that stands alone can only be a face, and not a row."""
    return len(text) <= 1 or text.lower() in (QU, PLAIN_Q_SIGN) or is_special(text)


def what_a_face_is(stray: str) -> str:
    """Advice for whoever wrote this, which is no face."""
    if len(stray) > 1 and ":" in stray:
        return t("a bonus follows a face's letters, as in s:2l, and is one of {bonuses}", bonuses=", ".join(BONUSES))
    if stray in (":", "|") or (len(stray) > 1 and any(sign in stray for sign in "?|-")):
        return t("special faces are written ?, u|m, de-, -er and s:2l, with spaces between the faces of their row")
    return t("a face is one or more letters, or . or # if it is blocked")


def read_face(written: str, plain_q: bool, language: Language) -> str:
    """The face that the text stands for, in lower case."""
    face = fold(language.lower(written))
    if face in BLOCKED_SIGNS:
        return BLOCKED
    if is_special(face):
        return _respelt(face, lambda letters: read_face(letters, plain_q, language))
    if face == PLAIN_Q_SIGN:
        return "q"
    return QU if face == "q" and not plain_q else face


def write_face(face: str, plain_q: bool) -> str:
    """The shortest form that `read_face` turns back into this face."""
    if plain_q:
        return face
    return "q" if face == QU else _respelt(face, _with_plain_q_marked)


def _with_plain_q_marked(letters: str) -> str:
    return PLAIN_Q_SIGN if letters == "q" else letters


def die_label(face: str, language: Language) -> str:
    """A face as its die shows it, such as Qu or U|M. Its bonus is left to the caller."""
    if not is_special(face):
        return language.label(face)
    return _respelt(face.partition(":")[0], language.label)


def grid_label(face: str, language: Language) -> str:
    """A face for people to read, in a form that `read_face` turns back into it."""
    marked = face if language.plain_q else _respelt(face, _with_plain_q_marked)
    return _respelt(marked, language.label)


def _respelt(face: str, respell: Callable[[str], str]) -> str:
    """The face with each run of its letters respelt."""
    tile = tile_of(face)
    alternatives = (
        each if each.letters == BLANK else each._replace(letters=respell(each.letters)) for each in tile.alternatives
    )
    return tile._replace(alternatives=tuple(alternatives)).written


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
    """The faces of a row in which a field is either a digraph, a special face, or a run of single letters."""
    return [face for field in fields for face in ([field] if _stays_whole(field) else split_letters(field))]


def _stays_whole(field: str) -> bool:
    return field.lower() in DIGRAPHS or BLANK in field or is_special(field)


def check_size(size: Size) -> Size:
    """The same size, if a board may have it."""
    try:
        rows, cols = map(int, size)
        is_whole = (rows, cols) == tuple(size)
    except (TypeError, ValueError, OverflowError):
        is_whole = False
    if not is_whole:
        raise BoardError(f"a size is the numbers of rows and of columns, such as (4, 4), not {size!r}")
    if rows < 1 or cols < 1:
        raise BoardError(t("a board needs at least one row and one column, not {size}", size=f"{rows}x{cols}"))
    if rows * cols > MAX_CELLS:
        raise BoardError(
            t("a {size} board is too large: the limit is {most} cells", size=f"{rows}x{cols}", most=MAX_CELLS)
        )
    return rows, cols


def parse_size(text: str) -> Size:
    """Read `4x5` as 4 rows of 5, and `4` as 4 rows of 4."""
    match = re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX×*]\s*(\d{1,9}))?\s*", text)
    if not match:
        raise BoardError(t("{text} is not a size; write rows x columns, such as 4x4", text=quote(text)))
    return check_size((int(match[1]), int(match[2] or match[1])))
