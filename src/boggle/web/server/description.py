"""The API's description in OpenAPI 3.1, made from the table of routes. The page's types are made from it in turn."""

import inspect
import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from boggle.service.api import API
from boggle.service.requests import Doc
from boggle.service.routing import JSON, Route
from boggle.web.server.rooms.messages import Command, Message

Json = dict[str, Any]


@dataclass(frozen=True)
class Refused:
    detail: str
    field: Annotated[str, Doc("The field at fault, if there is one, such as players.0.name")] = ""


@cache
def description() -> Json:
    routes = API.routes_for(is_app=False)
    # OpenAPI has no place for a WebSocket, so its two kinds of message are schemas that no route names.
    kinds: list[tuple[Any, JsonSchemaMode]] = [(Command, "validation"), (Message, "serialization")]
    kinds += [(Refused, "serialization"), *((_reply_of(route), "serialization") for route in routes)]
    kinds += [(route.request, "validation") for route in routes if route.request]
    schemas, shared = TypeAdapter.json_schemas(
        [(kind, mode, TypeAdapter(kind)) for kind, mode in dict.fromkeys(kinds)],
        ref_template="#/components/schemas/{model}",
    )
    named = {"SocketCommand": schemas[Command, "validation"], "SocketMessage": schemas[Message, "serialization"]}
    named |= shared["$defs"]
    paths: dict[str, Json] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas, named)
    info = {"title": "boggle-kit", "version": version("boggle-kit")}
    return {"openapi": "3.1.0", "info": info, "paths": paths, "components": {"schemas": named}}


def _reply_of(route: Route) -> Any:
    return route.action.__annotations__["return"]


def _operation(route: Route, schemas: dict[tuple[Any, JsonSchemaMode], Json], named: Json) -> Json:
    refused = _content("A refusal", JSON, schemas[Refused, "serialization"])
    reply = {} if route.media_type else schemas[_reply_of(route), "serialization"]
    operation = {
        "operationId": route.action.__name__,
        "description": inspect.getdoc(route.action) or "",
        "parameters": [
            _parameter(name, "path", {"type": "string"}, True) for name in re.findall(r"{(\w+)}", route.path)
        ],
        "responses": {str(route.status): _content("Done", route.media_type or JSON, reply), "default": refused},
    }
    if not route.request:
        return operation
    if route.request is bytes:
        return operation | {"requestBody": _content("A file", "image/*", {"type": "string", "format": "binary"})}
    request = schemas[route.request, "validation"]
    if route.method == "POST":
        return operation | {"requestBody": _content("The request", JSON, request)}
    query = named[request["$ref"].rpartition("/")[2]]
    required = query.get("required", ())
    fields = [_parameter(name, "query", part, name in required) for name, part in query["properties"].items()]
    return operation | {"parameters": [*operation["parameters"], *fields]}


def _content(about: str, media_type: str, schema: Json) -> Json:
    return {"description": about, "content": {media_type: {"schema": schema}}}


def _parameter(name: str, place: str, schema: Json, is_required: bool) -> Json:
    return {"name": name, "in": place, "schema": schema, "required": is_required}
