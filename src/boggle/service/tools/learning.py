"""The search on one board, step by step, for the Learn page."""

from dataclasses import dataclass
from typing import Annotated

from boggle.board import Board
from boggle.errors import BoggleError, quote
from boggle.lexicon import Lexicon
from boggle.lexicon.family import is_offensive
from boggle.rules import Rules
from boggle.service.catalogue import Catalogue
from boggle.service.requests import BoardText, Doc, Name, Notes, WordRules
from boggle.service.views import BoardView, board_view
from boggle.teaching.lesson import RIGHT_RUN, RUNS, Lesson, lesson_on
from boggle.teaching.reference_solver import ReferenceSolver
from boggle.teaching.tracing import check_is_handouts_game, check_size
from boggle.text.display import plural


@dataclass(frozen=True, kw_only=True)
class LessonRequest(WordRules):
    board: BoardText
    run: Annotated[Name, Doc("One of the reply's run_names, to have beside the right search")] = RIGHT_RUN


@dataclass(frozen=True, kw_only=True)
class LessonView:
    board: BoardView
    lesson: Lesson
    notes: Notes


def lesson_view(catalogue: Catalogue, asked: LessonRequest) -> LessonView:
    if asked.run not in RUNS:
        raise BoggleError(f"there is no search called {quote(asked.run)}; choose from {', '.join(RUNS)}")
    board, notes = catalogue.board(asked, asked.board)
    rules = catalogue.rules(asked)
    lexicon = catalogue.lexicon(asked)
    board = board.in_language(lexicon.language)
    reference, hidden = reference_solver_for(board, lexicon, rules, catalogue.family)
    lesson = lesson_on(reference, board.folded(), (asked.run,))
    return LessonView(board=board_view(board, rules), lesson=lesson, notes=notes + hidden)


def reference_solver_for(
    board: Board, lexicon: Lexicon, rules: Rules, family: bool
) -> tuple[ReferenceSolver, list[str]]:
    """The list to trace a board with, and a note if the family filter leaves out any of the board's words."""
    check_size(board)
    check_is_handouts_game(rules, board.has_special_faces)
    letters = set("".join(board.folded().faces)) if family else set()
    hidden = {word for word in lexicon.sorted_keys if letters.issuperset(word) and is_offensive(word, lexicon.language)}
    reference = ReferenceSolver((word for word in lexicon.sorted_keys if word not in hidden), rules.min_length)
    count = len(ReferenceSolver(sorted(hidden), rules.min_length).answers(board.folded()))
    return reference, [f"the family filter leaves out {plural(count, 'word')} that the solver lists"] * bool(count)
