"""The routes and the WebSocket of rooms."""

import asyncio
import io
import time
from contextlib import suppress
from dataclasses import dataclass

import segno
from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from starlette.requests import HTTPConnection

from boggle.errors import BoggleError, StorageError
from boggle.service import requests
from boggle.service.requests import Name
from boggle.web.server.addresses import address_for_others
from boggle.web.server.guard import Owner
from boggle.web.server.refusals import explain, explain_fault
from boggle.web.server.rooms.hub import CODE_LENGTH, Hub
from boggle.web.server.rooms.limits import PING_SECONDS, PONG_SECONDS, Allowance
from boggle.web.server.rooms.live import LiveRoom, Visitor
from boggle.web.server.rooms.messages import COMMAND, Refusal, json_of

_TURNED_AWAY = 4000  # a close code that tells the page not to reconnect
_NO_GOODBYE = (1005, 1006)  # close codes for a connection that just ended, as when a ping gets no answer


@dataclass(frozen=True)
class NewRoom(requests.Request):
    name: Name


@dataclass(frozen=True)
class RoomCode:
    code: str


def room_routes(hub: Hub, network_url: str | None) -> APIRouter:
    routes = APIRouter(prefix="/rooms", tags=["rooms"])

    def invitation(connection: HTTPConnection, code: str) -> tuple[str, bool]:
        """The room's address to hand out, and whether other devices can open it."""
        scheme = "https" if connection.url.is_secure else "http"
        page, reachable = address_for_others(f"{scheme}://{connection.url.netloc}/", network_url)
        return f"{page}#/room/{code.upper()[:CODE_LENGTH]}", reachable

    @routes.post("", status_code=201)
    async def open_room(asked: NewRoom, owner: Owner, request: Request) -> RoomCode:
        """Seats the caller as host. Play goes on over the WebSocket at /api/rooms/{code}/socket."""
        return RoomCode(code=await hub.open(owner, asked.name, _address(request)))

    @routes.get("")
    async def get_own_rooms(owner: Owner) -> list[RoomCode]:
        """Those in which the caller has a seat, the most lately used first."""
        return [RoomCode(code) for code in hub.codes_with_seat_for(owner)]

    @routes.get("/{code}/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}})
    def get_qr_code(code: str, request: Request) -> Response:
        """It does not say whether the room exists, so it is no help in guessing codes."""
        image = io.BytesIO()
        join_url, _ = invitation(request, code)
        segno.make_qr(join_url[:500]).save(image, kind="svg", light="#fff", border=3, omitsize=True)
        return Response(image.getvalue(), media_type="image/svg+xml")

    @routes.websocket("/{code}/socket")
    async def visit(socket: WebSocket, code: str, owner: Owner, watch: bool = False) -> None:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                live = hub.find(code, owner, _address(socket))
            except BoggleError as error:
                await socket.send_text(json_of(Refusal(detail=str(error))))
                await socket.close(_TURNED_AWAY)
                return
            await _converse(socket, live, Visitor(None if watch else owner, *invitation(socket, code)))

    return routes


def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def _converse(socket: WebSocket, live: LiveRoom, visitor: Visitor) -> None:
    speaking = asyncio.create_task(_speak(socket, visitor))
    live.arrive(visitor)
    allowance = Allowance(burst=40, per_second=10, now=time.monotonic)
    silent_for = 0.0
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            await _obey(live, visitor, message.get("text") or "")
            # A flood is slowed and not dropped, so that no word is lost.
            allowance.spend()
            await asyncio.sleep(allowance.wait())
        if message.get("code") in _NO_GOODBYE:
            silent_for = PONG_SECONDS + PING_SECONDS / 2
    finally:
        speaking.cancel()
        live.depart(visitor, silent_for)


async def _speak(socket: WebSocket, visitor: Visitor) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's error for a socket that has just closed
        while (text := await visitor.unsent.get()) is not None:
            await socket.send_text(text)
        await socket.close()


async def _obey(live: LiveRoom, visitor: Visitor, text: str) -> None:
    try:
        command = COMMAND.validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        kind = str(fault["loc"][0]) if fault["loc"] else None  # the place of a fault starts with the command's type
        visitor.tell(Refusal(detail=explain_fault(fault)[:200], command=kind))
        return
    try:
        await live.handle(visitor, command)
    except BoggleError as error:
        _, detail = explain(error)
        visitor.tell(Refusal(detail=detail, command=command.type, retry=isinstance(error, StorageError)))
