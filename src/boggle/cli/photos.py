"""Reads a board from a picture's file, and says what to check."""

from boggle import photo
from boggle.board import BLOCKED
from boggle.cli.output import note
from boggle.errors import PhotoError
from boggle.photo.limits import MAX_BYTES
from boggle.photo.scanning import Scan
from boggle.text.files import STANDARD_INPUT, file_name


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
    _, cols = scan.board.size
    for cell in scan.doubtful:
        row, col = divmod(cell, cols)
        face = scan.board.faces[cell]
        reading = "blocked" if face == BLOCKED else face.title()
        note(f"check row {row + 1}, column {col + 1}: it was read as {reading}, with doubt")
    if scan.doubtful:
        note(f"to correct the board, give it as text: {scan.board}")
