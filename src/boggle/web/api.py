"""The JSON routes for playing alone."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response
from starlette.requests import HTTPConnection

from boggle.definitions import define
from boggle.game import Puzzle, Round
from boggle.text import lower
from boggle.web import views
from boggle.web.catalogue import MAX_SOLVER_SIDE, Catalogue
from boggle.web.games import Games
from boggle.web.history import history, to_csv
from boggle.web.models import (
    GameView,
    Hint,
    History,
    NewGame,
    Options,
    SenseView,
    SolutionView,
    SolveRequest,
    WordReply,
    WordRequest,
)
from boggle.web.store import Store


async def _owner(connection: HTTPConnection) -> str:
    return str(connection.state.owner)


Owner = Annotated[str, Depends(_owner)]


def game_routes(games: Games) -> APIRouter:
    routes = APIRouter(prefix="/games", tags=["games"])

    @routes.post("", status_code=201)
    def start_game(asked: NewGame, owner: Owner) -> GameView:
        return games.create(owner, asked)

    @routes.get("/unfinished")
    def get_unfinished_game(owner: Owner) -> GameView | None:
        return games.unfinished(owner)

    @routes.get("/{game_id}")
    def get_game(game_id: str, owner: Owner) -> GameView:
        return games.get(owner, game_id)

    @routes.post("/{game_id}/words")
    def enter_word(game_id: str, asked: WordRequest, owner: Owner) -> WordReply:
        """An accepted word is on the disk before this replies. Entering a word ends a pause."""
        return games.enter(owner, game_id, asked.word)

    @routes.post("/{game_id}/pause")
    def pause(game_id: str, owner: Owner) -> GameView:
        return games.change(owner, game_id, Round.pause)

    @routes.post("/{game_id}/resume")
    def resume(game_id: str, owner: Owner) -> GameView:
        return games.change(owner, game_id, Round.resume)

    @routes.post("/{game_id}/finish")
    def hand_over(game_id: str, owner: Owner) -> GameView:
        return games.change(owner, game_id, Round.finish)

    @routes.post("/{game_id}/hint")
    def get_hint(game_id: str, owner: Owner) -> Hint:
        return games.hint(owner, game_id)

    return routes


def history_routes(store: Store, games: Games) -> APIRouter:
    routes = APIRouter(tags=["history"])

    @routes.get("/history")
    def get_history(owner: Owner) -> History:
        return history(store, games, owner)

    @routes.get("/history.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
    def get_history_csv(owner: Owner) -> Response:
        # Without the byte-order mark, Excel misreads accents.
        return Response(to_csv(history(store, games, owner)).encode("utf-8-sig"), media_type="text/csv")

    return routes


def word_routes(catalogue: Catalogue) -> APIRouter:
    routes = APIRouter(tags=["words"])

    @routes.get("/options")
    def get_options(owner: Owner) -> Options:
        return catalogue.of(owner).options()

    @routes.post("/solve")
    def solve(asked: SolveRequest, owner: Owner) -> SolutionView:
        """Like `boggle solve`, this filters nothing."""
        puzzle = Puzzle.solved(
            catalogue.of(owner).solver(asked), catalogue.board(asked, asked.board, MAX_SOLVER_SIDE), family=False
        )
        return views.solution_view(puzzle, catalogue.list_name(asked))

    @routes.get("/definitions/{word}")
    def get_definitions(word: str) -> list[SenseView]:
        """Empty where there is none."""
        return [SenseView(**sense._asdict()) for sense in define(lower(word))]

    return routes
