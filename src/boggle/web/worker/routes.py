"""The server's routes for one player, by the same addresses, with two for dealing ahead and one for reading a photo."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from boggle.service import editions
from boggle.service.links import ShareRequest, share
from boggle.service.play import profiles
from boggle.service.play.challenges import ChallengeRequest
from boggle.service.play.dealing import NewGame
from boggle.service.play.games import Beginning, GameView, PauseRequest, ResumeRequest
from boggle.service.play.history import history, history_csv
from boggle.service.play.open_games import open_games
from boggle.service.requests import BoardRequest, EntryRequest
from boggle.service.service import Service
from boggle.service.tools import learning, making, refereeing, scanning, solving
from boggle.service.words.meanings import meanings
from boggle.service.words.own_words import Removal, RulingRequest, RulingsRequest, Upload, read_upload

# Stored games name it, so it cannot change.
OWNER = "this device"
# A phone is slower than a server, and keeps nobody else waiting.
_MAKING_SECONDS = 20


@dataclass(frozen=True)
class Route:
    action: Callable[..., object]  # it takes the values in the path, and then the request if there is one
    request: type | None = None
    text_type: str | None = None  # the media type, if the action gives text in place of a view


def routes_of(service: Service) -> dict[str, Route]:
    """By method and path."""
    return _game_routes(service) | _word_routes(service) | _tool_routes(service)


def _game_routes(service: Service) -> dict[str, Route]:
    store = service.store
    games = service.games(OWNER)
    own_words = service.own_words(OWNER)

    def look_at(game_id: str) -> GameView:
        """A server saves the time every second. Here nothing runs between requests, but a game's page keeps looking."""
        game = games.get(game_id)
        if game.clock.limit is not None and not game.clock.paused:
            store.save_time()
        return game

    return {
        "POST /api/games": Route(games.start, NewGame),
        "POST /api/games/ahead": Route(games.deal_ahead, NewGame),
        "POST /api/games/begun": Route(games.begin, Beginning),
        "GET /api/games": Route(partial(open_games, store, OWNER)),
        "GET /api/games/{game_id}": Route(look_at),
        "POST /api/games/{game_id}/challenge": Route(games.challenge, ChallengeRequest),
        "POST /api/games/{game_id}/words": Route(games.enter, EntryRequest),
        "POST /api/games/{game_id}/pause": Route(games.pause, PauseRequest),
        "POST /api/games/{game_id}/resume": Route(games.resume, ResumeRequest),
        "POST /api/games/{game_id}/finish": Route(games.hand_over),
        "POST /api/games/{game_id}/hint": Route(games.hint),
        "GET /api/coach": Route(service.coach(OWNER).report),
        "GET /api/history": Route(partial(history, store, OWNER)),
        "GET /api/history.csv": Route(lambda: history_csv(history(store, OWNER)), text_type="text/csv"),
        "GET /api/profile": Route(partial(profiles.export_profile, store, OWNER), text_type="application/json"),
        "POST /api/profile": Route(partial(profiles.import_profile, store, OWNER, own_words), profiles.Profile),
    }


def _word_routes(service: Service) -> dict[str, Route]:
    own_words = service.own_words(OWNER)
    return {
        "GET /api/definitions/{word}": Route(meanings),
        "GET /api/house-words": Route(own_words.house_words),
        "POST /api/house-words": Route(own_words.rule_on, RulingRequest),
        "POST /api/house-words/many": Route(own_words.rule_on_many, RulingsRequest),
        "POST /api/lists": Route(lambda asked: own_words.keep_list(read_upload(asked)), Upload),
        "POST /api/lists/remove": Route(own_words.remove_list, Removal),
    }


def _tool_routes(service: Service) -> dict[str, Route]:
    catalogue = service.catalogue(OWNER)
    return {
        "GET /api/options": Route(catalogue.options),
        "POST /api/rules": Route(editions.read_rules_file, editions.RulesFile),
        "POST /api/solve": Route(partial(solving.solve, catalogue), BoardRequest),
        "POST /api/learn": Route(partial(learning.lesson_view, catalogue), learning.LessonRequest),
        "POST /api/referee": Route(partial(refereeing.referee_game, catalogue), refereeing.RefereeRequest),
        "POST /api/referee/words": Route(partial(refereeing.words_to_claim, catalogue), BoardRequest),
        "POST /api/scan/step": Route(scanning.next_step, scanning.StepRequest),
        "POST /api/referee/file": Route(refereeing.split_table, refereeing.TableRequest),
        "POST /api/make": Route(partial(making.make_puzzle, catalogue, seconds=_MAKING_SECONDS), making.MakeRequest),
        "POST /api/made": Route(partial(making.made_puzzle, catalogue), making.SheetRequest),
        "GET /api/sheet": Route(partial(making.sheet_html, catalogue), making.SheetRequest, "text/html"),
        "POST /api/share": Route(partial(share, reachable=True), ShareRequest),
        "GET /api/rooms": Route(list),  # the rooms in which the player has a seat
    }
