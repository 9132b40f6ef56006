"""Stands before every request: checks Host and Origin, bounds the body, and gives each browser its identity."""

import hashlib
import ipaddress
import re
import secrets
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 131_072
MAX_UPLOAD_BYTES = 16 * 2**20
COOKIE = "boggle_id"

_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, host_names: Collection[str]) -> None:
        self._app = app
        self._host_names = {"localhost", *map(str.lower, host_names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        given = connection.cookies.get(COOKIE, "")
        token = given if re.fullmatch(r"[\w-]{43}", given, re.ASCII) else secrets.token_urlsafe(32)
        # Only the hash is stored, so a copy of the database lets nobody in.
        connection.state.owner = hashlib.sha256(token.encode()).hexdigest()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                # A request from another site comes without the cookie, and must not replace it.
                is_ours = connection.headers.get("sec-fetch-site") != "cross-site" or scope["path"] == "/"
                if is_ours and not refusal and (token != given or scope["path"] == "/"):
                    secure = "; Secure" * (scope["scheme"] == "https")
                    flags = f"Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
                    headers.append("Set-Cookie", f"{COOKIE}={token}; {flags}")
            await send(message)

        if not (refusal := self._refusal(connection)):
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await JSONResponse({"detail": refusal[1]}, refusal[0])(scope, receive, send_with_headers)

    def _refusal(self, connection: HTTPConnection) -> tuple[int, str] | None:
        headers = connection.headers
        host = headers.get("host", "").lower()
        if not self._is_our_host(host):
            return 400, "this server does not answer to that host name; start it with --allow-host NAME"
        if headers.get("origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
            return 403, "requests from other sites are refused"
        if "transfer-encoding" in headers:
            return 411, "a request with a body must give its Content-Length"
        limit = MAX_UPLOAD_BYTES if connection.scope["path"] == "/api/lists" else MAX_BODY_BYTES
        if int(headers.get("content-length", 0)) > limit:
            return 413, f"the request is too large: the limit is {limit:,} bytes"
        return None

    def _is_our_host(self, host: str) -> bool:
        """A hostile page reaches a local server by pointing its own name at it. It cannot do that with an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._host_names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
