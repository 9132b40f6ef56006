"""The board: a rectangle of faces."""

from collections.abc import Iterable, Sequence

from boggle.board.faces import BLOCKED, BLOCKED_SIGNS, Size, check_size, write_face
from boggle.board.lines import LineWriter
from boggle.board.parser import read_board
from boggle.board.titles import LONG_FACE
from boggle.errors import BoardError
from boggle.language import ENGLISH, Language, language_for
from boggle.text import fold, plural

Path = tuple[int, ...]


class Board:
    """An immutable rectangle of lower-case faces. Cells are numbered by rows, from 0."""

    __slots__ = ("_cols", "_faces", "_language")

    def __init__(self, rows: Iterable[Iterable[str]], *, language: str | Language | None = None) -> None:
        """Take faces literally, so "q" is q and not Qu. "", "." and "#" are blocked cells."""
        if isinstance(rows, str):
            raise TypeError("Board takes rows of faces; use Board.parse for text")
        grid = [list(row) for row in rows]
        _, self._cols = check_size((len(grid), len(grid[0]) if grid else 0))
        for number, row in enumerate(grid, 1):
            if len(row) != self._cols:
                raise BoardError(f"row {number} has {plural(len(row), 'face')}, but row 1 has {self._cols}")
        self._language = language_for(language)
        given = [face for row in grid for face in row]
        folded = {
            face: BLOCKED if not face or face in BLOCKED_SIGNS else fold(self._language.lower(face))
            for face in set(given)
        }
        self._faces = tuple(map(folded.__getitem__, given))

    @classmethod
    def from_faces(cls, faces: Sequence[str], cols: int, language: Language = ENGLISH) -> "Board":
        """Fill rows of `cols` cells."""
        return cls((faces[start : start + cols] for start in range(0, len(faces), cols)), language=language)

    @classmethod
    def from_read_faces(cls, faces: tuple[str, ...], cols: int, language: Language) -> "Board":
        """A board of faces that `read_face` gave, and that fill its rows. It is quick because it checks neither."""
        board: Board = cls.__new__(cls)
        board._faces = faces
        board._cols = cols
        board._language = language
        return board

    @classmethod
    def parse(
        cls, text: str, *, size: Size | None = None, plain_q: bool = False, language: str | Language | None = None
    ) -> "Board":
        """Read a board as people type or save one. Raises BoardError where the text is ambiguous."""
        language = language_for(language)
        return cls(read_board(text, size, plain_q or language.plain_q, language).rows, language=language)

    @property
    def language(self) -> Language:
        """It decides how faces are shown and matched. Boards are equal whatever their languages."""
        return self._language

    def in_language(self, language: Language) -> "Board":
        """The same faces, shown and matched as that language has it."""
        return self if language == self._language else Board(self.rows, language=language)

    def folded(self) -> "Board":
        """The board with its faces as they are matched, which is how the engines take them."""
        keys = {face: self._language.fold(face) for face in set(self._faces)} if self._language.folds else {}
        if all(face == key for face, key in keys.items()):
            return self
        return Board.from_faces([keys[face] for face in self._faces], self._cols, self._language)

    @property
    def faces(self) -> tuple[str, ...]:
        """Each cell's face; "." for a blocked one."""
        return self._faces

    @property
    def size(self) -> Size:
        """Rows and columns."""
        return len(self._faces) // self._cols, self._cols

    @property
    def rows(self) -> list[list[str]]:
        return [list(self._faces[start : start + self._cols]) for start in range(0, len(self._faces), self._cols)]

    def neighbours(self, cell: int) -> list[int]:
        """The cells that touch this one at a side or a corner."""
        rows, cols = self.size
        row, col = divmod(cell, cols)
        return [
            r * cols + c
            for r in range(max(row - 1, 0), min(row + 2, rows))
            for c in range(max(col - 1, 0), min(col + 2, cols))
            if r != row or c != col
        ]

    def to_text(self, *, plain_q: bool = False) -> str:
        """The board on one line, which `parse` reads back with the same `plain_q` and language."""
        return LineWriter(set(self._faces), self.size, plain_q or self._language.plain_q).line(self._faces)

    def to_grid(self) -> str:
        """The board a row a line, for people. `parse` reads it back."""
        plain_q = write_face("q", self._language.plain_q)
        labels = {face: self._language.label(plain_q if face == "q" else face) for face in set(self._faces)}
        longest = max(map(len, labels.values()))
        padded = {face: text.ljust(max(longest, 2)) for face, text in labels.items()}
        lines = [" ".join(map(padded.__getitem__, row)).rstrip() for row in self.rows]
        if 1 in self.size or longest >= LONG_FACE:
            lines.insert(0, "{} {}".format(*self.size))
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        language = "" if self._language == ENGLISH else f", language={self._language.code!r}"
        return f"Board.parse({self.to_text()!r}{language})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self._cols, self._faces) == (other._cols, other._faces)

    def __hash__(self) -> int:
        return hash((self._cols, self._faces))
