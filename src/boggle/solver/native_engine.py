"""The Python side of the C++ kernel."""

from array import array
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache

from boggle import _kernel
from boggle.board import BLOCKED, Board, Path, Size
from boggle.board.faces import is_face, read_face
from boggle.dice import DiceSet
from boggle.errors import BoardError, BoggleError
from boggle.rules import Rules
from boggle.solver.alphabet import NO_SYMBOL, Alphabet
from boggle.solver.engine import Checkpoint, Reading, Survey, Tallies, WorkLimit

DEFAULT_LIMIT = WorkLimit(100_000_000, per_cell=2000)
_DECLINE = "\0"


class NativeEngine:
    """Safe to share between threads: they share the trie, and each borrows a searcher for its scratch space."""

    def __init__(self, words: str, rules: Rules, work_limit: int | None, path: str) -> None:
        self._words = words
        self._alphabet = Alphabet(words)
        self._trie = _kernel.Trie(self._alphabet.spell_words(words))
        self._limit = DEFAULT_LIMIT if work_limit is None else WorkLimit(work_limit)
        self._min_length = rules.min_length
        self._points = [rules.points(length) for length in range(self._trie.depth + 1)]
        self._path = path
        self._idle: deque[_kernel.Searcher] = deque()

    def find(self, board: Board) -> dict[str, Path]:
        with self._searcher() as searcher:
            paths = searcher.find(self._grid(board))
        if paths is None:
            raise self._limit.error(board.size)
        if self._alphabet.is_plain:
            return paths
        return {self._alphabet.read(spelling): path for spelling, path in paths.items()}

    def tally(self, boards: tuple[Board | str, ...], reading: Reading, checkpoint: Checkpoint) -> Tallies:
        """The kernel reads plain lines itself. What it declines is parsed here, and goes in a second call."""
        reader = _line_reader(self._alphabet, reading)
        errors: dict[int, BoggleError] = {}
        with self._searcher() as searcher:
            scores, counts, declined, too_hard = searcher.score(boards, reader, checkpoint)
            grids = []
            for index in declined:
                try:
                    grids.append(self._grid(reading.board(boards[index])._folded()))
                except BoardError as error:
                    errors[index] = error
                    break
            if grids:
                late_scores, late_counts, _, late_too_hard = searcher.score(tuple(grids), reader, checkpoint)
                for index, score, count in zip(declined, late_scores, late_counts, strict=False):
                    scores[index], counts[index] = score, count
                too_hard += [declined[index] for index in late_too_hard]
        errors |= {index: self._limit.error(reading.board(boards[index]).size) for index in too_hard}
        if not errors:
            return Tallies(scores, counts)
        first = min(errors)
        return Tallies(scores[:first], counts[:first], errors[first])

    def survey(self, dice: DiceSet, size: Size, seed: int, indexes: range, checkpoint: Checkpoint) -> Survey:
        spelt = _kernel.Dice([[_spell(self._alphabet, face) for face in die] for die in dice.dice], *size)
        with self._searcher() as searcher:
            result = searcher.survey(spelt, seed % 2**64, indexes.start, len(indexes), checkpoint)
        if result is None:
            raise self._limit.error(size)
        counts = array("I", result[3])
        return Survey(*result[:3], counts if self._alphabet.is_plain else [counts[rank] for rank in self._kernel_ranks])

    @cached_property
    def _kernel_ranks(self) -> list[int]:
        """Where each word of the sorted list comes in the kernel's order, which is that of its symbols."""
        spellings = self._alphabet.spell_words("\n".join(sorted(set(self._words.split())))).split("\n")
        ranks = {spelling: rank for rank, spelling in enumerate(sorted(spellings))}
        return [ranks[spelling] for spelling in spellings]

    def _grid(self, board: Board) -> _kernel.Grid:
        spelt = {face: _spell(self._alphabet, face) for face in set(board.faces)}
        return _kernel.Grid(*board.size, " ".join(map(spelt.__getitem__, board.faces)))

    @contextmanager
    def _searcher(self) -> Iterator[_kernel.Searcher]:
        try:
            searcher = self._idle.pop()
        except IndexError:
            digits = self._alphabet.escape_digits
            searcher = _kernel.Searcher(self._trie, self._min_length, self._points, digits, *self._limit, self._path)
        yield searcher
        self._idle.append(searcher)


@lru_cache(maxsize=4096)
def _spell(alphabet: Alphabet, face: str) -> str:
    return NO_SYMBOL if face == BLOCKED else alphabet.spell_face(face)


@lru_cache(maxsize=16)
def _line_reader(alphabet: Alphabet, reading: Reading) -> _kernel.LineReader:
    """Tells the kernel what each ASCII character means, so that the parser's rules for faces stay in one place."""
    spelt = (_spell(alphabet, read_face(c, True, reading.language)) if is_face(c) else "" for c in map(chr, range(128)))
    letters = "".join(spelling if len(spelling) == 1 else _DECLINE for spelling in spelt)
    return _kernel.LineReader(
        letters, _spell(alphabet, read_face("q", reading.plain_q, reading.language)), *reading.size or (0, 0)
    )
