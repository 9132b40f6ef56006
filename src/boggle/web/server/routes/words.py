"""Solving, the search's steps, meanings, and a browser's own words."""

from fastapi import APIRouter

from boggle.service import editions
from boggle.service.catalogue import Options
from boggle.service.requests import BoardRequest
from boggle.service.service import Service
from boggle.service.storage import HouseWord
from boggle.service.tools import learning, solving
from boggle.service.words.meanings import SenseView, meanings
from boggle.service.words.own_words import Removal, RulingRequest, Rulings, RulingsRequest, Upload, Uploaded
from boggle.service.words.word_lists import ListView
from boggle.web.server.guard import Owner
from boggle.web.server.uploads import read_aside


def word_routes(service: Service) -> APIRouter:
    routes = APIRouter(tags=["words"])

    @routes.get("/options")
    def get_options(owner: Owner) -> Options:
        return service.catalogue(owner).options()

    @routes.post("/rules")
    def read_rules_file(asked: editions.RulesFile) -> editions.RulesView:
        """The reply's name holds all of the rules, so any request or link can give it, on any server."""
        return editions.read_rules_file(asked)

    @routes.post("/solve")
    def solve(asked: BoardRequest, owner: Owner) -> solving.SolutionView:
        """Like `boggle solve`, this filters nothing."""
        return solving.solve(service.catalogue(owner), asked)

    @routes.post("/learn")
    def trace_search(asked: learning.LessonRequest, owner: Owner) -> learning.LessonView:
        """The search on a board of up to 36 cells, step by step."""
        return learning.lesson_view(service.catalogue(owner), asked)

    @routes.get("/definitions/{word}")
    def get_definitions(word: str) -> list[SenseView]:
        """Empty where there is none."""
        return meanings(word)

    return routes


def own_word_routes(service: Service) -> APIRouter:
    routes = APIRouter(tags=["words"])

    @routes.get("/house-words")
    def get_house_words(owner: Owner) -> list[HouseWord]:
        return service.own_words(owner).house_words()

    @routes.post("/house-words")
    def rule_on_word(asked: RulingRequest, owner: Owner) -> list[HouseWord]:
        """It holds for this browser's later games. Games that have begun keep their words."""
        return service.own_words(owner).rule_on(asked)

    @routes.post("/house-words/many")
    def rule_on_words(asked: RulingsRequest, owner: Owner) -> Rulings:
        return service.own_words(owner).rule_on_many(asked)

    @routes.post("/lists", status_code=201)
    def upload_list(asked: Upload, owner: Owner) -> Uploaded:
        return service.own_words(owner).keep_list(read_aside(asked))

    @routes.post("/lists/remove")
    def remove_list(asked: Removal, owner: Owner) -> list[ListView]:
        return service.own_words(owner).remove_list(asked)

    return routes
