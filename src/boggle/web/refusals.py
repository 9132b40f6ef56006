"""How each refusal reaches a client."""

import sys

from boggle.errors import BoggleError, StorageError, WorkLimitError


class NotFoundError(BoggleError):
    """A game or room that is not there."""


class TooManyError(BoggleError):
    """A limit on numbers or rate."""


def explain(error: Exception) -> tuple[int, str]:
    """An HTTP status and a message. The file's path and SQLite's words go only to the host's terminal."""
    if isinstance(error, StorageError):
        print(f"boggle: {error}", file=sys.stderr)
        return 507, "the server could not save this; its disk may be full"
    if isinstance(error, WorkLimitError):
        return 422, "that board takes too long to search here; try `boggle solve`"
    return 404 if isinstance(error, NotFoundError) else 429 if isinstance(error, TooManyError) else 422, str(error)
