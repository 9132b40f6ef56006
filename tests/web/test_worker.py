"""The app's host answers as the server does."""

import json
import re
from dataclasses import fields

import pytest
from fastapi.testclient import TestClient

from boggle import Lexicon
from boggle.service.catalogue import Defaults
from boggle.service.service import Service
from boggle.service.storage import FILE_NAME
from boggle.web.page_files import PAGE
from boggle.web.server.app import create_app
from boggle.web.worker.app import App
from boggle.web.worker.routes import routes_of

WORDS = Lexicon(["cat", "cats", "act", "scat", "dog", "mère"])
# A good request for each route that takes one.
REQUESTS = {
    "/api/games": {"board": "ca/ts", "opponent": "casual", "seed": "7"},
    "/api/games/{game_id}/words": {"word": "cat", "id": "1", "seconds": 2},
    "/api/games/{game_id}/pause": {"seconds": 0},
    "/api/games/{game_id}/resume": {"ago": 1},
    "/api/games/{game_id}/hint": {},
    "/api/games/{game_id}/finish": {},
    "/api/games/{game_id}/challenge": {"name": "Ann"},
    "/api/house-words": {"word": "tsac", "ruling": "add"},
    "/api/house-words/many": {"words": ["act", "o'clock"], "ruling": "ban"},
    "/api/lists": {"name": "pets", "text": "cat\ndog"},
    "/api/lists/remove": {"id": "none"},
    "/api/profile": {"format": "boggle-kit profile", "version": 1},
    "/api/rules": {"name": "mine.toml", "text": "min_length = 2"},
    "/api/solve": {"board": "ca/ts"},
    "/api/learn": {"board": "ca/ts", "run": "no-diagonals"},
    "/api/referee": {"board": "ca/ts", "players": [{"name": "Ann", "words": "cat dog"}]},
    "/api/referee/words": {"board": "ca/ts"},
    "/api/referee/file": {"text": "Ann,Bo\ncat,act"},
    "/api/make": {"size": "2x2", "include": ["cats"], "seed": 1},
    "/api/made": {"board": "ca/ts", "theme": ["cats"]},
    "/api/share": {"page": "https://example.org/", "link": "/?board=ca/ts"},
}
JUNK = [None, "", "x" * 5000, -1, 1.5, 10**20, [], [1], ["x"] * 5001, {}, [{}]]


@pytest.fixture
def offline(tmp_path, time):
    opened = App(tmp_path / "app", WORDS, time)
    opened.open()
    yield opened
    opened.close()


@pytest.fixture
def routes(store):
    return routes_of(Service(store, Defaults()))


class Both:
    """Asks each host the same thing, about its own copy of a game."""

    def __init__(self, offline, store):
        self.offline = offline
        self.server = TestClient(create_app(store, Defaults(lexicon=WORDS)), "http://localhost")
        self.ids = ["none", "none"]

    def replies(self, method, route, request=None):
        """Each one's status and text, without ids and dates."""
        body = json.dumps(request)
        at_server, in_app = (route.replace("{game_id}", game_id) for game_id in self.ids)
        sent = {"content": body, "headers": {"Content-Type": "application/json"}} if method == "POST" else {}
        served = self.server.request(method, at_server, **sent)
        answered = self.offline.answer(method, in_app, body)
        if (method, route, answered.status) == ("POST", "/api/games", 200):
            self.ids = [served.json()["id"], json.loads(answered.text)["id"]]
        replies = (served.status_code, served.text.removeprefix("\ufeff")), (answered.status, answered.text)
        return [(max(status, 201), self._steady(text, answered.media_type)) for status, text in replies]

    def _steady(self, text, media_type):
        text = re.sub(r"\d{4}-\d\d-\d\dT[\d:+]+", "", re.sub(r'"id": ?"[\w-]{12}"', '"id": ""', text))
        values = json.loads(text) if media_type == "application/json" else text
        if isinstance(values, dict):
            values.pop("field", None)
            values.pop("word_lists", None)
        return values


@pytest.fixture
def both(offline, store):
    return Both(offline, store)


def test_it_has_every_route_that_the_page_calls_but_those_of_rooms_and_booklets(routes):
    scripts = "".join(path.read_text(encoding="utf-8") for path in PAGE.rglob("*.js"))
    called = {f"{method.upper()} {path}" for method, path in re.findall(r'\b(get|post)\("(/api/[^"]*)"', scripts)}
    assert len(called) > 20
    assert called - set(routes) == {
        "POST /api/rooms",
        "POST /api/book",
        "POST /api/book/themes",
        "POST /api/book/puzzle",
    }


def test_every_route_replies_as_the_server_does(both, routes):
    posted = {name.removeprefix("POST ") for name in routes if name.startswith("POST")}
    assert posted - set(REQUESTS) == {"/api/games/ahead", "/api/games/begun", "/api/scan/step"}
    for route, request in REQUESTS.items():
        served, answered = both.replies("POST", route, request)
        assert served == answered
        assert served[0] == 201, served
    queries = {"/api/sheet": "?board=ca%2Fts&theme=cat&theme=act&min_length=3&title="}
    for route in (name.removeprefix("GET ") for name in routes if name.startswith("GET")):
        served, answered = both.replies("GET", route.replace("{word}", "cats") + queries.get(route, ""))
        assert served == answered
        assert served[0] == 201, served


@pytest.mark.parametrize("route", [route for route, request in REQUESTS.items() if request])
def test_a_bad_field_gets_the_servers_message(both, routes, route):
    both.replies("POST", "/api/games", REQUESTS["/api/games"])
    good = REQUESTS[route] | ({"size": "0x0"} if route in ("/api/make", "/api/games") else {})  # which spares a search
    names = [field.name for field in fields(routes[f"POST {route}"].request)]
    without_each = [{name: value for name, value in good.items() if name != left_out} for left_out in good]
    refused = 0
    for request in [*without_each, *(good | {name: junk} for name in names for junk in JUNK), []]:
        served, answered = both.replies("POST", route, request)
        assert (served[0] == 422) == (answered[0] == 422), request
        if served[0] == 422 and "cannot be read" not in served[1]["detail"]:
            assert served == answered, request
            refused += 1
    assert refused
    for name in names:
        assert [status for status, _ in both.replies("POST", route, good | {name: "\ud800"})] == [422, 422], name


def ask(app, path, **request):
    return json.loads(app.answer("POST" if request else "GET", path, json.dumps(request)).text)


def test_an_unknown_field_and_a_missing_list_are_named(offline):
    assert ask(offline, "/api/solve", board="ca/ts", bord="")["detail"] == "there is no field called 'bord'"
    assert "only English built in" in ask(offline, "/api/solve", board="ca/ts", language="tr")["detail"]


def test_a_game_dealt_ahead_is_stored_when_it_begins_and_only_once(offline):
    dealt = ask(offline, "/api/games/ahead", board="ca/ts", opponent="casual")
    game = f"/api/games/{dealt['game']['id']}"
    assert ask(offline, "/api/games")["unfinished"] == []
    for _ in range(2):
        ask(offline, "/api/games/begun", sealed=dealt["sealed"], began=1000, until=1030)
        ask(offline, f"{game}/words", word="cat", id="1")
    begun = ask(offline, game)
    assert (begun["board"], begun["players"][0]["word_count"]) == (dealt["game"]["board"], 1)
    assert begun["clock"] == {"limit": 180, "remaining": 150, "paused": False}  # the app was closed for the rest
    assert len(ask(offline, "/api/games")["unfinished"]) == 1


def test_after_each_reply_the_one_file_holds_everything(offline, tmp_path, time):
    game = f"/api/games/{ask(offline, '/api/games', board='ca/ts')['id']}"
    ask(offline, f"{game}/words", word="cat")
    time.seconds += 20
    ask(offline, game)
    (tmp_path / "copy").mkdir()
    (tmp_path / "copy" / FILE_NAME).write_bytes((tmp_path / "app" / FILE_NAME).read_bytes())
    time.seconds += 999
    other_tab = App(tmp_path / "copy", WORDS, time)
    other_tab.open(idle=5)
    seen = ask(other_tab, game)
    other_tab.close()
    assert (seen["players"][0]["word_count"], seen["clock"]["remaining"]) == (1, 155)


def test_opening_writes_nothing(offline, tmp_path):
    ask(offline, "/api/games")
    before = (tmp_path / "app" / FILE_NAME).stat().st_mtime_ns
    offline.close()
    offline.open()
    ask(offline, "/api/games")
    assert (tmp_path / "app" / FILE_NAME).stat().st_mtime_ns == before


def test_a_damaged_store_is_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"junk" * 999)
    assert "left as they are" in App(tmp_path).open()
    assert (tmp_path / FILE_NAME).read_bytes() == b"junk" * 999
