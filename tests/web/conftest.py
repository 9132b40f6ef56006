from tests.service.conftest import app, client, party, store, time, visitor

__all__ = ["app", "client", "party", "store", "time", "visitor"]
