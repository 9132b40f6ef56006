"""Puts the server together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from boggle.errors import BoggleError, StorageError
from boggle.web import api
from boggle.web.catalogue import Catalogue, Defaults
from boggle.web.games import Games
from boggle.web.guard import Guard
from boggle.web.maker import maker_routes
from boggle.web.models import Problem
from boggle.web.own_words import own_word_routes
from boggle.web.referee import referee_routes
from boggle.web.refusals import explain
from boggle.web.rooms.hub import Hub
from boggle.web.rooms.routes import room_routes
from boggle.web.shelf import Shelf
from boggle.web.store import Store

STATIC = Path(__file__).with_name("static")


def create_app(
    store: Store, defaults: Defaults, host_names: Collection[str] = (), network_url: str | None = None
) -> FastAPI:
    """`network_url` is where other devices can reach this server, if they can."""
    shelf = Shelf(store)
    catalogue = Catalogue(defaults, shelf)
    hub = Hub(store, catalogue)

    async def keep_time() -> None:
        while True:
            await asyncio.sleep(1)
            with suppress(StorageError):  # the next request that needs the disk reports it
                await asyncio.to_thread(store.save_time)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        chores = [asyncio.create_task(keep_time()), asyncio.create_task(hub.keep_rooms())]
        yield
        for chore in chores:
            chore.cancel()

    # FastAPI's own documentation pages load from a CDN, so only /openapi.json is served.
    app = FastAPI(title="boggle-kit", version=version("boggle-kit"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.add_middleware(Guard, host_names=host_names)
    app.add_exception_handler(BoggleError, _explain_refusal)
    app.add_exception_handler(RequestValidationError, _explain_bad_request)

    games = Games(store, catalogue)
    routes = APIRouter(prefix="/api", responses={"4XX": {"model": Problem}, 507: {"model": Problem}})
    alone = [
        api.game_routes(games),
        api.history_routes(store, games),
        api.word_routes(catalogue),
        own_word_routes(shelf),
    ]
    for part in *alone, room_routes(hub, network_url), referee_routes(catalogue), maker_routes(catalogue):
        routes.include_router(part)
    app.include_router(routes)

    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text, which browsers will not run
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_route("/", lambda _: FileResponse(STATIC / "index.html"), include_in_schema=False)
    return app


def _explain_refusal(_: Request, error: Exception) -> JSONResponse:
    status, detail = explain(error)
    return JSONResponse({"detail": detail}, status)


def _explain_bad_request(_: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    detail = f"{'.'.join(map(str, first['loc'][1:])) or 'the request'}: {first['msg']}"
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, 422)
