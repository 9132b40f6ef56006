"""The puzzle maker's routes."""

import base64
import hashlib
import threading
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse
from pydantic import Field

from boggle.board import parse_size
from boggle.game import Puzzle
from boggle.solver import family_friendly
from boggle.web import views
from boggle.web.api import Owner
from boggle.web.catalogue import MAX_GAME_SIDE, Catalogue, limit_size
from boggle.web.models import Name, SolutionView, SolveRequest, WordRules
from boggle.web.refusals import TooManyError
from boggle.workshop import Order, make, puzzle_sheet
from boggle.workshop.sheet import STYLE

_SECONDS = 4
_SHEET_POLICY = (
    f"default-src 'none'; style-src 'sha256-{base64.b64encode(hashlib.sha256(STYLE.encode()).digest()).decode()}'"
)

Count = Annotated[int, Field(ge=0, le=10**6)]
Title = Annotated[str, Field(max_length=80)]


class MakeRequest(WordRules):
    size: Name = "4x4"
    include: list[Name] = Field(default=[], max_length=30)
    avoid: list[Name] = Field(default=[], max_length=30)
    min_words: Count = 0
    max_words: Count | None = None
    min_score: Count = 0
    max_score: Count | None = None
    every_die: bool = False
    seed: int | None = None
    title: Title = "Word hunt"


class MadeView(SolutionView):
    sheet: str = Field(description="The address of the sheet to print")


class SheetRequest(SolveRequest):
    title: Title = "Word hunt"
    theme: list[Name] = Field(default=[], max_length=30)


def maker_routes(catalogue: Catalogue) -> APIRouter:
    routes = APIRouter(tags=["puzzles"])
    # A search keeps Python busy, so more at once would slow everybody's games.
    turn = threading.Lock()

    @routes.post("/make")
    def make_board(asked: MakeRequest, owner: Owner) -> MadeView:
        """Gives up after four seconds."""
        wishes = asked.model_dump(exclude={*WordRules.model_fields, "size", "seed", "title"})
        order = Order(size=limit_size(parse_size(asked.size), MAX_GAME_SIDE), family=catalogue.family, **wishes)
        solver = catalogue.of(owner).solver(asked)
        if not turn.acquire(timeout=1):
            raise TooManyError("another puzzle is being made; try again in a moment")
        try:
            board = make(solver, order, seed=asked.seed, seconds=_SECONDS).board
        finally:
            turn.release()
        words = catalogue.list_name(asked)
        sheet = {"board": board, "words": words, "rules": solver.rules.name, "min_length": solver.rules.min_length}
        address = "/api/sheet?" + urlencode(sheet | {"title": asked.title, "theme": asked.include}, doseq=True)
        return MadeView(
            **dict(views.solution_view(Puzzle.solved(solver, board, catalogue.family), words)), sheet=address
        )

    @routes.get("/sheet", response_class=HTMLResponse)
    def get_sheet(asked: Annotated[SheetRequest, Query()], owner: Owner) -> HTMLResponse:
        solver = catalogue.of(owner).solver(asked)
        solution = solver.solve(catalogue.board(asked, asked.board))
        shown = family_friendly(solution) if catalogue.family else solution
        page = puzzle_sheet(shown, solver.rules, title=asked.title, theme=asked.theme)
        return HTMLResponse(page, headers={"Content-Security-Policy": _SHEET_POLICY})

    return routes
