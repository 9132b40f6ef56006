"""A link gives the same game, and a board that is played again sets no record."""

import csv
from urllib.parse import parse_qsl, urlsplit

from tests.service.test_games_api import enter, start

RICH = {"board": "pers/latg/sine/ters", "words": "full", "opponent": "casual"}


def follow(client, link):
    """The game that the page would start for this link."""
    query = dict(parse_qsl(urlsplit(link).query))
    asked = {{"min": "min_length", "time": "seconds"}.get(name, name): value for name, value in query.items()}
    reply = client.post("/api/games", json=asked)
    assert reply.status_code == 201, reply.text
    return reply.json()


def finish(client, game_id):
    return client.post(f"/api/games/{game_id}/finish").json()


def rule(client, **rulings):
    for word, ruling in rulings.items():
        client.post("/api/house-words", json={"word": word, "ruling": ruling})


def words_of(game):
    return {word["word"] for word in game["review"]["missed"]}


def test_a_friend_meets_the_same_computer(client, visitor):
    mine = client.post(f"{start(client, **RICH)}/finish").json()
    friend = visitor()
    assert finish(friend, follow(friend, mine["link"])["id"])["players"] == mine["players"]


def test_a_friend_gets_the_senders_house_words_and_not_their_own(client, visitor):
    friend = visitor()
    rule(client, tac="add", act="ban", zzz="add", dog="ban")
    rule(friend, tas="add", cat="ban")
    link = client.get(start(client)).json()["link"]
    assert "house=tac%2C-act&" in link
    game = follow(friend, link)
    assert game["notes"] == ["this link's house words hold in place of yours: 1 added and 1 banned"]
    assert words_of(finish(friend, game["id"])) == {"cat", "cats", "scat", "tac"}

    plain = visitor()
    game = follow(friend, plain.get(start(plain)).json()["link"])
    assert words_of(finish(friend, game["id"])) == {"act", "cat", "cats", "scat"}
    assert words_of(finish(friend, follow(friend, "/?board=ca/ts")["id"])) == {"act", "cats", "scat", "tas"}


def test_a_links_house_words_must_be_words(client):
    assert "'<b>' is not a word" in client.post("/api/games", json={"house": "cat,<b>"}).json()["detail"]


def test_a_made_puzzle_keeps_its_added_theme_word(client, visitor):
    rule(client, zorb="add")
    made = client.post("/api/make", json={"size": "2x2", "include": ["zorb"], "title": "Z"}).json()
    friend = visitor()
    assert words_of(finish(friend, follow(friend, made["link"])["id"])) == {"zorb"}
    assert "<u>zorb</u>" in friend.get(made["sheet"]).text
    assert friend.post("/api/made", json=made["puzzle"]).json() == made


def test_the_solver_says_what_house_words_did(client):
    rule(client, tac="add", act="ban", dog="ban")
    solved = client.post("/api/solve", json={"board": "ca/ts"}).json()
    assert solved["notes"] == ["house words add 'tac'", "house words ban 'act'"]


def test_the_dailys_link_is_the_daily(client, visitor):
    daily = client.post("/api/games", json={"daily": True}).json()
    assert client.get("/api/games").json()["daily"] == {"id": daily["id"], "score": None}
    finish(client, daily["id"])
    assert client.get("/api/games").json()["daily"] == {"id": daily["id"], "score": 0}
    for again in follow(client, daily["link"]), client.post("/api/games", json={"daily": True}).json():
        assert (again["id"], "already played" in again["notes"][0]) == (daily["id"], True)
    assert follow(visitor(), daily["link"])["daily"] == daily["daily"]


def test_a_board_that_is_played_again_sets_no_record(client):
    client.post(f"{start(client)}/finish")
    again = follow(client, "/?board=CA/TS&rules=lab")
    assert "sets no record" in again["notes"][0]
    enter(client, f"/api/games/{again['id']}", "scat")
    finish(client, again["id"])
    past = client.get("/api/history").json()
    assert ([game["replay"] for game in past["games"]], past["best_words"]) == ([True, False], [])


def test_exported_words_add_up_to_the_score(client):
    game = start(client, **RICH, seed=1)
    shared = client.post(f"{start(client, **RICH, seed=1)}/finish").json()["players"][1]["words"][0]
    enter(client, game, shared["word"])
    enter(client, game, "replastering")
    client.post(f"{game}/finish")
    exported = client.get("/api/history").json()["games"][1]
    assert [word["points"] for word in exported["words"]] == [0, exported["score"]] == [0, 11]
    assert exported["struck"] == [{"word": shared["word"], "points": shared["points"]}]
    rows = list(csv.DictReader(client.get("/api/history.csv").content.decode("utf-8-sig").splitlines()))
    assert rows[1]["struck"] == shared["word"]


def test_every_unfinished_game_is_listed(client, time):
    first, _, last = start(client, rules="lab"), start(client, seconds=5), start(client, seconds=60)
    enter(client, first, "cat")
    time.seconds += 10
    listed = client.get("/api/games").json()["unfinished"]
    assert [(f"/api/games/{game['id']}", game["word_count"], game["remaining"]) for game in listed] == [
        (last, 0, 50),
        (first, 1, None),
    ]


def test_a_link_has_a_qr_code_and_an_address_for_other_devices(store):
    from starlette.testclient import TestClient

    from boggle.service.catalogue import Defaults
    from boggle.web.server.app import create_app

    for network, address in {None: "http://localhost/?board=a", "http://10.0.0.2/": "http://10.0.0.2/?board=a"}.items():
        client = TestClient(create_app(store, Defaults(), network_url=network), "http://localhost")
        shared = client.post("/api/share", json={"page": "http://localhost/", "link": "/?board=a"}).json()
        assert (shared["address"], shared["reachable"]) == (address, bool(network))
        assert shared["qr"][0].startswith("1111111")
    assert client.post("/api/share", json={"page": "http://a/", "link": "/" + "x" * 5000}).json()["qr"] == []
