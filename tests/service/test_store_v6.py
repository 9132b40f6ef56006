"""store-v6.sqlite3 was made by the release 9aa9235. store-v6.json has that release's replies, and a challenge's link.

Ann has four games: one with words that the bundled list has since lost or holds rare, a Find them all, one in her own
list with accents, and one that is unfinished. She has added a house word with an accent.
"""

import json
import shutil
from contextlib import closing

import httpx  # noqa: F401 (TestClient needs it, and this skips the file where it is missing)
import pytest
from starlette.testclient import TestClient

from boggle.service.catalogue import Defaults
from boggle.service.storage import FILE_NAME, Store
from boggle.web.server.app import create_app
from tests.service.test_challenges import played
from tests.service.test_games_api import enter, start
from tests.service.test_released_store import as_released, cookie
from tests.support import CASES

RELEASED = json.loads((CASES / "store-v6.json").read_text(encoding="utf-8"))
GAMES = {name: f"/api/games/{game_id}" for name, game_id in RELEASED["ids"].items()}


@pytest.fixture
def ann(tmp_path, time):
    folder = tmp_path / "released"
    folder.mkdir()
    shutil.copy(CASES / "store-v6.sqlite3", folder / FILE_NAME)
    with closing(Store(folder, time)) as store:
        yield TestClient(create_app(store, Defaults()), "http://localhost", headers=cookie("ann"))


def points_by_word(game):
    return {word["word"]: word["points"] for word in game["players"][0]["words"] + game["review"]["missed"]}


@pytest.mark.parametrize("name", ["bundled", "find_all", "accents"])
def test_a_game_keeps_its_answers(ann, name):
    game, released = ann.get(GAMES[name]).json(), RELEASED["replies"][GAMES[name]]
    assert points_by_word(game) == points_by_word(released)
    assert game["players"][0]["score"] == released["players"][0]["score"]
    assert (game["goal"] and {name: game["goal"][name] for name in released["goal"]}) == released["goal"]


@pytest.mark.parametrize("path", [GAMES["accents"], GAMES["unfinished"], "/api/house-words"])
def test_what_the_everyday_list_does_not_touch_reads_as_it_did(ann, path):
    assert as_released(ann.get(path).json(), RELEASED["replies"][path]) == RELEASED["replies"][path]


def test_history_the_review_and_the_coach_count_an_old_game_alike(ann):
    games = ann.get("/api/history").json()["games"]
    assert [game.pop("mode_title") for game in games] == [None, "Find them all", None]
    assert games[-1]["terms"].startswith("Classic, ")
    *others, past = as_released(games, RELEASED["replies"]["/api/history"]["games"])
    *released_others, released = RELEASED["replies"]["/api/history"]["games"]
    review = ann.get(GAMES["bundled"]).json()["review"]
    assert released["common_found"] == 2  # it took "blest" to be common
    assert past == released | {"common_found": 1, "common_total": review["common_total"]}
    assert others == released_others
    played(ann, "bed", board="abc/def/ghi")  # the coach shows the games on the usual terms
    assert ann.get("/api/coach").json()["progress"]["shares"][0] == pytest.approx(1 / past["common_total"])


def test_a_house_word_with_an_accent_is_on_plain_dice_and_can_be_removed(ann):
    assert enter(ann, start(ann, board="tou/ehc"), "touche")["entry"]["verdict"] == "accepted"
    assert ann.post("/api/house-words", json={"word": "touché", "ruling": None}).json() == []


def test_an_old_game_with_accents_does_not_hide_the_others_from_the_coach(ann):
    assert ann.get("/api/coach").json()["games"] == 3


def test_an_old_game_with_a_long_list_of_ones_own_holds_no_rare_word_against_the_player(client):
    played(client, "lens", board="bls/ten/xts", words="full")
    profile = client.get("/api/profile").json()
    (game,) = profile["games"]
    expected = game["round"].pop("everyday")
    game["id"] = "older"
    for answer in game["round"]["answers"]:
        answer[3] = 35  # the level of every word of such a list
    client.post("/api/profile", json=profile)
    assert [past["common_total"] for past in client.get("/api/history").json()["games"]] == [len(expected)] * 2
