"""Puts the server together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from boggle.errors import BoggleError, StorageError
from boggle.service.catalogue import Defaults
from boggle.service.service import Service
from boggle.service.storage import Store
from boggle.web.page_files import PAGE
from boggle.web.server.description import describe_socket_too
from boggle.web.server.guard import Guard
from boggle.web.server.refusals import Problem, reply_to_bad_request, reply_to_lack_of_files, reply_to_refusal
from boggle.web.server.rooms.hub import Hub
from boggle.web.server.rooms.routes import room_routes
from boggle.web.server.routes.games import game_routes, history_routes, move_routes
from boggle.web.server.routes.photos import photo_routes
from boggle.web.server.routes.profiles import profile_routes
from boggle.web.server.routes.puzzles import puzzle_routes
from boggle.web.server.routes.referee import referee_routes
from boggle.web.server.routes.sharing import sharing_routes
from boggle.web.server.routes.words import own_word_routes, word_routes


def create_app(
    store: Store, defaults: Defaults, host_names: Collection[str] = (), network_url: str | None = None
) -> FastAPI:
    """The API and the page. `network_url` is where other devices can reach this server, if they can."""
    service = Service(store, defaults)
    hub = Hub(service)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        chores = [asyncio.create_task(_keep_saving_time(store)), asyncio.create_task(hub.keep_rooms())]
        yield
        for chore in chores:
            chore.cancel()
        # After SIGTERM this is the last code to run: uvicorn then lets the signal end the process.
        store.fold_in_the_log()

    # FastAPI's own documentation pages load from a CDN, so only /openapi.json is served.
    app = FastAPI(title="boggle-kit", version=version("boggle-kit"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.add_middleware(Guard, host_names=host_names)
    app.add_exception_handler(BoggleError, reply_to_refusal)
    app.add_exception_handler(OSError, reply_to_lack_of_files)
    app.add_exception_handler(RequestValidationError, reply_to_bad_request)
    app.include_router(_api(service, hub, network_url), prefix="/api")
    describe_socket_too(app)
    _serve_page(app)
    return app


def _api(service: Service, hub: Hub, network_url: str | None) -> APIRouter:
    """Every route under /api."""
    api = APIRouter(responses={"4XX": {"model": Problem}, 507: {"model": Problem}})
    for_one_player = game_routes, move_routes, history_routes, profile_routes, own_word_routes
    for make_routes in *for_one_player, word_routes, referee_routes, puzzle_routes:
        api.include_router(make_routes(service))
    api.include_router(photo_routes())
    api.include_router(sharing_routes(network_url))
    api.include_router(room_routes(hub, network_url))
    return api


def _serve_page(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text, which browsers will not run
    app.mount("/static", StaticFiles(directory=PAGE / "static"))
    app.add_route("/", lambda _: FileResponse(PAGE / "index.html"), include_in_schema=False)


async def _keep_saving_time(store: Store) -> None:
    while True:
        await asyncio.sleep(1)
        with suppress(StorageError):  # the next request that needs the disk reports it
            await asyncio.to_thread(store.save_time)
