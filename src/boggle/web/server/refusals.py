"""How each refusal reaches a client."""

import errno
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from boggle.errors import BoggleError, NotFoundError, StorageError, WorkLimitError
from boggle.service.bad_fields import Fault, explain_field
from boggle.service.limits import TOO_HARD

# By pydantic's names for them.
_FAULTS: dict[str, Fault] = {
    "missing": "missing",
    "extra_forbidden": "unknown",
    "unexpected_keyword_argument": "unknown",
    "string_too_short": "empty",
    "too_short": "empty",
    "string_too_long": "too long",
    "too_long": "too many",
    "greater_than_equal": "too low",
    "less_than_equal": "too high",
    "list_type": "not a list",
    "literal_error": "not a choice",
    **dict.fromkeys(["string_type", "string_unicode"], "not text"),
    **dict.fromkeys(["int_type", "int_parsing", "int_parsing_size", "int_from_float", "finite_number"], "not whole"),
    **dict.fromkeys(["float_type", "float_parsing"], "not a number"),
    **dict.fromkeys(["bool_type", "bool_parsing"], "not true or false"),
    **dict.fromkeys(["dataclass_type", "model_attributes_type", "dict_type"], "not an object"),
}


class TooManyError(BoggleError):
    """A limit on numbers or rate."""


@dataclass(frozen=True)
class Problem:
    detail: str


def explain(error: Exception) -> tuple[int, str]:
    """An HTTP status and a message. The file's path and SQLite's words go only to the host's terminal."""
    match error:
        case StorageError():
            print(f"boggle: {error}", file=sys.stderr)
            return 507, "the server could not save this; its disk may be full"
        case WorkLimitError():
            return 422, f"{TOO_HARD}; try `boggle solve`"
        case NotFoundError():
            return 404, str(error)
        case TooManyError():
            return 429, str(error)
    return 422, str(error)


def explain_fault(fault: Mapping[str, Any]) -> str:
    """A message for one of pydantic's errors. Its place starts with the part of the request, or the command's type."""
    if fault["type"] not in _FAULTS:
        return f"the request cannot be read: {fault['msg']}"
    limits = fault.get("ctx", {})
    limit = next((limits[name] for name in ("max_length", "ge", "le", "expected") if name in limits), None)
    return explain_field(fault["loc"][1:], _FAULTS[fault["type"]], limit)


def reply_to_refusal(_: Request, error: Exception) -> JSONResponse:
    status, detail = explain(error)
    return JSONResponse({"detail": detail}, status)


def reply_to_lack_of_files(_: Request, error: Exception) -> JSONResponse:
    """A 503 if the server has all the files open that it may. Any other OSError is raised again."""
    if not isinstance(error, OSError) or error.errno not in (errno.EMFILE, errno.ENFILE):
        raise error
    return JSONResponse(
        {"detail": "the server has reached its limit of open files; too many devices are connected"}, 503
    )


def reply_to_bad_request(_: Request, error: Exception) -> JSONResponse:
    """A 422 that names the first bad field."""
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    problem = {"detail": explain_fault(first), "field": ".".join(str(part) for part in first["loc"][1:])}
    # A field's name may hold half of a surrogate pair, which cannot be sent.
    return JSONResponse({key: text.encode(errors="replace").decode() for key, text in problem.items()}, 422)
