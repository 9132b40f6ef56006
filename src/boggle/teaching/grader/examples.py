"""Shrinks a failure to a tiny board, and says what goes wrong there with one word."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice, product

from boggle.board import Board
from boggle.rules import Rules
from boggle.solver import find_path, judge
from boggle.teaching.cases import Case
from boggle.teaching.diagnosis import Diagnoser
from boggle.teaching.grader.marks import Example
from boggle.teaching.grader.programs import Outcome, Program
from boggle.teaching.reference_solver import RIGHT, ReferenceSolver, SearchSettings
from boggle.text.display import path_text

_MOST_RUNS = 8
_LARGEST_CROP = 6


@dataclass(frozen=True)
class Evidence:
    mistake: str
    outcomes: list[Outcome]  # those that show it
    without: SearchSettings = RIGHT  # the program's other mistakes
    with_it: SearchSettings | None = None  # the same with this one, if it has a known variant


def example_of(evidence: Evidence, program: Program, diagnoser: Diagnoser) -> Example:
    outcome = min(evidence.outcomes, key=lambda outcome: (outcome.ending != "finished", len(outcome.case.board.faces)))
    word = _telling_word(outcome, evidence, diagnoser)
    if program.can_shrink and not outcome.case.before and outcome.ending != "timeout":
        outcome = _shrunk(outcome, word, evidence, program, diagnoser.reference)
    board = outcome.case.board
    if word is None:
        return Example(evidence.mistake, board.rows, outcome.failure)
    text, path = _explanation(outcome, word, evidence, diagnoser.reference)
    return Example(evidence.mistake, board.rows, text, word, path)


def _telling_word(outcome: Outcome, evidence: Evidence, diagnoser: Diagnoser) -> str | None:
    """The shortest word that shows the mistake, or None if the program gave no answer."""
    if outcome.ending != "finished":
        return None
    given = {word: count for word, count in outcome.words.items() if diagnoser.is_judged(word)}
    if evidence.mistake == "duplicates":
        return min((word for word, count in given.items() if count > 1), key=lambda word: (len(word), word))
    right = diagnoser.predicted(outcome.case)
    wrong = given.keys() ^ right
    own = given.keys() ^ diagnoser.predicted(outcome.case, evidence.without)
    return min(wrong & own or wrong or own, key=lambda word: (word not in right, len(word), word))


def _shrunk(
    outcome: Outcome, word: str | None, evidence: Evidence, program: Program, reference: ReferenceSolver
) -> Outcome:
    """The outcome on the smallest part of the board on which the program is seen to do the same."""
    alone = ReferenceSolver([word] if word else [], reference.min_length)
    is_on_board = bool(alone.answers(outcome.case.board))

    def may_show_it(board: Board) -> bool:
        if word is None or bool(alone.answers(board)) != is_on_board:
            return word is None
        if evidence.with_it:
            return (word in reference.answers(board, evidence.with_it)) != (
                word in reference.answers(board, evidence.without)
            )
        return set(word) <= set("".join(board.faces))

    def symptom(tried: Outcome) -> object:
        return tried.ending, min(tried.words[word], 2) if word else tried.failure.rpartition("\n")[2]

    crops = filter(may_show_it, _crops(outcome.case.board))
    two_of_each_size = (board for _, same in groupby(crops, key=lambda board: board.size) for board in islice(same, 2))
    for board in islice(two_of_each_size, _MOST_RUNS):
        tried = program.solve(Case(outcome.case.name, board))
        if symptom(tried) == symptom(outcome):
            return tried
    return outcome


def _crops(board: Board) -> Iterator[Board]:
    """Its smaller parts, the smallest first. They are square if it is, since another shape may be another failure."""
    rows, cols = board.size
    sizes = product(range(1, min(rows, _LARGEST_CROP) + 1), range(1, min(cols, _LARGEST_CROP) + 1))
    for height, width in sorted(sizes, key=lambda size: size[0] * size[1]):
        if (height == width) == (rows == cols) and (height, width) != board.size:
            for top, left in product(range(rows - height + 1), range(cols - width + 1)):
                yield Board(
                    (row[left : left + width] for row in board.rows[top : top + height]), language=board.language
                )


def _explanation(outcome: Outcome, word: str, evidence: Evidence, reference: ReferenceSolver) -> tuple[str, list[int]]:
    """What the program does with the word, and a path to show."""
    board, before = outcome.case.board, outcome.case.before
    _, cols = board.size
    shown = word.upper()[:60]
    after = f"after solving {before} with the same object, " if before and evidence.mistake == "keeps-state" else ""
    path = find_path(board, word)
    times = outcome.words[word]
    if not times:
        return f"{after}it misses {shown}: {path_text(path or (), cols)}", list(path or ())
    if evidence.mistake == "duplicates":
        return f"it gives {shown} {times} times", list(path or ())
    rules = Rules.named(min_length=reference.min_length)
    reason = judge(board, word, path, word if word in reference.words else None, rules).reason
    taken = dict(reference.finds(board, evidence.with_it)).get(word) if evidence.with_it and not path else None
    by_way_of = f", by way of {path_text(taken, cols)}" if taken else ""
    return f"{after}it gives {shown}{by_way_of}, which does not count: {reason}", list(taken or path or ())
