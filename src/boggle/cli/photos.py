"""Reads a board from a picture's file, and says or asks what to check."""

import shlex
import sys

from boggle import photo
from boggle.board import BLOCKED, Board
from boggle.cli.output import note
from boggle.errors import BoardError, PhotoError, quote
from boggle.photo.limits import MAX_BYTES
from boggle.photo.scanning import Scan
from boggle.text.files import STANDARD_INPUT, file_name

_LONGEST_FACE = 2  # of those that a scan knows, so that a "yes" is not taken for one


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


def note_doubts(scan: Scan) -> None:
    for line in scan.notes:
        note(line)
    for cell in scan.doubtful:
        note(f"check {_doubt_about(scan.board, cell)}")
    if scan.doubtful:
        note(f"to correct the board, give it as text: {scan.board}")


def settle_doubts(scan: Scan) -> Board:
    """The board, once a person has said what each doubtful die shows. With no terminal, it raises PhotoError."""
    board = scan.board
    for line in scan.notes:
        note(line)
    print(board.to_grid(), file=sys.stderr)
    try:
        if _can_ask():
            for cell in scan.doubtful:
                board = _ask_about(board, cell)
            return board
    except (EOFError, KeyboardInterrupt):  # the answers so far are in the board that is printed
        print(file=sys.stderr)
    for cell in scan.doubtful:
        note(f"check {_doubt_about(board, cell)}")
    raise PhotoError(
        f"nothing was scored; correct this board, and give it in place of --photo: {shlex.quote(str(board))}"
    )


def _can_ask() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


def _ask_about(board: Board, cell: int) -> Board:
    note(_doubt_about(board, cell))
    while True:
        print("Type what that die shows, or press Enter if it is right: ", end="", file=sys.stderr, flush=True)
        face = input().strip()
        if not face:
            return board
        try:
            return _with_face(board, cell, face)
        except BoardError as error:
            note(str(error))


def _with_face(board: Board, cell: int, face: str) -> Board:
    """The face is read as it is in a board's text, where Q stands for Qu."""
    if len(face) > _LONGEST_FACE or not (face.isalpha() or face.lower() in ("q_", BLOCKED)):
        raise BoardError(f"{quote(face)} is not a face: type one or two letters, or {BLOCKED} for a blocked cell")
    rows = [list(row) for row in board.rows]
    row, col = divmod(cell, board.size[1])
    rows[row][col] = {"q": "qu", "q_": "q"}.get(face.lower(), face.lower())
    return Board(rows, language=board.language)


def _doubt_about(board: Board, cell: int) -> str:
    row, col = divmod(cell, board.size[1])
    face = board.faces[cell]
    reading = "blocked" if face == BLOCKED else face.title()
    return f"row {row + 1}, column {col + 1}: it was read as {reading}, with doubt"
