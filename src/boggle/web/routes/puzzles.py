"""Making a puzzle, and its sheet to print."""

import threading
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict, Field

from boggle.service.making import MadeView, MakeRequest, SheetRequest, ThemeWords, made_puzzle, make_puzzle, sheet_html
from boggle.service.service import Service
from boggle.web.guard import Owner
from boggle.web.refusals import TooManyError
from boggle.workshop.sheet import STYLE_SOURCE

_SHEET_POLICY = f"default-src 'none'; style-src {STYLE_SOURCE}"


class SheetQuery(BaseModel, SheetRequest):  # type: ignore[misc]
    """The same fields as a pydantic model, which is all that FastAPI reads a whole query into."""

    model_config = ConfigDict(extra="forbid")
    theme: ThemeWords = Field(default_factory=list)  # pydantic does not see a dataclass's factory


def puzzle_routes(service: Service) -> APIRouter:
    routes = APIRouter(tags=["puzzles"])
    # A search keeps Python busy, so more at once would slow everybody's games.
    one_at_a_time = threading.Lock()

    @routes.post("/make")
    def make_board(asked: MakeRequest, owner: Owner) -> MadeView:
        """Gives up after four seconds."""
        if not one_at_a_time.acquire(timeout=1):
            raise TooManyError("another puzzle is being made; try again in a moment")
        try:
            return make_puzzle(service.catalogue(owner), asked)
        finally:
            one_at_a_time.release()

    @routes.post("/made")
    def get_made_board(asked: SheetRequest, owner: Owner) -> MadeView:
        return made_puzzle(service.catalogue(owner), asked)

    @routes.get("/sheet", response_class=HTMLResponse)
    def get_sheet(asked: Annotated[SheetQuery, Query()], owner: Owner) -> HTMLResponse:
        page = sheet_html(service.catalogue(owner), asked)
        return HTMLResponse(page, headers={"Content-Security-Policy": _SHEET_POLICY})

    return routes
