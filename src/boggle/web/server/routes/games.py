"""Playing alone."""

from fastapi import APIRouter, Response

from boggle.game.hints import Hint
from boggle.service.play.challenges import ChallengeLink, ChallengeRequest
from boggle.service.play.coaching import CoachView
from boggle.service.play.dealing import NewGame
from boggle.service.play.games import GameView, PauseRequest, ResumeRequest, StartedGameView, WordReply
from boggle.service.play.history import History, history, history_csv
from boggle.service.play.open_games import OpenGames, open_games
from boggle.service.requests import EntryRequest
from boggle.service.service import Service
from boggle.web.server.guard import Owner


def game_routes(service: Service) -> APIRouter:
    routes = APIRouter(prefix="/games", tags=["games"])

    @routes.post("", status_code=201)
    def start_game(asked: NewGame, owner: Owner) -> StartedGameView:
        return service.games(owner).start(asked)

    @routes.get("")
    def get_open_games(owner: Owner) -> OpenGames:
        return open_games(service.store, owner)

    @routes.get("/{game_id}")
    def get_game(game_id: str, owner: Owner) -> GameView:
        return service.games(owner).get(game_id)

    @routes.post("/{game_id}/challenge")
    def get_challenge(game_id: str, asked: ChallengeRequest, owner: Owner) -> ChallengeLink:
        """A link with which a friend plays against the words of a game that is over."""
        return service.games(owner).challenge(game_id, asked)

    return routes


def move_routes(service: Service) -> APIRouter:
    routes = APIRouter(prefix="/games", tags=["games"])

    @routes.post("/{game_id}/words")
    def enter_word(game_id: str, asked: EntryRequest, owner: Owner) -> WordReply:
        """An accepted word is on the disk before this replies. A word without `seconds` ends a pause."""
        return service.games(owner).enter(game_id, asked)

    @routes.post("/{game_id}/pause")
    def pause(game_id: str, owner: Owner, asked: PauseRequest | None = None) -> GameView:
        return service.games(owner).pause(game_id, asked)

    @routes.post("/{game_id}/resume")
    def resume(game_id: str, owner: Owner, asked: ResumeRequest | None = None) -> GameView:
        return service.games(owner).resume(game_id, asked)

    @routes.post("/{game_id}/finish")
    def hand_over(game_id: str, owner: Owner) -> GameView:
        return service.games(owner).hand_over(game_id)

    @routes.post("/{game_id}/hint")
    def get_hint(game_id: str, owner: Owner) -> Hint:
        return service.games(owner).hint(game_id)

    return routes


def history_routes(service: Service) -> APIRouter:
    routes = APIRouter(tags=["history"])

    @routes.get("/history")
    def get_history(owner: Owner) -> History:
        return history(service.store, owner)

    @routes.get("/coach")
    def get_coach(owner: Owner) -> CoachView:
        """What the latest games say. To start a drill, ask for a game with that mode."""
        return service.coach(owner).report()

    @routes.get("/history.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
    def get_history_csv(owner: Owner) -> Response:
        table = history_csv(history(service.store, owner))
        # Without the byte-order mark, Excel misreads accents.
        return Response(table.encode("utf-8-sig"), media_type="text/csv")

    return routes
