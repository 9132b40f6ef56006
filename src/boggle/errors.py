"""What boggle-kit raises for bad input. Every message names the cause and is safe to print."""

from collections.abc import Sequence
from contextlib import suppress

_LONGEST_QUOTE = 40


class BoggleError(ValueError):
    """Input that cannot be used."""


class BoardError(BoggleError):
    """A board that cannot be read, or is too large."""


class WordListError(BoggleError):
    """A word list that cannot be read, or has no words."""


class DiceError(BoggleError):
    """A dice set that cannot be read or rolled."""


class PhotoError(BoggleError):
    """A picture that cannot be read, is too large, or shows no board."""


class WorkLimitError(BoggleError):
    """A board that needs more search than the work limit allows. No partial answer is given."""


class StorageError(BoggleError):
    """Saved games that cannot be read or written. The file is left as it was."""


class NotFoundError(BoggleError):
    """A game or room that is not there."""


class DamagedError(NotFoundError):
    """A stored game or room that cannot be read. It is left in the file as it is."""


class TooManyError(BoggleError):
    """A server's limit on numbers or rate. The same request may work later."""


class NoRoomError(BoggleError):
    """Something that a server will not store, since its disk is low or is needed by others. It may work later."""


class TooEarlyError(BoggleError):
    """A word for a round that is still counting down. The same word will be judged once the round has begun."""


def warn(message: str) -> None:
    """Tell whoever runs the program of trouble that the work outlives. Unless logging is set up, it goes to stderr."""
    import logging

    logging.getLogger("boggle").warning("boggle: %s", message)


def whole_number(value: float, what: str) -> int:
    """The value as Python's own int. NumPy's integers overflow, and JSON cannot hold them."""
    with suppress(TypeError, ValueError, OverflowError):
        if value == int(value):
            return int(value)
    raise BoggleError(f"{what} must be a whole number, not {value!r}")


def count_up_to(most: int, value: float, what: str) -> int:
    """The value as an int, if it is a whole number from 1 to `most`. It may be written as a float, as 1e9 is."""
    with suppress(TypeError):
        if 1 <= value <= most and value == int(value):
            return int(value)
    raise BoggleError(f"{what} must be a whole number from 1 to {most}, not {value!r}")


def quote(text: str) -> str:
    """A user's text for a message: short, and with control characters made visible."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def quote_some(texts: Sequence[str], most: int = 5) -> str:
    """The first few of a user's texts, each quoted, for a message."""
    shown = ", ".join(map(quote, texts[:most]))
    return f"{shown}, ..." if len(texts) > most else shown
