"""The Python engine's search for a board with special faces. It walks every path, and keeps each word's best."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from boggle.board import Board, Path
from boggle.board.tiles import BLANK, tile_of
from boggle.rules import Scoring
from boggle.rules.scoring import check_bonuses
from boggle.solver.engine import StopCheck, WorkLimit
from boggle.solver.tile_text import checked_neighbours
from boggle.wordsets import Prefixes


class _State(NamedTuple):
    path: Path
    spelt: str
    place: Any  # in the dictionary
    value: int = 0
    word_bonus: int = 1
    is_ended: bool = False  # by a face that must be a word's last


def best_paths(
    board: Board,
    dictionary: Prefixes[Any],
    alphabet: Sequence[str],
    scoring: Scoring,
    limit: WorkLimit,
    stop_check: StopCheck,
) -> dict[str, Path]:
    """Each word's best path, and of those the one whose cells come first. A blank is any letter of the `alphabet`."""
    check_bonuses(board)
    neighbours = cache(partial(checked_neighbours, board))

    def steps_to(cell: int, state: _State) -> Iterator[_State]:
        tile = tile_of(board.faces[cell])
        for option in tile.options:
            if option.at_start and state.path:
                continue
            for letters in alphabet if option.letters == BLANK else [option.letters]:
                if (place := dictionary.follow(state.place, letters)) is not None:
                    value = state.value + scoring.of_option(tile, option)
                    word_bonus = state.word_bonus * tile.word_bonus
                    yield _State((*state.path, cell), state.spelt + letters, place, value, word_bonus, option.at_end)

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
