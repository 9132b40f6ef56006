"""Making a puzzle and its sheet to print, or a booklet."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict, Field

from boggle.service.service import Service
from boggle.service.tools.books import (
    BookRequest,
    RowRequest,
    RowView,
    ThemesRequest,
    ThemesView,
    check_themes,
    make_row,
)
from boggle.service.tools.making import (
    MAKING_SECONDS,
    MadeView,
    MakeRequest,
    SheetRequest,
    ThemeWords,
    made_puzzle,
    make_puzzle,
    sheet_html,
)
from boggle.web.page_files import SHEET_STYLE
from boggle.web.server.books import BookView, book_aside, unprintable_aside
from boggle.web.server.guard import Owner
from boggle.web.server.refusals import TooManyError

_SHEET_POLICY = f"default-src 'none'; style-src {SHEET_STYLE}"


class SheetQuery(BaseModel, SheetRequest):  # type: ignore[misc]
    """The same fields as a pydantic model, which is all that FastAPI reads a whole query into."""

    model_config = ConfigDict(extra="forbid")
    theme: ThemeWords = Field(default_factory=list)  # pydantic does not see a dataclass's factory


def puzzle_routes(service: Service) -> APIRouter:
    routes = APIRouter(tags=["puzzles"])
    # A search keeps Python busy, so more at once would slow everybody's games.
    one_at_a_time = threading.Lock()

    @contextmanager
    def turn_to_search(waiting_seconds: float) -> Iterator[None]:
        if not one_at_a_time.acquire(timeout=waiting_seconds):
            raise TooManyError("another puzzle is being made; try again in a moment")
        try:
            yield
        finally:
            one_at_a_time.release()

    @routes.post("/make")
    def make_board(asked: MakeRequest, owner: Owner) -> MadeView:
        """Gives up after four seconds."""
        with turn_to_search(waiting_seconds=1):
            return make_puzzle(service.catalogue(owner), asked)

    @routes.post("/book/themes")
    def read_book_themes(asked: ThemesRequest, owner: Owner) -> ThemesView:
        """A booklet's first step."""
        return check_themes(service.catalogue(owner), asked, unprintable_aside)

    @routes.post("/book/puzzle")
    def make_book_puzzle(asked: RowRequest, owner: Owner) -> RowView:
        """A booklet's second step, once for each row. It gives up after four seconds."""
        with turn_to_search(waiting_seconds=MAKING_SECONDS + 1):
            return make_row(service.catalogue(owner), asked)

    @routes.post("/book")
    def print_book(asked: BookRequest, owner: Owner) -> BookView:
        """A booklet's last step."""
        return book_aside(service.catalogue(owner), asked)

    @routes.post("/made")
    def get_made_board(asked: SheetRequest, owner: Owner) -> MadeView:
        return made_puzzle(service.catalogue(owner), asked)

    @routes.get("/sheet", response_class=HTMLResponse)
    def get_sheet(asked: Annotated[SheetQuery, Query()], owner: Owner) -> HTMLResponse:
        page = sheet_html(service.catalogue(owner), asked)
        return HTMLResponse(page, headers={"Content-Security-Policy": _SHEET_POLICY})

    return routes
