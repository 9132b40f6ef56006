"""Answers the page's requests from one store."""

import json
import re
import time
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qs, unquote

from boggle.errors import BoggleError, NotFoundError, StorageError, WorkLimitError, warn
from boggle.game.clock import Now
from boggle.lexicon import Lexicon
from boggle.lexicon.system import NoSystemListError
from boggle.service.catalogue import Defaults
from boggle.service.limits import TOO_HARD
from boggle.service.service import Service
from boggle.service.storage import Store
from boggle.web.worker.checking import checked
from boggle.web.worker.routes import Route, routes_of

_JSON = "application/json"
_CANNOT_OPEN = (
    "the games stored here are from a newer version of the app, or are damaged, and were left as they are; "
    "open the app with a network, close it, and open it again"
)


class Reply(NamedTuple):
    status: int
    media_type: str
    text: str


class App:
    """The worker opens it once the store's file is in the folder, and again whenever another tab has changed that."""

    def __init__(self, folder: str, lexicon: Lexicon | None = None, monotonic: Now = time.monotonic) -> None:
        self._folder = Path(folder)
        self._defaults = Defaults(lexicon=lexicon)
        self._monotonic = monotonic
        self._time_skipped = 0.0
        self._store: Store | None = None
        self._routes: dict[str, Route] = {}

    def open(self, idle: float = 0.0) -> str:
        """Nothing, or why the store cannot be used. `idle` is the seconds that clocks have run since it was written."""
        try:
            self._store = Store(self._folder, lambda: self._monotonic() + self._time_skipped)
        except StorageError as error:
            warn(str(error))
            return _CANNOT_OPEN
        self._time_skipped += idle
        self._routes = routes_of(Service(self._store, self._defaults))
        return ""

    def close(self) -> None:
        if self._store:
            self._store.close()
        self._store = None

    def answer(self, method: str, address: str, body: str = "{}") -> Reply:
        """The reply that a server would give. Afterwards, all that the request changed is in the store's one file."""
        assert self._store
        try:
            return self._answer(method, address, body)
        except (BoggleError, MemoryError) as error:
            status, detail = _explain(error)
            return Reply(status, _JSON, json.dumps({"detail": detail}))
        finally:
            self._store.fold_in_the_log()

    def _answer(self, method: str, address: str, body: str) -> Reply:
        path, _, query = address.partition("?")
        route, arguments = self._route_for(f"{method} {path}")
        if route.request:
            given = json.loads(body) if method == "POST" else _values_in(query, route.request)
            arguments.append(checked(route.request, given))
        result = route.action(*arguments)
        if route.text_type:
            return Reply(200, route.text_type, str(result))
        return Reply(200, _JSON, json.dumps(result, default=vars))

    def _route_for(self, asked: str) -> tuple[Route, list[object]]:
        """The route, and the values of the {names} in its path."""
        for name, route in self._routes.items():
            if match := re.fullmatch(re.sub(r"{\w+}", "([^/]+)", name), asked):
                return route, [unquote(value) for value in match.groups()]
        raise NotFoundError("that needs a server, and this app has none")


def _values_in(query: str, request: Any) -> dict[str, object]:
    """A query's fields. One that holds a list is given once for each item."""
    lists = [field.name for field in fields(request) if field.default_factory is list]
    given = parse_qs(query, keep_blank_values=True)
    return {name: values if name in lists else values[-1] for name, values in given.items()}


def _explain(error: Exception) -> tuple[int, str]:
    """A status and a message."""
    match error:
        case MemoryError():
            return 422, "this device has too little memory for that"
        case StorageError():
            return 507, "this device could not save that"
        case NoSystemListError():
            return 422, "this app has only English built in; upload a list from Settings on the home page"
        case WorkLimitError():
            return 422, TOO_HARD
        case NotFoundError():
            return 404, str(error)
    return 422, str(error)
