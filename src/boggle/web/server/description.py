"""The API's description at /openapi.json, from which the page's types are made."""

from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from boggle.web.server.rooms.messages import COMMAND, MESSAGE


def describe_socket_too(app: FastAPI) -> None:
    """OpenAPI has no place for a WebSocket, so its two kinds of message are added as schemas that no route names."""
    describe_routes = app.openapi

    def describe() -> dict[str, Any]:
        description = describe_routes()
        schemas = description["components"]["schemas"]
        schemas.update(_socket_schemas() | schemas)
        return description

    app.openapi = describe  # type: ignore[method-assign]  # this is how FastAPI's manual extends it


def _socket_schemas() -> dict[str, Any]:
    """By name: SocketCommand, SocketMessage, and all that they refer to."""
    unions, parts = TypeAdapter.json_schemas(
        [("SocketCommand", "validation", COMMAND), ("SocketMessage", "serialization", MESSAGE)],
        ref_template="#/components/schemas/{model}",
    )
    return {name: schema for (name, _), schema in unions.items()} | dict(parts["$defs"])
