"""The plainest board text, which the kernel reads by itself."""

import boggle._kernel as _kernel
from boggle.board import Board
from boggle.board.faces import is_plain_face, read_face
from boggle.solver.alphabet import Alphabet
from boggle.solver.engine import Reading

_DECLINE = "\0"


class PlainLines:
    """Tells the kernel what each ASCII character means, so that the parser's rules for faces stay in one place."""

    def __init__(self, alphabet: Alphabet, reading: Reading) -> None:
        self._plain_q = reading.plain_q
        self._language = reading.language
        self._adjacency = reading.adjacency
        characters = list(map(chr, range(128)))
        self._faces = {character: self._read(character) for character in filter(is_plain_face, characters)}

        letters = ""
        for character in characters:
            is_known = character in self._faces
            spelling = alphabet.spell_face(read_face(character, True, self._language)) if is_known else ""
            letters += spelling if len(spelling) == 1 else _DECLINE
        rows, cols = reading.size or (0, 0)
        self.reader = _kernel.LineReader(letters, alphabet.spell_face(self._faces["q"]), rows, cols)

    def board(self, line: str, cols: int) -> Board:
        """The board on a line that `reader` has taken, which therefore needs none of the parser's checks."""
        if " " in line:
            written = line.replace("/", " ").split()
            faces = tuple([self._faces.get(face) or self._read(face) for face in written])
        else:
            faces = tuple(map(self._faces.__getitem__, line.replace("/", "").rstrip()))
        return Board.from_read_faces(faces, cols, self._language, self._adjacency)

    def _read(self, written: str) -> str:
        return read_face(written, self._plain_q, self._language)
