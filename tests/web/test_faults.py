"""What a server meets in use: damage, crowds, large uploads, and being stopped."""

import resource
import shutil
import signal
import socket
import sqlite3
import threading
from contextlib import closing
from unittest.mock import Mock, patch

import httpx
import pytest
from starlette.testclient import TestClient

from boggle.service.catalogue import Defaults
from boggle.service.storage import FILE_NAME, Store
from boggle.web.server import listening as server_module
from boggle.web.server.app import create_app
from tests.service.test_games_api import enter, start
from tests.service.test_released_store import (
    RELEASED,
    UNFINISHED,
    assert_history_is_as_released,
    assert_room_is_as_released,
    cookie,
    visit,
)
from tests.support import CASES, Server, assert_refused, boggle


@pytest.fixture
def running(tmp_path):
    server = Server(tmp_path)
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield server, client
    server.kill()


def test_history_only_reads(client, store, time):
    finished, timed_out, _ = start(client), start(client, seconds=5), start(client, seconds=0)
    client.post(f"{finished}/finish")
    time.seconds += 5
    with patch.object(store, "writing", side_effect=AssertionError):
        ids = [game["id"] for game in client.get("/api/history").json()["games"]]
    assert ids == [path.rpartition("/")[2] for path in (timed_out, finished)]
    start(client)
    with patch("boggle.service.storage.rounds.read_round", side_effect=AssertionError):
        assert len(client.get("/api/history").json()["games"]) == 2


@pytest.mark.parametrize(
    "damage",
    [
        "round = 'x'",
        "round = replace(round, 'answers', 'answer')",
        "round = replace(round, 'classic', 'gone')",
        "round = replace(replace(round, 'casual', 'x'), 'beginner', 'x')",
        "round = CAST(x'7b22ff' AS TEXT)",
        "banked = 'x'",
        "round = json_set(round, '$.answers[0][1]', 'x')",
    ],
)
def test_a_damaged_game_or_room_is_set_aside_and_reported(tmp_path, time, caplog, damage):
    shutil.copy(CASES / "store-v3.sqlite3", tmp_path / FILE_NAME)
    (spoilt, _), (sound, room) = RELEASED["rooms"].items()
    game = UNFINISHED
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute(f"UPDATE rooms SET {damage} WHERE code = ?", [spoilt])
        db.execute(f"UPDATE games SET {damage}, finished = 1 WHERE id = ?", [game])
    with closing(Store(tmp_path, time)) as store:
        ann = TestClient(create_app(store, Defaults()), "http://localhost", headers=cookie("ann"))
        past = ann.get("/api/history").json()
        assert_history_is_as_released(past)
        assert past["unreadable"] == 1
        assert game not in [each["id"] for each in ann.get("/api/games").json()["unfinished"]]
        assert "damaged" in ann.get(f"/api/games/{game}").json()["detail"]
        assert ann.post("/api/games", json={"board": "cats"}).status_code == 201
        with visit(ann, sound, "bo") as whole, visit(ann, spoilt, "bo") as damaged:
            assert_room_is_as_released(whole.receive_json(), room)
            assert "damaged" in damaged.receive_json()["detail"]
    assert (caplog.text.count(f"game {game}"), caplog.text.count(f"room {spoilt}")) == (1, 1)


@pytest.mark.parametrize(
    "summary", ["'{'", "json_set(summary, '$.words[0].word', 5)", "json_set(summary, '$.score', 'x')"]
)
def test_a_damaged_summary_is_made_again(client, store, summary):
    game = start(client)
    enter(client, game, "cat")
    client.post(f"{game}/finish")
    before = client.get("/api/history").json()
    with closing(sqlite3.connect(store.path)) as db, db:
        assert db.execute(f"UPDATE games SET summary = {summary} WHERE summary NOT NULL").rowcount == 1
    assert client.get("/api/history").json() == before


def test_a_large_list_is_stored_whole_in_small_writes(client, store):
    words = [
        f"{a}{b}{c}{d}é" for a in "abcdefghijklmnop" for b in "abcdefghijklmnop" for c in "qrstuvwxyz" for d in "ab"
    ]
    text = "\n".join(words * 30 + ["cats"])
    with patch("boggle.service.storage.own_words.PART_CHARACTERS", 100_000):
        uploaded = client.post("/api/lists", json={"name": "long", "text": text}).json()
    assert uploaded["kept"] == len(words) + 1
    assert enter(client, start(client, words=uploaded["id"]), "cats")["entry"]["points"] == 1
    assert "no words" in client.post("/api/lists", json={"name": "x", "text": "1\n" * 200_000}).json()["detail"]
    with closing(sqlite3.connect(store.path)) as db:
        assert db.execute("SELECT count(*) FROM list_parts").fetchone() == (10,)
        client.post("/api/lists/remove", json={"id": uploaded["id"]})
        assert db.execute("SELECT count(*) FROM list_parts").fetchone() == (0,)


def test_writers_take_turns_on_one_connection(store):
    with patch("sqlite3.connect", side_effect=AssertionError("a file was opened")):
        inside, entered = threading.Event(), threading.Event()

        def write():
            inside.wait()
            with store.writing():
                entered.set()

        thread = threading.Thread(target=write)
        thread.start()
        with store.writing(), store.reading():
            inside.set()
            assert not entered.wait(0.1)
        thread.join()
    assert entered.is_set()


def test_a_second_server_on_one_folder_is_refused(running, tmp_path):
    assert_refused(boggle("serve", "--no-browser", "--port", 0, "--data-dir", tmp_path), "another server", "--data-dir")
    server, client = running
    server.kill()
    server.start()
    assert client.get("/api/options").is_success


@pytest.mark.parametrize("sign", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.slow
def test_a_stopped_server_leaves_the_file_whole(tmp_path, sign):
    server = Server(tmp_path / "live", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL))
    try:
        httpx.post(f"{server.url}api/games", json={"board": "cats"}, trust_env=False)
        server.process.send_signal(sign)
        server.process.wait(timeout=30)
    finally:
        server.kill()
    with closing(sqlite3.connect(shutil.copy(tmp_path / "live" / FILE_NAME, tmp_path))) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (1,)


@pytest.mark.parametrize("hard_limit", [4096, 100])
@pytest.mark.slow
def test_a_crowd_under_a_low_limit_of_open_files(tmp_path, hard_limit):
    with open(tmp_path / "stderr", "w") as stderr:
        server = Server(
            tmp_path, stderr=stderr, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (100, hard_limit))
        )
    crowd = []
    try:
        with httpx.Client(base_url=server.url, trust_env=False) as client:
            game = start(client)
            crowd += [socket.create_connection(("127.0.0.1", server.port)) for _ in range(120)]
            assert enter(client, game, "cat")["entry"]["verdict"] == "accepted"
            if hard_limit > 100:
                assert httpx.get(server.url, trust_env=False).is_success
    finally:
        server.kill()
        for device in crowd:
            device.close()
    assert ("ulimit -n" in (tmp_path / "stderr").read_text()) == (hard_limit == 100)


def test_every_interface_in_ipv6_takes_ipv4_too():
    with patch("socket.create_server") as create, patch("socket.has_dualstack_ipv6", return_value=True):
        server_module.listen("::", 0)
        server_module.listen("::1", 0)
    assert [call.kwargs["dualstack_ipv6"] for call in create.call_args_list] == [True, False]


def test_a_server_for_ipv6_alone_prints_no_ipv4_address():
    listener = Mock(family=socket.AF_INET6, getsockname=lambda: ("::", 80), getsockopt=lambda *_: 1)
    addresses = ["192.168.1.5", ("fe80::1", 0, 2), ("::1", 0, 0), ("fd00::5", 0, 0)]
    with patch("ifaddr.get_adapters", return_value=[Mock(ips=[Mock(ip=ip) for ip in addresses])]):
        assert server_module.network_address_of(listener) == "http://[fd00::5]:80/"
        listener.getsockopt = lambda *_: 0
        assert server_module.network_address_of(listener) == "http://192.168.1.5:80/"
