"""Words and pauses that were made in time, and that reach the server later."""

import pytest

from tests.service.test_games_api import start


@pytest.fixture
def game(client):
    return start(client, seconds=60)


def send(client, game, word, seconds):
    reply = client.post(f"{game}/words", json={"word": word, "id": f"{word} {seconds}", "seconds": seconds}).json()
    return reply["entry"]["verdict"]


def pause(client, game, seconds):
    return client.post(f"{game}/pause", json={"seconds": seconds}).json()


def test_words_that_were_entered_in_time_count_after_the_end(client, game, time):
    time.seconds += 90
    start(client)  # which sums up the game that ran out
    verdicts = [send(client, game, word, at) for word, at in [("cat", 50), ("cat", 51), ("dog", 52), ("act", 60)]]
    assert verdicts == ["accepted", "already-entered", "not-on-board", "too-late"]
    over = client.get(game).json()
    assert "cat" not in [word["word"] for word in over["review"]["missed"]]
    assert client.get("/api/history").json()["games"][0]["score"] == over["players"][0]["score"] == 1


def test_a_word_from_after_the_hand_over_is_too_late(client, game, time):
    time.seconds += 20
    client.post(f"{game}/finish")
    assert [send(client, game, "cat", 19), send(client, game, "act", 21)] == ["accepted", "too-late"]


def test_a_word_that_was_held_up_does_not_end_a_pause(client, game, time):
    time.seconds += 20
    client.post(f"{game}/pause")
    assert send(client, game, "cat", 10) == "accepted"
    assert client.get(game).json()["clock"] == {"limit": 60, "remaining": 40, "paused": True}


def test_a_pause_that_was_held_up_takes_the_clock_back(client, game, time):
    time.seconds += 500
    send(client, game, "cat", 5)
    assert len(client.get("/api/history").json()["games"]) == 1
    paused = pause(client, game, 10)
    assert (paused["over"], paused["clock"]) == (False, {"limit": 60, "remaining": 50, "paused": True})
    assert client.get("/api/history").json()["games"] == []
    client.post(f"{game}/resume")
    send(client, game, "act", 11)
    time.seconds += 50
    assert client.get("/api/history").json()["games"][0]["score"] == 2


def test_a_pause_does_not_undo_later_play(client, game, time):
    time.seconds += 30
    send(client, game, "cat", 30)
    assert pause(client, game, 10)["clock"] == {"limit": 60, "remaining": 30, "paused": False}
    client.post(f"{game}/finish")
    assert pause(client, game, 30)["over"]


def test_a_pause_never_moves_the_clock_on(client, game, time):
    time.seconds += 10
    assert pause(client, game, 55)["clock"]["remaining"] == 50


def test_there_is_no_hint_during_a_pause(client, game):
    client.post(f"{game}/pause")
    assert "paused" in client.post(f"{game}/hint").json()["detail"]
