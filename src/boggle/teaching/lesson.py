"""All that a page needs to play the search on one board: right, with no pruning, and with each mistake."""

from dataclasses import dataclass

from boggle.board import Board
from boggle.teaching.mistakes import MISTAKES
from boggle.teaching.path_counts import count_paths
from boggle.teaching.reference_solver import ReferenceSolver
from boggle.teaching.tracing import KINDS, TRACEABLE, UNPRUNED_STEPS, Trace, settings_for, trace_of

RIGHT_RUN = "right"
UNPRUNED_RUN = "no-pruning"
RUNS = RIGHT_RUN, UNPRUNED_RUN, *TRACEABLE
_MOST_EVENTS = 40_000


@dataclass(frozen=True)
class Run:
    name: str
    meaning: str  # of its mistake; it follows "The program"
    faces: list[str]  # as it reads them
    events: list[int]  # each is four times its cell, plus 0 to enter, 1 for a word, 2 to prune or 3 to back up
    is_cut_short: bool
    entered: int
    pruned: int
    word_count: int
    missed: list[str]
    wrong: list[str]
    keeps_marks: bool
    # For each prefix that it tries, and that some word has: the letters that may follow, after a * if it is a word.
    trie: dict[str, str]


@dataclass(frozen=True)
class Lesson:
    run_names: list[str]
    runs: list[Run]  # the right one first
    paths: str  # how many the board has, as text, since there may be more than a page's numbers can hold
    paths_are_exact: bool
    min_length: int


def lesson_on(reference: ReferenceSolver, board: Board, run_names: tuple[str, ...] = RUNS) -> Lesson:
    """The right run, and those named. The board's faces are as the list's words match them."""
    letters = sorted(set("".join(reference.words)))
    right = set(reference.answers(board))
    runs = [_run(name, reference, board, right, letters) for name in dict.fromkeys([RIGHT_RUN, *run_names])]
    count = count_paths(board)
    return Lesson(list(RUNS), runs, str(count.paths), count.is_exact, reference.min_length)


def _run(name: str, reference: ReferenceSolver, board: Board, right: set[str], letters: list[str]) -> Run:
    mistake = None if name in (RIGHT_RUN, UNPRUNED_RUN) else name
    settings = settings_for(mistake, prunes=name != UNPRUNED_RUN)
    trace = trace_of(reference, board, settings, _MOST_EVENTS if settings.prunes else UNPRUNED_STEPS)
    return Run(
        name=name,
        meaning=MISTAKES[mistake].meaning if mistake else "",
        faces=list(trace.faces),
        events=[len(KINDS) * cell + KINDS.index(kind) for kind, cell in trace.events],
        is_cut_short=not trace.is_whole or len(trace.events) < trace.counts.total(),
        entered=trace.counts["enter"],
        pruned=trace.counts["prune"],
        word_count=len(trace.words),
        missed=sorted(right.difference(trace.words)) if trace.is_whole else [],
        wrong=sorted(set(trace.words) - right),
        keeps_marks=settings.left_marked != "nothing",
        trie=_trie_in_view(reference, trace, letters),
    )


def _trie_in_view(reference: ReferenceSolver, trace: Trace, letters: list[str]) -> dict[str, str]:
    tried = {prefix for _, _, prefix in trace.with_paths()}  # pruned ones too, since a mistake may prune a live one
    prefixes = {prefix[:end] for prefix in tried for end in range(len(prefix) + 1)}
    store = reference.store
    nodes = {}
    for prefix in sorted(prefixes | {""}):
        if place := store.follow(store.start(), prefix):
            following = "".join(letter for letter in letters if store.follow(place, letter))
            nodes[prefix] = f"*{following}" if store.ends_word(place) else following
    return nodes
