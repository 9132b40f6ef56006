"""Late words, leavers and changed settings: what has been played stands."""

from contextlib import ExitStack, closing

import pytest

from boggle.service.catalogue import Defaults
from boggle.service.storage import Store
from boggle.web.server.app import create_app
from tests.web.party import Party


def totals(room):
    return {seat["name"]: seat["total"] for seat in room["seats"]}


def winners(room):
    return [seat["name"] for seat in room["seats"] if seat["id"] in room["match_winners"]]


def send_late(device, word, seconds):
    device.send("word", word=word, id=word, seconds=seconds, round_id=device.room()["round_id"])
    return device.hear("verdict")["entry"]


@pytest.fixture
def after_a_round(party, time):
    """Bo leads Ann by 2 to 1, with one round of two played."""
    ann, bo = party.open(), party.join("bo")
    ann.send("settings", settings={"rounds": 2, "seconds": 60})
    party.start(ann, bo)
    ann.play("cat")
    bo.play("cats scat")
    time.seconds += 60
    ann.hear("room", phase="reveal")
    return ann, bo


def test_late_words_wait_for_the_host(after_a_round, party, tmp_path, time):
    ann, bo = after_a_round
    held = send_late(ann, "act", 55)
    assert (held["verdict"], "host may accept" in held["reason"]) == ("too-late", True)
    assert send_late(ann, "act", 55) == held
    assert send_late(ann, "dog", 56)["verdict"] == "not-on-board"
    assert "host" not in send_late(ann, "cast", 60)["reason"]
    send_late(ann, "cats", 57)
    send_late(ann, "tac", 58)
    room = bo.room()
    assert (room["seats"][0]["late"], totals(room)) == (["act", "cats", "tac"], {"ann": 1, "bo": 2})
    assert room["best_missed"] is None
    assert "only the host" in bo.refused("accept-late", seat=room["you"])
    assert "no late words" in ann.refused("accept-late", seat=room["you"])

    with closing(Store(tmp_path, time)) as store, ExitStack() as stack:
        ann = Party(create_app(store, Defaults()), stack, time).connect("ann", party.code)
        ann.send("accept-late", seat=ann.room()["you"])
        room = ann.room()
    assert totals(room) == {"ann": 2, "bo": 1}
    assert (room["seats"][0]["late"], room["seats"][0]["disputed"]) == ([], ["tac"])


def test_a_player_who_leaves_and_comes_back_has_their_total(after_a_round, party):
    ann, bo = after_a_round
    seat = bo.room()["you"]
    bo.send("leave")
    assert bo.room()["you"] is None
    party.start(ann)
    assert totals(ann.room()) == {"ann": 1, "bo (left)": 2}
    bo.send("join", name="Bo")
    assert (bo.room()["you"], totals(bo.room())) == (seat, {"ann": 1, "Bo": 2})
    assert bo.play("cat") == ["accepted"]


def test_a_host_who_leaves_and_comes_back_is_a_guest(after_a_round):
    ann, bo = after_a_round
    ann.send("leave")
    ann.send("join", name="ann")
    assert ann.room()["host"] == bo.room()["you"]


def test_a_winner_who_leaves_is_still_the_winner(after_a_round, party):
    ann, bo = after_a_round
    party.start(ann, bo)
    ann.send("finish")
    ann.room()
    bo.send("leave")
    bo.room()
    assert winners(ann.room()) == ["bo (left)"]
    party.start(ann)
    assert totals(ann.room()) == {"ann": 0}


def test_more_rounds_do_not_reopen_a_match(after_a_round, party, tmp_path, time):
    ann, _ = after_a_round
    party.start(ann)
    ann.send("finish")
    ann.send("settings", settings={"rounds": 5})
    assert (winners(ann.room()), ann.room()["rounds"]) == (["bo"], 2)
    with closing(Store(tmp_path, time)) as store, ExitStack() as stack:
        again = Party(create_app(store, Defaults()), stack, time)
        ann = again.connect("ann", party.code)
        assert winners(ann.room()) == ["bo"]
        again.start(ann)
        assert (ann.room()["round_number"], ann.room()["rounds"]) == (1, 5)


def test_a_removed_player_is_told(party):
    ann, bo = party.open(), party.join("bo")
    ann.send("remove", seat=bo.room()["you"])
    assert (ann.room()["removed"], bo.room()["removed"]) == (False, True)


def test_a_command_can_ask_to_be_confirmed(party):
    ann = party.open()
    ann.send("settings", settings={"rounds": 7}, confirm=True)
    ann.hear("done")
    assert ann.heard[-2]["settings"]["rounds"] == 7
    ann.send("ping")
    ann.hear("done")


def test_a_browser_is_told_which_rooms_it_has_a_seat_in(party):
    party.open()
    seated = [party.client.get("/api/rooms", headers=party.headers(name)).json() for name in ("ann", "bo")]
    assert seated == [[{"code": party.code}], []]
