"""The keys of a rules file, and the values that each may have."""

import json
from collections.abc import Callable, Collection
from difflib import get_close_matches
from functools import partial
from typing import Any

from boggle.board import Adjacency
from boggle.board.dice import NAMED_SETS
from boggle.board.tiles import BONUSES
from boggle.errors import BoggleError, quote
from boggle.rules.fields import MAX_MIN_LENGTH, PRESETS, SharedWords
from boggle.text.letters import fold
from boggle.text.visible import is_title

MAX_SECONDS = 3600
MAX_POINTS = 1_000_000
MAX_LETTER_POINTS = 10_000
MAX_DEALT_BONUSES = 8  # of each kind
MAX_TITLE = 40
MAX_ABOUT = 200

Keys = dict[str, Any]


def checked_keys(given: Keys) -> Keys:
    """The keys and their values, in lower case. Raises BoggleError, which names the key and the reason."""
    keys: Keys = {}
    for written, value in given.items():
        key = written.lower().replace("-", "_")
        if key not in _READERS:
            close = get_close_matches(key, _READERS, n=1)
            advice = f"did you mean {close[0]}?" if close else f"the keys are {', '.join(_READERS)}"
            raise BoggleError(f"there is no key {quote(written)}; {advice}")
        if key in keys:
            raise BoggleError(f"{key} is given twice")
        try:
            keys[key] = _READERS[key](value)
        except BoggleError as error:
            raise BoggleError(f"{key} {error}") from None
    return keys


def _shown(value: object) -> str:
    """A wrong value, for a message."""
    if isinstance(value, str):
        return f"the text {quote(value)}"
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    return json.dumps(value, default=str)[:40]


def _whole(least: int, most: int, value: object) -> int:
    if type(value) not in (int, float) or not isinstance(value, int | float) or not least <= value <= most or value % 1:
        raise BoggleError(f"must be a whole number from {least} to {most:,}, not {_shown(value)}")
    return int(value)


def _choice(choices: Collection[str], value: object) -> str:
    if not isinstance(value, str) or value.strip().lower() not in choices:
        raise BoggleError(f"must be one of {', '.join(choices)}, not {_shown(value)}")
    return value.strip().lower()


def _line(most: int, value: object) -> str:
    if not isinstance(value, str) or not is_title(value) or len(value) > most:
        raise BoggleError(f"must be a line of 1 to {most} visible characters in quotes, not {_shown(value)}")
    return value.strip()


def _truth(value: object) -> bool:
    if not isinstance(value, bool):
        raise BoggleError(f"must be true or false, not {_shown(value)}")
    return value


def _table(read_name: Callable[[str], str], most: int, example: str, value: object) -> dict[str, int]:
    """A table of whole numbers up to `most`, under names that `read_name` takes."""
    if not isinstance(value, dict):
        raise BoggleError(f"must be a table such as {example}, not {_shown(value)}")
    table = {}
    for written, number in value.items():
        if written.lower() in _READERS:
            raise BoggleError(f"has the key {written}, because that stands under its [heading]; move it to the top")
        name = read_name(written)
        if name in table:
            raise BoggleError(f"has {quote(name)} twice")
        try:
            table[name] = _whole(0, most, number)
        except BoggleError as error:
            raise BoggleError(f"for {name} {error}") from None
    return table


def _length(written: str) -> str:
    if not (written.isascii() and written.isdecimal() and len(written) < 9 and 1 <= int(written) <= MAX_MIN_LENGTH):
        raise BoggleError(f"has {quote(written)}, which is not a length from 1 to {MAX_MIN_LENGTH:,}")
    return str(int(written))


def _letter(written: str) -> str:
    letter = fold(written)
    if len(letter) != 1 or not letter.isalpha():
        raise BoggleError(f"has {quote(written)}, which is not one letter; a face such as Qu is worth its letters' sum")
    return letter


def _bonus(written: str) -> str:
    if written.lower() not in BONUSES:
        raise BoggleError(f"has {quote(written)}, which is not one of {', '.join(BONUSES)}")
    return written.lower()


def _points(value: object) -> dict[str, int]:
    points = _table(_length, MAX_POINTS, "{3 = 1, 5 = 2}", value)
    if not points:
        raise BoggleError("needs at least one length; for none, write {1 = 0}")
    return points


_READERS: dict[str, Callable[[object], object]] = {
    "base": partial(_choice, PRESETS),
    "title": partial(_line, MAX_TITLE),
    "about": partial(_line, MAX_ABOUT),
    "dice": partial(_choice, NAMED_SETS),
    "min_length": partial(_whole, 1, MAX_MIN_LENGTH),
    "seconds": partial(_whole, 0, MAX_SECONDS),
    "shared_words": partial(_choice, list(SharedWords)),
    "points": _points,
    "per_extra_letter": partial(_whole, 0, MAX_LETTER_POINTS),
    "points_follow_minimum": _truth,
    "letter_values": partial(_table, _letter, MAX_LETTER_POINTS, "{a = 1, q = 10}"),
    "bonuses": partial(_table, _bonus, MAX_DEALT_BONUSES, "{2l = 2, 3w = 1}"),
    "adjacency": partial(_choice, list(Adjacency)),
}
