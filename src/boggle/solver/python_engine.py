"""The engine that needs no compiler: the handouts' search over a sorted list and then our own Trie."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import pairwise
from typing import Any, NamedTuple

from boggle.board import Board, Path
from boggle.board.tiles import BLANK, tile_of
from boggle.errors import WorkLimitError
from boggle.lexicon.word_text import WordText
from boggle.rules import Rules, Scoring
from boggle.rules.scoring import check_bonuses
from boggle.solver.engine import BoardByBoardEngine, StopCheck, WorkLimit
from boggle.solver.search import DEFAULT_LIMIT, SortedWords, allow_depth, search
from boggle.solver.tile_text import checked_neighbours, needs_every_path
from boggle.wordsets import Prefixes, Trie

_ORDINARY_WORK = WorkLimit(30_000, per_cell=500)
# A trie is the quicker to search, but the full list's takes a second to build. About 400 boards repay that.
_CELLS_BEFORE_A_TRIE = 6400


class PythonEngine(BoardByBoardEngine):
    def __init__(self, words: WordText, rules: Rules, work_limit: int | None) -> None:
        super().__init__(words, rules)
        self._words = [word for word in words.keys.split("\n") if len(word) >= rules.min_length]
        self._store: SortedWords | Trie = SortedWords(self._words)
        self._cells_searched = 0
        self._limit = DEFAULT_LIMIT if work_limit is None else WorkLimit(work_limit)
        self._longest = max(map(len, self._words), default=0)

    def _store_for(self, board: Board) -> Prefixes[Any]:
        self._cells_searched += len(board.faces)
        if self._cells_searched > _CELLS_BEFORE_A_TRIE and isinstance(self._store, SortedWords):
            self._store = Trie(self._words)
        return self._store

    @cached_property
    def _alphabet(self) -> list[str]:
        return sorted(set("".join(self._words)))

    def _find(self, board: Board, stop_check: StopCheck) -> dict[str, Path]:
        allow_depth(min(self._longest, len(board.faces)))
        if needs_every_path(board):
            return _best_paths(board, self._store_for(board), self._alphabet, self._scoring, self._limit, stop_check)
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


class _State(NamedTuple):
    path: Path
    spelt: str
    place: Any  # in the dictionary
    value: int = 0
    word_bonus: int = 1
    is_ended: bool = False  # by a face that must be a word's last


def _best_paths(
    board: Board,
    dictionary: Prefixes[Any],
    alphabet: Sequence[str],
    scoring: Scoring,
    limit: WorkLimit,
    stop_check: StopCheck,
) -> dict[str, Path]:
    """Each word's best path on a board with special faces, found by walking every path.

    Of equal paths it keeps the one whose cells come first. A blank is any letter of the `alphabet`.
    """
    check_bonuses(board)
    neighbours = cache(partial(checked_neighbours, board))

    def steps_to(cell: int, state: _State) -> Iterator[_State]:
        tile = tile_of(board.faces[cell])
        for alternative in tile.alternatives:
            if alternative.at_start and state.path:
                continue
            for letters in alphabet if alternative.letters == BLANK else [alternative.letters]:
                if (place := dictionary.follow(state.place, letters)) is not None:
                    value = state.value + scoring.of_alternative(tile, alternative)
                    word_bonus = state.word_bonus * tile.word_bonus
                    yield _State(
                        (*state.path, cell), state.spelt + letters, place, value, word_bonus, alternative.at_end
                    )

    best: dict[str, tuple[int, Path]] = {}  # the points are negated, so that the least is the best
    pending = [_State((), "", dictionary.start())]
    for _ in range(limit.steps(board.size) + 1):
        stop_check()
        state = pending.pop()
        if state.path and dictionary.ends_word(state.place):
            found = -scoring.of_sum(state.value, state.word_bonus, len(state.spelt)), state.path
            best[state.spelt] = min(found, best.get(state.spelt, found))
        if not state.is_ended:
            within_reach = neighbours(state.path[-1]) if state.path else range(len(board.faces))
            pending += [after for cell in within_reach if cell not in state.path for after in steps_to(cell, state)]
        if not pending:
            return {word: path for word, (_, path) in best.items()}
    raise limit.error(board.size)
