"""What a player has saved stays saved, and their records stay in sight."""

import pytest

from tests.service.test_challenges import played
from tests.service.test_games_api import enter, start


def unfinished(client):
    return [f"/api/games/{game['id']}" for game in client.get("/api/games").json()["unfinished"]]


def test_empty_games_go_first_and_a_saved_one_is_never_ended(client):
    saved = [start(client, mode="find-all"), start(client, mode="find-all"), start(client, seconds=0)]
    for game in saved[1:]:
        enter(client, game, "cat")
    empty = [start(client, seconds=0) for _ in range(25)]
    assert set(unfinished(client)) == {*saved, *empty[-20:]}
    assert client.get("/api/history").json()["games"] == []


def test_too_many_saved_games_stop_a_new_one_and_lose_none(client, monkeypatch):
    monkeypatch.setattr("boggle.service.play.games.MAX_UNFINISHED", 3)
    saved = [start(client, seconds=0) for _ in range(3)]
    for game in saved:
        enter(client, game, "cat")
    assert "finish one" in client.post("/api/games", json={"board": "ca/ts"}).json()["detail"]
    assert set(unfinished(client)) == set(saved)
    client.post(f"{saved[0]}/finish")
    assert client.post("/api/games", json={"board": "ca/ts"}).status_code == 201


@pytest.mark.parametrize(
    "other",
    [{"rules": "hunt"}, {"rules": "{min_length=2}"}, {"seconds": 600}, {"min_length": 4}, {"board": "cat/xsx/xxx"}],
)
def test_records_are_kept_for_each_set_of_terms(client, other):
    played(client, "cat", board="ca/tx")
    played(client, "cat", "act", board="ca/ty")
    played(client, "cats", "scat", "cat", **other)
    usual, unusual = client.get("/api/history").json()["records"]
    assert (usual["terms"], usual["games"], usual["best_score"]) == ("Classic, 2x2, 3:00, 3+ letters", 2, 2)
    assert (unusual["games"], unusual["terms"] != usual["terms"]) == (1, True)


def test_the_coach_outlives_the_list_of_the_latest_game(client):
    words = client.post("/api/lists", json={"name": "mots", "language": "fr", "text": "mer\nmère\nère"}).json()["id"]
    for board in "me/re", "em/er":
        played(client, "mer", board=board, words=words)
    before = client.get("/api/coach").json()
    client.post("/api/lists/remove", json={"id": words})
    after = client.get("/api/coach").json()
    assert {word["word"] for word in after["words"]} == {word["word"] for word in before["words"]} == {"mère", "ère"}
    assert client.post("/api/games", json={"mode": "drill"}).json()["goal"]["left"] == 2


def own_rules(client):
    return [rules["title"] for rules in client.get("/api/options").json()["own_rules"]]


def test_a_profile_carries_rules_files(client, visitor):
    for text in "min_length = 5", "min_length = 2":
        rules = client.post("/api/rules", json={"name": "kids.toml", "text": f'title = "Kids"\n{text}'}).json()
    other = visitor()
    assert (own_rules(client), own_rules(other)) == (["Kids"], [])
    profile = client.get("/api/profile").json()
    assert [other.post("/api/profile", json=profile).json()["rules"] for _ in range(2)] == [1, 0]
    assert other.get("/api/options").json()["own_rules"] == [rules]
    other.post("/api/rules/remove", json={"name": rules["name"]})
    assert (own_rules(client), own_rules(other)) == (["Kids"], [])


def test_bad_rules_in_a_profile_hold_up_nothing(client):
    profile = {"format": "boggle-kit profile", "version": 2, "rules": ["{dice=", "/etc/passwd", '{title="Kids"}']}
    imported = client.post("/api/profile", json=profile).json()
    assert (imported["rules"], len(imported["notes"]), own_rules(client)) == (1, 2, ["Kids"])


def rulings(client):
    return {house["word"]: house["ruling"] for house in client.get("/api/house-words").json()}


def test_the_latest_ruling_on_a_house_word_wins_even_if_it_is_a_removal(client, visitor):
    def rule(word, ruling):
        client.post("/api/house-words", json={"word": word, "ruling": ruling})

    rule("zorb", "add")
    rule("cat", "ban")
    older, other = client.get("/api/profile").json(), visitor()
    other.post("/api/profile", json=older)
    rule("zorb", None)
    rule("cat", "add")
    as_released = older | {"version": 1, "house_words": [{"language": "en", "word": "zorb", "ruling": "add"}]}
    for profile in older, as_released:
        imported = client.post("/api/profile", json=profile).json()
        assert (imported["house_words"], "since" in imported["notes"][0], rulings(client)) == (0, True, {"cat": "add"})
    assert other.post("/api/profile", json=client.get("/api/profile").json()).json()["house_words"] == 2
    assert rulings(other) == {"cat": "add"}
    rule("zorb", "add")
    assert rulings(client) == {"cat": "add", "zorb": "add"}


def test_a_profile_says_that_other_rules_have_its_title(client):
    client.post("/api/rules", json={"name": "club.toml", "text": 'title = "Club"\nmin_length = 4'})
    profile = {"format": "boggle-kit profile", "version": 2, "rules": ['{title="Club",min_length=5}']}
    assert "other rules called 'Club'" in client.post("/api/profile", json=profile).json()["notes"][0]
