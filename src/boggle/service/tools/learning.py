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
    task = reference_solver_for(board, lexicon, rules, catalogue.family)
    return LessonView(board=board_view(board, rules), lesson=lesson_on(task, board.folded(), (asked.run,)), notes=notes)


def reference_solver_for(board: Board, lexicon: Lexicon, rules: Rules, family: bool) -> ReferenceSolver:
    """The list to trace a board with. If `family`, it lacks what the filter hides of all that the board could spell."""
    check_size(board)
    check_is_handouts_game(rules, board.has_special_faces)
    words = lexicon.sorted_keys
    if family:
        letters = set("".join(board.folded().faces))
        words = [word for word in words if not (letters.issuperset(word) and is_offensive(word, lexicon.language))]
    return ReferenceSolver(words, rules.min_length)
