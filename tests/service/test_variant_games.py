"""Games, rooms, links and the referee under rules with values, bonuses, special faces and other neighbours."""

import base64
import csv
from urllib.parse import parse_qsl

import pytest

from tests.service.test_challenges import challenge_from
from tests.service.test_games_api import start
from tests.service.test_profiles import move

# CAT is 3 + 1 + 1 by the first T, and three times that by the second.
TWO_WAYS = {"board": "c a t/s t:3w x", "rules": "tiles"}
POOR, BEST = [0, 1, 2], [0, 1, 4]


def entered(client, game, word, path=None):
    return client.post(f"{game}/words", json={"word": word, "path": path}).json()["entry"]


def words_of(player):
    return {word["word"]: (word["points"], word["path"], word["better"]) for word in player["words"]}


@pytest.fixture
def swiped_poorly(client):
    game = start(client, opponent="none", **TWO_WAYS)
    entered(client, game, "cat", POOR)
    client.post(f"{game}/finish")
    return game


@pytest.mark.parametrize(("path", "points", "shown"), [(POOR, 5, POOR), (BEST, 15, BEST), (None, 15, BEST)])
def test_a_swiped_word_scores_its_path_and_a_typed_one_its_best(client, path, points, shown):
    game = start(client, opponent="none", **TWO_WAYS)
    entry = entered(client, game, "cat", path)
    assert (entry["verdict"], entry["points"], entry["path"]) == ("accepted", points, shown)
    assert entered(client, game, "cat", BEST)["verdict"] == "already-entered"
    you = client.post(f"{game}/finish").json()["players"][0]
    better = {"points": 15, "path": BEST} if path == POOR else None
    assert (you["score"], words_of(you)) == (points, {"cat": (points, shown, better)})
    assert client.get("/api/history").json()["games"][0]["score"] == points


@pytest.mark.parametrize("path", [[0, 1], [0, 1, 5], [0, 1, 1], [0, 1, 99], [-6, 1, 2], [2, 1, 0], [0, 1, 2, 5]])
def test_dice_that_do_not_spell_the_word_are_refused(client, path):
    entry = entered(client, start(client, **TWO_WAYS), "cat", path)
    assert (entry["verdict"], entry["reason"]) == ("not-on-board", "not on the board: those dice do not spell it")


def test_a_path_must_touch_as_the_rules_say(client):
    verdicts = {}
    for adjacency in "grid", "sides", "torus":
        game = start(client, board="axc/txx", rules=f'{{adjacency="{adjacency}"}}')
        verdicts[adjacency] = entered(client, game, "cat", [2, 0, 3])["verdict"]
    assert verdicts == {"grid": "not-on-board", "sides": "not-on-board", "torus": "accepted"}


def test_words_that_share_a_blanks_path_are_different_words(client):
    game = start(client, board="? a t/", words="full", opponent="perfect")
    assert [entered(client, game, word)["verdict"] for word in ("cat", "bat", "cat")] == [
        "accepted",
        "accepted",
        "already-entered",
    ]
    over = client.post(f"{game}/finish").json()
    missed = {word["word"] for word in over["review"]["missed"]}
    assert "hat" in missed
    assert missed == set(words_of(over["players"][1]))


def test_the_board_says_what_each_die_is(client):
    board = client.post("/api/solve", json={"board": "q:2w u|k/? -er", "rules": "tiles"}).json()["board"]
    assert board["labels"] == [["Qu", "U|K"], ["?", "-Er"]]
    assert [(die["value"], die["bonus"]) for die in board["dice"]] == [("11", "2w"), ("1|5", ""), ("0", ""), ("2", "")]
    assert board["dice"][3]["options"] == [{"letters": "er", "at_start": False, "at_end": True}]
    assert board["advice"].startswith("? is any letter.")


def test_a_challenge_holds_the_score_as_it_was_swiped(client, visitor, swiped_poorly):
    bo = visitor()
    begun = bo.post("/api/games", json=challenge_from(client, swiped_poorly)).json()
    entered(bo, f"/api/games/{begun['id']}", "cat")
    players = bo.post(f"/api/games/{begun['id']}/finish").json()["players"]
    assert {player["name"]: player["score"] for player in players} == {"You": 15, "Ann": 5}


def test_a_challenge_with_best_paths_has_only_its_words(client):
    game = start(client, opponent="none", **TWO_WAYS)
    entered(client, game, "cat", BEST)
    client.post(f"{game}/finish")
    assert base64.urlsafe_b64decode(challenge_from(client, game)["found"] + "==") == b"cat."


def test_a_profile_keeps_the_paths(client, visitor, swiped_poorly):
    other = visitor()
    assert move(client, other)["games"] == 1
    (past,) = other.get("/api/history").json()["games"]
    moved = other.get(f"/api/games/{past['id']}").json()
    assert words_of(moved["players"][0]) == words_of(client.get(swiped_poorly).json()["players"][0])


def test_a_game_and_its_link_keep_a_files_rules(client, visitor):
    text = 'adjacency = "torus"\npoints = {3 = 7}'
    rules = client.post("/api/rules", json={"name": "=ring.toml", "text": text}).json()
    game = start(client, board="-t x c/a x x", rules=rules["name"], opponent="none")
    assert entered(client, game, "cat")["points"] == 7
    link = dict(parse_qsl(client.post(f"{game}/finish").json()["link"].removeprefix("/?")))
    again = visitor().post("/api/solve", json={"board": link["board"], "rules": link["rules"]}).json()
    assert [(word["word"], word["points"]) for word in again["words"]] == [("act", 7), ("cat", 7)]
    (row,) = csv.DictReader(client.get("/api/history.csv").content.decode("utf-8-sig").splitlines())
    assert (row["board"], row["rules"], row["score"]) == ("'-t x c/a x x", "'=ring", "7")


def test_tiles_deals_bonuses(client):
    board = client.post("/api/games", json={"rules": "tiles", "words": "full", "seed": 3}).json()["board"]
    assert sorted(die["bonus"] for die in board["dice"] if die["bonus"]) == ["2l", "2l", "2w", "3l", "3w"]


def test_the_referee_gives_each_word_its_best_path(client):
    players = [{"name": "Ann", "words": "cat tac"}, {"name": "Bo", "words": "cat"}]
    game = client.post("/api/referee", json={**TWO_WAYS, "players": players, "accept": ["tac"]}).json()
    assert {player["name"]: player["score"] for player in game["players"]} == {"Ann": 30, "Bo": 15}


def test_a_room_scores_paths_for_words_in_time_late_or_allowed(party):
    ann = party.open()
    bo = party.join("bo")
    ann.send("settings", settings={"rules": "tiles", "on_the_table": True})
    ann.send("start", board=TWO_WAYS["board"])
    round_id = ann.hear("room", phase="countdown")["round_id"]
    party.time.seconds += 10
    assert not ann.hear("room", phase="playing")["strikes_shared"]
    for word, path in ("cat", POOR), ("tac", POOR[::-1]):
        ann.send("word", word=word, path=path, round_id=round_id)
    ann.send("finish")
    bo.hear("room", phase="reveal")
    bo.send("word", word="cat", path=POOR, round_id=round_id, id="1", seconds=1)
    assert bo.hear("verdict")["entry"]["verdict"] == "too-late"
    ann.send("allow", word="tac")
    ann.send("accept-late", seat=bo.room()["you"])
    assert [seat["play"]["score"] for seat in ann.room()["seats"]] == [10, 5]
