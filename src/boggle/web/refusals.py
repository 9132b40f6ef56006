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
            return 422, "that board takes too long to search here; try `boggle solve`"
        case NotFoundError():
            return 404, str(error)
        case TooManyError():
            return 429, str(error)
    return 422, str(error)


def explain_fault(fault: Mapping[str, Any]) -> str:
    """A message for one of pydantic's errors. For a dataclass, its own words for these two speak of Python."""
    if fault["type"] == "unexpected_keyword_argument":
        return "Extra inputs are not permitted"
    if fault["type"] == "dataclass_type":
        return "Input should be an object"
    return str(fault["msg"])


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
    field = ".".join(str(part) for part in first["loc"][1:])
    detail = f"{field or 'the request'}: {explain_fault(first)}"
    # A field's name may hold half of a surrogate pair, which cannot be sent.
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, 422)
