"""A misread board, a dropped round, an undone ruling, and a whole list."""

from contextlib import ExitStack, closing, contextmanager

import pytest

from boggle import Lexicon
from boggle.service.catalogue import Defaults
from boggle.service.storage import Store
from boggle.web.server.app import create_app
from tests.web.party import Party

WRONG, RIGHT = "ca/tx", "ca/ts"


def totals(device):
    return {seat["name"]: seat["total"] for seat in device.room()["seats"]}


def about_the_round(device, kind, **fields):
    device.send(kind, round_id=device.room()["round_id"], **fields)


def verdict(device, word, **fields):
    about_the_round(device, "word", word=word, id=word, **fields)
    return device.hear("verdict")["entry"]["verdict"]


def start(party, host, board):
    host.send("start", board=board)
    host.hear("room", phase="countdown")
    party.time.seconds += 3
    host.hear("room", phase="playing")


@pytest.fixture
def table(party):
    ann, bo = party.open(), party.join("bo")
    ann.send("settings", settings={"rounds": 2, "seconds": 60, "on_the_table": True})
    return ann, bo


@pytest.fixture
def restarted(party, tmp_path, time):
    @contextmanager
    def restart():
        with closing(Store(tmp_path, time)) as store, ExitStack() as stack:
            app = create_app(store, Defaults("tiny", Lexicon(["cat", "cats", "act", "scat"])))
            yield Party(app, stack, time).connect("ann", party.code)

    return restart


def test_a_correction_judges_every_entry_again_and_outlives_the_server(party, table, time, restarted):
    ann, bo = table
    ann.send("handicap", seat=bo.room()["you"], min_length=4)
    start(party, ann, WRONG)
    time.seconds += 10
    assert (verdict(ann, "cats"), verdict(ann, "cat", path=[0, 1, 2])) == ("not-on-board", "accepted")
    assert bo.play("scat act") == ["not-on-board", "too-short"]
    with restarted() as ann:
        about_the_round(ann, "correct-board", board=RIGHT)
        room = ann.room()
        assert (room["board"]["faces"][1], room["corrected"], room["clock"]["remaining"]) == (["t", "s"], True, 50)
    with restarted() as ann:
        assert (verdict(ann, "cats"), verdict(ann, "act")) == ("accepted", "accepted")
        ann.send("finish")
        assert totals(ann) == {"ann": 3, "bo": 1}
        about_the_round(ann, "correct-board", board="xa/ts")
        assert (totals(ann), verdict(ann, "cat")) == ({"ann": 0, "bo": 0}, "not-on-board")
        about_the_round(ann, "correct-board", board="tc/sa")  # the dice that were traced now spell something else
        assert totals(ann) == {"ann": 3, "bo": 1}


def test_a_correction_keeps_the_rounds_own_rules_and_the_hosts_rulings(party, table, time):
    ann, bo = table
    start(party, ann, WRONG)
    ann.play("tac")
    time.seconds += 60
    assert (verdict(bo, "act", seconds=50), verdict(bo, "cats", seconds=51)) == ("too-late", "not-on-board")
    ann.send("accept-late", seat=bo.room()["you"])
    ann.send("allow", word="tac")
    ann.send("settings", settings={"rounds": 2, "min_length": 5, "words": "full"})
    about_the_round(ann, "correct-board", board=RIGHT)
    assert totals(ann) == {"ann": 1, "bo": 1}
    assert (ann.room()["seats"][1]["late"], ann.room()["best_missed"]["word"]) == (["cats"], "scat")


def test_computers_play_the_corrected_board(party, table):
    ann, _ = table
    ann.send("add-computer", opponent="perfect")
    start(party, ann, WRONG)
    ann.send("finish")
    assert totals(ann)["Perfect bot"] == 2
    about_the_round(ann, "correct-board", board=RIGHT)
    assert totals(ann)["Perfect bot"] == 4


def test_a_correction_that_cannot_be_made_changes_nothing(party, table):
    ann, bo = table
    start(party, ann, WRONG)
    round_id = ann.room()["round_id"]
    assert "only the host" in bo.refused("correct-board", board=RIGHT, round_id=round_id)
    assert "only the host" in bo.refused("drop-round", round_id=round_id)
    assert "no longer" in ann.refused("drop-round", round_id="another")
    assert "already" in ann.refused("correct-board", board=WRONG, round_id=round_id)
    assert ann.refused("correct-board", board="cat/s", round_id=round_id)
    assert not ann.room()["corrected"]


def test_a_rolled_board_is_not_corrected(party):
    ann = party.open()
    party.start(ann)
    assert "rolled" in ann.refused("correct-board", board=WRONG, round_id=ann.room()["round_id"])


def test_a_dropped_round_counts_for_nothing_and_is_played_again(party, table, restarted):
    ann, bo = table
    for _ in range(2):
        start(party, ann, RIGHT)
        assert (verdict(ann, "cat"), bo.play("act scat")) == ("accepted", ["accepted"] * 2)
        ann.send("finish")
    dropped = ann.room()["round_id"]
    about_the_round(ann, "drop-round")
    ann.room()
    bo.send("leave")
    bo.room()
    with restarted() as ann:
        room = ann.room()
        assert (room["phase"], room["dropped"], room["match_winners"]) == ("lobby", True, [])
        assert totals(ann) == {"ann": 1, "bo (left)": 2}
        ann.send("word", word="cat", id="cat", round_id=dropped)
        assert "dropped" in ann.hear("verdict")["entry"]["reason"]
        start(party, ann, RIGHT)
        assert (ann.room()["round_number"], ann.room()["dropped"]) == (2, False)


def test_an_accepted_word_can_be_undone(party, table, restarted):
    ann, _ = table
    start(party, ann, RIGHT)
    ann.play("cat tac")
    ann.send("finish")
    ann.send("allow", word="tac")
    assert totals(ann)["ann"] == 2
    with restarted() as ann:
        assert ann.room()["allowed"] == ["tac"]
        assert "not a word that the host accepted" in ann.refused("disallow", word="cat")
        ann.send("disallow", word="TAC")
    with restarted() as ann:
        assert (totals(ann)["ann"], ann.room()["seats"][0]["disputed"], ann.room()["allowed"]) == (1, ["tac"], [])


def test_a_list_is_read_as_the_referee_reads_it_however_often_it_is_sent(party, table):
    ann, _ = table
    start(party, ann, RIGHT)
    for _ in range(2):
        about_the_round(ann, "list", text="My list\n1. cat/s ✓\nact: cat", id="1")
        reply = ann.hear("verdicts")
        assert [(entry["word"], entry["verdict"]) for entry in reply["entries"]] == [
            ("cat", "accepted"),
            ("cats", "accepted"),
            ("cat", "already-entered"),
        ]
        assert reply["doubts"] == [{"line": 3, "text": "act", "words": ["act"]}]
    assert "no word" in ann.refused("list", text="1. 2.", round_id=ann.room()["round_id"])
    assert "300" in ann.refused("list", text="cat " * 301, round_id=ann.room()["round_id"])
