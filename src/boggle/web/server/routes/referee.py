"""Refereeing a game on paper."""

from fastapi import APIRouter

from boggle.service.requests import BoardRequest
from boggle.service.service import Service
from boggle.service.tools import refereeing
from boggle.service.tools.refereeing import RefereedGameView, RefereeRequest, TableRequest, TableView
from boggle.web.server.guard import Owner


def referee_routes(service: Service) -> APIRouter:
    routes = APIRouter(prefix="/referee", tags=["referee"])

    @routes.post("")
    def referee_game(asked: RefereeRequest, owner: Owner) -> RefereedGameView:
        return refereeing.referee_game(service.catalogue(owner), asked)

    @routes.post("/words")
    def words_to_claim(asked: BoardRequest, owner: Owner) -> refereeing.Claimable:
        """Unlike /api/solve, this leaves out what the family filter hides."""
        return refereeing.words_to_claim(service.catalogue(owner), asked)

    @routes.post("/file")
    def read_table(asked: TableRequest) -> TableView:
        """Send the lists on to the referee as they come, so that it can tell a row of words from a row of names."""
        return refereeing.split_table(asked)

    return routes
