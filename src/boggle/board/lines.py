"""Writes boards on one line each."""

import unicodedata
from collections.abc import Iterable

from boggle.board.faces import Size, write_face
from boggle.board.tiles import BLANK, PLAIN_Q_SIGN


def _must_stand_apart(written: str) -> bool:
    return written == BLANK or (len(written) > 1 and written != PLAIN_Q_SIGN)


class LineWriter:
    """For boards of one size, whose faces are among those given. `Board.parse` reads its lines back."""

    def __init__(self, faces: Iterable[str], size: Size, plain_q: bool) -> None:
        self._written = {face: write_face(face, plain_q) for face in faces}
        self._long_faces = {face for face, text in self._written.items() if _must_stand_apart(text)}
        self._may_fuse = not "".join(self._written).isascii()
        self._size = size
        self._joined_template = self._template("")
        self._spaced_template = self._template(" ")

    def line(self, faces: tuple[str, ...]) -> str:
        """The board's rows split by slashes, with spaces between its faces only if it needs them."""
        template = self._spaced_template if self._needs_spaces(faces) else self._joined_template
        return template % tuple(map(self._written.__getitem__, faces))

    def _needs_spaces(self, faces: tuple[str, ...]) -> bool:
        """Whether the faces would be misread if they were run together."""
        if self._long_faces and not self._long_faces.isdisjoint(faces):
            return True
        # Two faces side by side can fuse into one letter, as those of Hangul do.
        return self._may_fuse and not unicodedata.is_normalized("NFC", "".join(faces))

    def _template(self, space: str) -> str:
        """A line with %s for each face. One row, or one spaced column, needs a sign that it is no square."""
        rows, cols = self._size
        template = "/".join([space.join(["%s"] * cols)] * rows)
        if space and cols == 1:
            return f"{rows} 1/{template}"
        return template + "/" if rows == 1 else template
