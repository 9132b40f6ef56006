"""Records the real search, step by step."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from boggle.board import Adjacency, Board, Path
from boggle.errors import BoggleError, WorkLimitError, quote
from boggle.rules import Rules
from boggle.teaching.mistakes import MISTAKES
from boggle.teaching.reference_solver import RIGHT, ReferenceSolver, SearchSettings

MAX_CELLS = 36
UNPRUNED_STEPS = 4000  # of millions
# keeps-state needs two boards, and a mistake with no variants is not one way of searching.
TRACEABLE = [name for name, mistake in MISTAKES.items() if mistake.variants and name != "keeps-state"]

Kind = Literal["enter", "word", "prune", "back"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Event(NamedTuple):
    kind: Kind
    cell: int


@dataclass(frozen=True)
class Trace:
    faces: tuple[str, ...]  # as this search reads them
    events: list[Event]  # the first so many
    counts: Counter[Kind]  # of all, if it is whole
    words: list[str]
    is_whole: bool  # whether the search ran to its end

    def with_paths(self) -> Iterator[tuple[Kind, Path, str]]:
        """Each event's kind, with the path that ends at its cell, and that path's letters."""
        path: list[int] = []
        for kind, cell in self.events:
            if kind in ("enter", "prune"):
                path.append(cell)
            yield kind, tuple(path), "".join(self.faces[step] for step in path)
            if kind in ("back", "prune"):
                path.pop()


class _EnoughError(Exception):
    pass


def settings_for(mistake: str | None, prunes: bool = True) -> SearchSettings:
    """The commonest variant of the mistake, if there is one."""
    if mistake is not None and mistake not in TRACEABLE:
        raise BoggleError(f"the mistake {quote(mistake)} cannot be shown; choose from {', '.join(TRACEABLE)}")
    if mistake and not prunes:
        raise BoggleError("show either a mistake or the search with no pruning")
    return MISTAKES[mistake].variants[0] if mistake else SearchSettings(prunes=prunes)


def check_is_handouts_game(rules: Rules, has_special_faces: bool) -> None:
    """Refuse what the handouts' search, and so each of its known mistakes, does not cover."""
    if rules.adjacency is not Adjacency.GRID:
        raise BoggleError(
            f'this teaches the usual search, so the rules\' adjacency must be "grid", not "{rules.adjacency}"'
        )
    if has_special_faces:
        raise BoggleError(
            "this teaches the usual search, so faces must be plain letters, with no blank, choice or bonus"
        )


def check_size(board: Board) -> None:
    if len(board.faces) > MAX_CELLS:
        raise BoggleError(f"a board to trace may have up to {MAX_CELLS} cells")


def trace_of(
    reference: ReferenceSolver, board: Board, settings: SearchSettings = RIGHT, most_events: int = 1_000_000
) -> Trace:
    """The search, up to that many events. One that prunes is counted a long way further."""
    events: list[Event] = []
    counts: Counter[Kind] = Counter()
    words: list[str] = []
    events_left = max(most_events, 1_000_000) if settings.prunes else most_events

    def record(kind: Kind, cell: int) -> None:
        nonlocal events_left
        if not events_left:
            raise _EnoughError
        events_left -= 1
        counts[kind] += 1
        if len(events) < most_events:
            events.append(Event(kind, cell))

    def on_word(word: str, path: Path) -> None:
        record("word", path[-1])
        words.append(word)

    is_whole = False
    with suppress(_EnoughError, WorkLimitError):
        reference.run(board, settings, on_word, record)
        is_whole = True
    return Trace(settings.faces_of(board), events, counts, words, is_whole)
