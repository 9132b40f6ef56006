"""Reads a board from a picture's file, and says or asks what to check."""

import shlex
import sys
from dataclasses import replace

from boggle import photo
from boggle.board import BLOCKED, Board, Size
from boggle.board.faces import die_label
from boggle.board.tiles import tile_of
from boggle.cli.corrections import BONUS_ANSWERS, Correction, read_correction
from boggle.cli.output import can_ask, note
from boggle.errors import BoardError, PhotoError
from boggle.photo.limits import MAX_BYTES
from boggle.photo.scanning import Scan
from boggle.text.files import STANDARD_INPUT, file_name
from boggle.text.language import Language


def scan_file(path: str) -> Scan:
    photo.check_installed()
    from boggle.photo.models import scan
    from boggle.photo.pictures import decode

    piped = path == STANDARD_INPUT
    try:
        with open(0 if piped else path, "rb", closefd=not piped) as file:
            contents = file.read(MAX_BYTES + 1)
    except OSError as cause:
        raise PhotoError(f"cannot read {file_name(path)}: {cause.strerror}") from None
    try:
        return scan(decode(contents))
    except PhotoError as error:
        raise PhotoError(f"{file_name(path)}: {error}") from None


def in_language(scan: Scan, language: Language) -> Scan:
    """The scan with its capitals made small as that language does it: a Turkish I is no capital of i."""
    shown = [row if scan.lower_case else map(scan.board.language.upper, row) for row in scan.board.rows]
    return replace(scan, board=Board(shown, language=language))


def of_size(scan: Scan, size: Size) -> Scan:
    """The scan of a board whose size is known, so that no row of it can be missing. Raises BoardError."""
    if size != scan.board.size:
        raise BoardError("the photo was read as {}x{}, which is not --size".format(*scan.board.size))
    return replace(scan, notes=())


def note_doubts(scan: Scan) -> None:
    for line in scan.notes:
        note(line)
    _note_what_to_check(scan)
    if scan.doubtful:
        note(f"to correct the board, give it as text: {_as_argument(scan.board)}")


def settle_doubts(scan: Scan, plain_q: bool) -> Board:
    """The board, once a person has said that it is whole, and what each doubtful die shows. Raises PhotoError."""
    for line in scan.notes:
        note(line)
    print(scan.board.to_grid(), file=sys.stderr)
    try:
        if can_ask() and (not scan.notes or _is_said_to_be_whole()):
            while scan.doubtful:
                scan = _ask_about(scan, scan.doubtful[0], plain_q)
            return scan.board
    except (EOFError, KeyboardInterrupt):  # the answers so far are in the board that is printed
        print(file=sys.stderr)
    _note_what_to_check(scan)
    if scan.notes and not can_ask():
        note("if that is the whole board, say so with --size {}x{}".format(*scan.board.size))
    raise PhotoError(
        f"nothing was scored; correct this board, and give it in place of --photo: {_as_argument(scan.board)}"
    )


def _note_what_to_check(scan: Scan) -> None:
    for cell in scan.doubtful:
        note(f"check {_doubt_about(scan, cell)}")


def _as_argument(board: Board) -> str:
    """The board for a shell. It is spelt as its grid is, in which Qu and Q_ mean the same whatever the flags."""
    return shlex.quote("/".join(" ".join(line.split()) for line in board.to_grid().splitlines()))


def _answer_to(question: str) -> str:
    print(question, end=" ", file=sys.stderr, flush=True)
    return input()


def _is_said_to_be_whole() -> bool:
    while True:
        answer = _answer_to("Is that the whole board? Type yes or no:").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")


def _ask_about(scan: Scan, cell: int, plain_q: bool) -> Scan:
    """The scan after one answer. A half of the die that the answer leaves out stays as it is, with any doubt."""
    note(_doubt_about(scan, cell))
    wanted = "what that die shows" if cell in scan.doubtful_letters else f"its bonus ({BONUS_ANSWERS})"
    while True:
        answer = _answer_to(f"Type {wanted}, or press Enter if it is right:")
        try:
            return _corrected(scan, cell, read_correction(answer, scan.board.faces[cell], plain_q, scan.board.language))
        except BoardError as error:
            note(str(error))


def _corrected(scan: Scan, cell: int, correction: Correction) -> Scan:
    faces, letters, bonuses = list(scan.board.faces), list(scan.letter_confidence), list(scan.bonus_confidence)
    faces[cell] = correction.face
    if correction.settles_letters:
        letters[cell] = 1
    if correction.settles_bonus:
        bonuses[cell] = 1
    board = scan.board.with_faces(faces)
    return replace(scan, board=board, letter_confidence=tuple(letters), bonus_confidence=tuple(bonuses))


def _doubt_about(scan: Scan, cell: int) -> str:
    row, col = divmod(cell, scan.board.size[1])
    face = scan.board.faces[cell]
    reading = "blocked" if face == BLOCKED else die_label(face, scan.board.language)
    bonus = tile_of(face).bonus.upper()
    if bonus or cell in scan.doubtful_bonuses:
        reading += f" with {bonus or 'no bonus'}"
    if cell not in scan.doubtful_bonuses:
        doubt = "its letters are"
    else:
        doubt = "its letters and its bonus are" if cell in scan.doubtful_letters else "its bonus is"
    return f"row {row + 1}, column {col + 1}: it was read as {reading}, and {doubt} in doubt"
