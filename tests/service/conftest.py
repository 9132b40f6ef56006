from contextlib import ExitStack, closing

import pytest

from boggle import Board, Lexicon
from boggle.game import Dealer
from boggle.service.catalogue import Defaults
from boggle.service.storage import Store
from boggle.web.server.app import create_app
from tests.support import FakeTime


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def store(tmp_path, time):
    with closing(Store(tmp_path, time)) as opened:
        yield opened


@pytest.fixture
def app(store):
    return create_app(store, Defaults("tiny", Lexicon(["cat", "cats", "act", "scat", "dog", "mère"])))


@pytest.fixture
def visitor(app):
    """Makes a browser with an identity of its own."""

    pytest.importorskip("httpx")
    from starlette.testclient import TestClient

    def visit():
        client = TestClient(app, base_url="http://localhost")
        client.get("/")
        return client

    return visit


@pytest.fixture
def client(visitor):
    return visitor()


@pytest.fixture
def party(app, time, monkeypatch):
    """A room's devices. Every round's board is ca/ts."""
    from tests.web.party import Party

    monkeypatch.setattr(Dealer, "deal", lambda dealer, seed: dealer.set_up(Board.parse("ca/ts")))
    with ExitStack() as stack:
        yield Party(app, stack, time)
