"""Reading a board from a picture."""

import asyncio

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from boggle.errors import PhotoError
from boggle.photo.limits import DAMAGED
from boggle.web.server.photos import PhotoView, scan_aside
from boggle.web.server.refusals import TooManyError

MOST_AT_ONCE = 8  # each holds its bytes and a thread while it waits
_PICTURE = {"required": True, "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}


def photo_routes() -> APIRouter:
    routes = APIRouter(tags=["photos"])
    places = asyncio.Semaphore(MOST_AT_ONCE)

    @routes.post("/scan", openapi_extra={"requestBody": _PICTURE})
    async def scan(request: Request) -> PhotoView:
        """The body is a JPEG, PNG, WebP or HEIC file. It is not stored."""
        if places.locked():
            raise TooManyError("the server is busy with other photos; try again in a moment")
        async with places:
            try:
                contents = await request.body()
            except ClientDisconnect:
                raise PhotoError(DAMAGED) from None
            return await run_in_threadpool(scan_aside, contents)

    return routes
