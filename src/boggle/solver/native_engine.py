"""The Python side of the C++ kernel."""

import mmap
import os
from array import array
from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cached_property, lru_cache, partial
from io import BytesIO
from typing import Any, NamedTuple

from boggle import _kernel
from boggle.board import Board, Path, Size
from boggle.board.dice import DiceSet
from boggle.board.faces import is_plain_face, read_face
from boggle.errors import BoardError, BoggleError
from boggle.lexicon.word_text import WordText
from boggle.rules import Rules, Scoring
from boggle.rules.scoring import checked_score
from boggle.solver.alphabet import Alphabet
from boggle.solver.engine import (
    KERNEL_LIMIT,
    BatchScores,
    BatchWords,
    BoardFormat,
    GivenBoard,
    RollTotals,
    StopCheck,
    WorkLimit,
    never_stop,
)
from boggle.solver.solution import Solution
from boggle.solver.tile_text import TileWriter, needs_every_path

# The build puts it beside the kernel.
COMPILED_ENGLISH = os.path.join(os.path.dirname(_kernel.__file__), "english.compiled")
_DECLINE = "\0"

Columns = tuple[Any, ...]  # lists or arrays
# Searches lines and grids. Gives its results, the indexes of the lines that it declined, and those of hard boards.
Search = Callable[[tuple[object, ...]], tuple[Columns, list[int], list[int]]]


class NativeList:
    """A word list as the kernel takes it. The trie finds words, and the table ranks and spells them."""

    def __init__(self, words: WordText) -> None:
        self._words = words
        self._compiled = _compiled_list_of(words.file) if words.file else None
        if self._compiled:
            self.alphabet = Alphabet("")  # a to z
            self.trie = self._compiled.trie
        else:
            self.alphabet = Alphabet(words.keys)
            self._in_symbols = self.alphabet.spell_words(words.keys)
            self.trie = _kernel.Trie(self._in_symbols)

    @cached_property
    def table(self) -> _kernel.WordTable:
        if self._compiled:
            return self._compiled.table
        return _kernel.WordTable(self.trie, self._in_symbols, self._words.spellings, self.alphabet.escape_digits)

    @cached_property
    def trie_order(self) -> list[int]:
        """Where each key of the sorted list comes in the trie's order, which is that of its symbols."""
        spellings = self.alphabet.spell_words("\n".join(self._words.sorted_keys)).split("\n")
        places = {spelling: place for place, spelling in enumerate(sorted(spellings))}
        return [places[spelling] for spelling in spellings]


def _compiled_list_of(words_file: str) -> _kernel.CompiledList | None:
    """The list that was compiled at install, if it is there and has exactly the file's words."""
    try:
        compiled = _kernel.CompiledList(_mapped(COMPILED_ENGLISH))
        with _mapped(words_file) as words:
            return compiled if compiled.is_of(words) else None
    except (OSError, ValueError):
        return None


def _mapped(path: str) -> mmap.mmap:
    with open(path, "rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


class PlainLines:
    """The plainest board text, which the kernel reads by itself.

    This tells the kernel what each ASCII character means, so that the parser's rules for faces stay in one place.
    """

    def __init__(self, alphabet: Alphabet, form: BoardFormat) -> None:
        self._plain_q = form.plain_q
        self._language = form.language
        self._adjacency = form.adjacency
        self._templates: dict[tuple[int, int], Board] = {}  # a board for each number of cells and of columns
        characters = list(map(chr, range(128)))
        self._faces = {character: self._read(character) for character in filter(is_plain_face, characters)}

        letters = ""
        for character in characters:
            is_known = character in self._faces
            spelling = alphabet.spell_face(read_face(character, True, self._language)) if is_known else ""
            letters += spelling if len(spelling) == 1 else _DECLINE
        rows, cols = form.size or (0, 0)
        self.reader = _kernel.LineReader(letters, alphabet.spell_face(self._faces["q"]), rows, cols)

    def board(self, line: str, cols: int) -> Board:
        """The board on a line that `reader` has taken, which therefore needs none of the parser's checks."""
        if " " in line:
            written = line.replace("/", " ").split()
            faces = tuple([self._faces.get(face) or self._read(face) for face in written])
        else:
            faces = tuple(map(self._faces.__getitem__, line.replace("/", "").rstrip()))
        shape = len(faces), cols
        if not (template := self._templates.get(shape)):
            template = self._templates[shape] = Board.from_faces(faces, cols, self._language).under(self._adjacency)
        return template.with_faces(faces)

    def _read(self, written: str) -> str:
        return read_face(written, self._plain_q, self._language)


class _Searched(NamedTuple):
    columns: Columns  # each has an item for each board before the first bad one
    parsed: dict[int, Board]  # by index, the boards that the kernel did not read itself
    error: BoggleError | None


def _first_with_too_many_points(
    indexes: Iterable[int], results: Iterable[int | _kernel.Found]
) -> dict[int, BoggleError]:
    """Its error by its index, if there is such a board. It has bonuses, so it is never one that the kernel read."""
    for index, result in zip(indexes, results, strict=True):
        try:
            checked_score(result if isinstance(result, int) else result.score)
        except BoardError as error:
            return {index: error}
    return {}


def _merged(read: bytes, parsed: bytes, word_counts: Iterable[int], parsed_indexes: Container[int]) -> bytes:
    """The ids of the boards that the kernel read and of those that were parsed, in the boards' order."""
    sources = BytesIO(read), BytesIO(parsed)
    return b"".join(sources[index in parsed_indexes].read(4 * count) for index, count in enumerate(word_counts))


class NativeEngine:
    """Safe to share between threads: they share the list, and each borrows a searcher for its scratch space."""

    def __init__(self, words: WordText, rules: Rules, work_limit: int | None, path: str) -> None:
        self._list = NativeList(words)
        self._limit = KERNEL_LIMIT if work_limit is None else WorkLimit(work_limit)
        self._min_length = rules.min_length
        scoring = Scoring(rules)
        self._points = scoring.by_length(self._list.trie.depth)
        self._values = self._list.alphabet.spell_values(scoring.letter_values)
        self._tiles = TileWriter(self._list.alphabet, scoring)
        self._adjacency = _kernel.Adjacency(rules.adjacency.steps, rules.adjacency.wraps)
        self._path = path
        self._idle: deque[_kernel.Searcher] = deque()
        self._spell = lru_cache(maxsize=4096)(self._list.alphabet.spell_face)
        self._plain_lines = lru_cache(maxsize=16)(partial(PlainLines, self._list.alphabet))

    @cached_property
    def _strings(self) -> _kernel.WordStrings:
        return _kernel.WordStrings(self._list.table, self._adjacency)

    def paths(self, board: Board) -> dict[str, Path]:
        return self._search_for_paths(self._grid(board))

    def solve_one(self, given: GivenBoard, form: BoardFormat) -> Solution:
        """A plain line skips the bookkeeping of a batch, which would take longer than its search."""
        if isinstance(given, str):
            lines = self._plain_lines(form)
            searcher = self._borrow_searcher()
            ((found,),), declined, too_hard = searcher.list_words(self._list.table, (given,), lines.reader, never_stop)
            self._idle.append(searcher)
            if too_hard:
                raise self._limit.error(found.grid.size)
            if not declined:
                return self._solution(lines.board(given, found.cols), found)
        (solution,) = self.solve((given,), form, never_stop)
        return solution

    def solve(self, boards: tuple[GivenBoard, ...], form: BoardFormat, stop_check: StopCheck) -> Iterator[Solution]:
        lines = self._plain_lines(form)
        table = self._list.table
        searcher = self._borrow_searcher()
        searched = self._search(lambda some: searcher.list_words(table, some, lines.reader, stop_check), boards, form)
        self._idle.append(searcher)
        return self._solutions(boards, searched, lines)

    def score_batch(self, boards: tuple[GivenBoard, ...], form: BoardFormat, stop_check: StopCheck) -> BatchScores:
        reader = self._plain_lines(form).reader
        searcher = self._borrow_searcher()
        searched = self._search(lambda some: searcher.score(some, reader, stop_check), boards, form)
        self._idle.append(searcher)
        scores, word_counts = searched.columns
        return BatchScores(scores, word_counts, searched.error)

    def find_batch(self, boards: tuple[GivenBoard, ...], form: BoardFormat, stop_check: StopCheck) -> BatchWords:
        table, reader = self._list.table, self._plain_lines(form).reader
        searcher = self._borrow_searcher()
        ids: list[bytes] = []  # from each call

        def search(some: tuple[object, ...]) -> tuple[Columns, list[int], list[int]]:
            found, scores, word_counts, declined, too_hard = searcher.rank_words(table, some, reader, stop_check)
            ids.append(found)
            return (array("q", scores), array("q", word_counts)), declined, too_hard

        (scores, word_counts), parsed, error = self._search(search, boards, form)
        self._idle.append(searcher)
        merged = _merged(ids[0], ids[1], word_counts, parsed) if parsed else ids[0]
        return BatchWords(merged, scores, word_counts, error)

    def running_totals(self, counts: "array[int]") -> "array[int]":
        return array("q", _kernel.running_totals(counts))

    def score_rolls(
        self, dice: DiceSet, size: Size, seed: int, indexes: range, stop_check: StopCheck
    ) -> RollTotals | None:
        if dice.rolls_special_faces:
            return None
        spelt = _kernel.Dice([list(map(self._spell, die)) for die in dice.dice], *size)
        searcher = self._borrow_searcher()
        result = searcher.survey(spelt, seed % 2**64, indexes.start, len(indexes), stop_check)
        self._idle.append(searcher)
        if result is None:
            raise self._limit.error(size)
        counts = array("I", result[3])
        if self._list.alphabet.is_plain:
            return RollTotals(*result[:3], counts)
        return RollTotals(*result[:3], [counts[place] for place in self._list.trie_order])

    def _search(self, search: Search, boards: tuple[GivenBoard, ...], form: BoardFormat) -> _Searched:
        """The results for each board. What the kernel declines to read is parsed here, and goes in a second call."""
        columns, declined, too_hard = search(boards)
        if not (declined or too_hard):
            return _Searched(columns, {}, None)
        parsed: dict[int, Board] = {}
        grids = []
        errors: dict[int, BoggleError] = {}
        for index in declined:
            try:
                board = form.board(boards[index])
                grids.append(self._grid(board))
                parsed[index] = board
            except BoardError as error:
                errors[index] = error
                break
        if parsed:
            late_columns, _, late_too_hard = search(tuple(grids))
            for column, late_column in zip(columns, late_columns, strict=True):
                for index, result in zip(parsed, late_column, strict=True):
                    column[index] = result
            too_hard += [declined[index] for index in late_too_hard]
            errors |= _first_with_too_many_points(parsed, late_columns[0])
        for index in too_hard:
            errors[index] = self._limit.error(form.board(boards[index]).size)
        if not errors:
            return _Searched(columns, parsed, None)
        first = min(errors)
        return _Searched(tuple(column[:first] for column in columns), parsed, errors[first])

    def _solutions(self, boards: tuple[Any, ...], searched: _Searched, lines: PlainLines) -> Iterator[Solution]:
        """The solutions, each made as it is taken, so that one dropped at once never troubles the garbage collector."""
        parsed = searched.parsed
        for index, found in enumerate(searched.columns[0]):
            yield self._solution(parsed[index] if index in parsed else lines.board(boards[index], found.cols), found)
        if searched.error:
            raise searched.error

    def _solution(self, board: Board, found: _kernel.Found) -> Solution:
        words = self._strings.words(found)
        return Solution(board, found.score, words, partial(self._points_of, found), partial(self._paths_of, found))

    def _points_of(self, found: _kernel.Found) -> dict[str, int]:
        return self._strings.points(found, self._points)

    def _paths_of(self, found: _kernel.Found) -> dict[str, Path]:
        paths = self._strings.paths(found)
        return self._search_for_paths(found.grid) if paths is None else paths

    def _search_for_paths(self, grid: _kernel.Grid) -> dict[str, Path]:
        """Each word's path, from the depth-first search."""
        searcher = self._borrow_searcher()
        found = searcher.find_paths(self._list.table, grid)
        self._idle.append(searcher)
        if found is None:
            raise self._limit.error(grid.size)
        checked_score(found.score)
        return self._paths_of(found)

    def _grid(self, board: Board) -> _kernel.Grid:
        if needs_every_path(board):
            return _kernel.Grid.of_tiles(*board.size, self._tiles.text(board.folded()))
        return _kernel.Grid(*board.size, " ".join(map(self._spell, board.folded().faces)))

    def _borrow_searcher(self) -> _kernel.Searcher:
        """An idle searcher or a new one. Put it back in `_idle`, unless an exception stopped it half-way."""
        try:
            return self._idle.pop()
        except IndexError:
            trie = self._list.trie
            digits = self._list.alphabet.escape_digits
            return _kernel.Searcher(
                trie, self._min_length, self._points, digits, self._values, self._adjacency, *self._limit, self._path
            )
