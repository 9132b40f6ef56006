"""The engine that needs no compiler: the handouts' search over a sorted list and then our own Trie."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import Any

from boggle.board import Board, Path
from boggle.errors import WorkLimitError
from boggle.lexicon.word_text import WordText
from boggle.rules import Rules
from boggle.solver.best_paths import best_paths
from boggle.solver.engine import StopCheck, WorkLimit
from boggle.solver.key_engine import KeyEngine
from boggle.solver.search import DEFAULT_LIMIT, allow_depth, search
from boggle.solver.sorted_words import SortedWords
from boggle.solver.tile_text import needs_every_path
from boggle.wordsets import Prefixes, Trie

_ORDINARY_WORK = WorkLimit(30_000, per_cell=500)
# A trie is the quicker to search, but the full list's takes a second to build. About 400 boards repay that.
_CELLS_BEFORE_A_TRIE = 6400


class PythonEngine(KeyEngine):
    def __init__(self, words: WordText, rules: Rules, work_limit: int | None) -> None:
        super().__init__(words, rules)
        self._words = [word for word in words.keys.split("\n") if len(word) >= rules.min_length]
        self._store: SortedWords | Trie = SortedWords(self._words)
        self._cells_searched = 0
        self._limit = DEFAULT_LIMIT if work_limit is None else WorkLimit(work_limit)
        allow_depth(max(map(len, self._words), default=0))

    def _store_for(self, board: Board) -> Prefixes[Any]:
        self._cells_searched += len(board.faces)
        if self._cells_searched > _CELLS_BEFORE_A_TRIE and isinstance(self._store, SortedWords):
            self._store = Trie(self._words)
        return self._store

    @cached_property
    def _alphabet(self) -> list[str]:
        return sorted(set("".join(self._words)))

    def _find(self, board: Board, stop_check: StopCheck) -> dict[str, Path]:
        if needs_every_path(board):
            return best_paths(board, self._store_for(board), self._alphabet, self._scoring, self._limit, stop_check)
        paths: dict[str, Path] = {}

        def keep(word: str, path: Path) -> None:
            paths.setdefault(word, path)

        try:
            search(
                board,
                self._store_for(board),
                keep,
                min(_ORDINARY_WORK, self._limit, key=lambda limit: limit.steps(board.size)),
                stop_check,
            )
        except WorkLimitError:
            return self._find_on_repetitive_board(board, stop_check)
        return paths

    def _find_on_repetitive_board(self, board: Board, stop_check: StopCheck) -> dict[str, Path]:
        """Such a board has too many paths to walk, so search a copy of the list that shrinks as words are found."""
        paths: dict[str, Path] = {}
        unfound = Trie(filter(_letters_allow(board), self._words))

        def take(word: str, path: Path) -> None:
            paths[word] = path
            unfound.discard(word)

        search(board, unfound, take, self._limit, stop_check)
        return paths


def _letters_allow(board: Board) -> Callable[[str], bool]:
    """A quick test that every word on the board passes: by its last letter, its pairs and its letter counts."""
    faces = board.faces
    stock = Counter("".join(faces))
    endings = {face[-1] for face in faces}
    pairs = {pair for face in faces for pair in pairwise(face)}
    pairs |= {(face[-1], faces[other][0]) for cell, face in enumerate(faces) for other in board.neighbours(cell)}
    return lambda word: word[-1] in endings and pairs.issuperset(pairwise(word)) and Counter(word) <= stock
