import os
import resource
import shutil
import socket
import sqlite3
from contextlib import closing

import httpx
import pytest

from boggle.errors import StorageError
from boggle.service.storage import FILE_NAME, Store, schema
from tests.support import CASES, Server, assert_refused, boggle


@pytest.fixture
def released(tmp_path):
    return shutil.copy(CASES / "store-v3.sqlite3", tmp_path / FILE_NAME)


def test_a_failed_migration_changes_nothing(released, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS | {99: ["DROP TABLE games", "NONSENSE"]})
    with pytest.raises(StorageError):
        Store(released.parent)
    with closing(sqlite3.connect(released)) as db:
        assert db.execute("SELECT count(*), (SELECT * FROM pragma_user_version) FROM games").fetchone() == (5, 3)


def set_pragma(path, pragma):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA {pragma}")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: set_pragma(path, "user_version = 99"), "newer"),
        (lambda path: set_pragma(path, "user_version = 2"), "before the first release"),
        (lambda path: set_pragma(path, "application_id = 7"), "another program"),
        (lambda path: path.write_bytes(b"not a database" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:8192].ljust(path.stat().st_size, b"\x01")), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_alone(released, spoil, cause):
    spoil(released)
    before = released.read_bytes()
    assert_refused(boggle("serve", "--no-browser", "--port", 0, "--data-dir", released.parent), cause)
    assert released.read_bytes() == before


def test_a_word_that_cannot_be_saved_is_not_acknowledged(client, store):
    game = f"/api/games/{client.post('/api/games', json={'board': 'cats'}).json()['id']}"
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (os.path.getsize(f"{store.path}-wal"), limits[1]))
    try:
        refused = client.post(f"{game}/words", json={"word": "cat"})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (refused.status_code, "disk" in refused.json()["detail"]) == (507, True)
    assert client.post(f"{game}/words", json={"word": "cat"}).json()["entry"]["verdict"] == "accepted"


def test_clocks_stand_still_while_no_server_runs(tmp_path, time):
    with closing(Store(tmp_path, time)) as store:
        time.seconds += 7
        store.save_time()
    time.seconds += 5000
    with closing(Store(tmp_path, time)) as store:
        assert store.now() == 7


def test_a_killed_server_keeps_every_acknowledged_word(tmp_path):
    server = Server(tmp_path)
    try:
        with httpx.Client(base_url=server.url, trust_env=False) as client:
            game = f"/api/games/{client.post('/api/games', json={'board': 'cats'}).json()['id']}"
            before = client.post(f"{game}/words", json={"word": "cat"}).json()["game"]
            server.kill()
            server.start()
            assert client.get(game).json()["players"] == before["players"]
    finally:
        server.kill()


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_refused(boggle("serve", "--port", taken.getsockname()[1], "--data-dir", tmp_path), "already in use")
