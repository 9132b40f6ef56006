"""What to tell a player about a field of a request that breaks its type or its limits."""

from collections.abc import Sequence
from typing import Literal

from boggle.errors import quote

Fault = Literal[
    "missing", "unknown", "empty", "too long", "too many", "too low", "too high",
    "not text", "not whole", "not a number", "not true or false", "not a list", "not an object", "not a choice",
]  # fmt: skip

_WORDING: dict[Fault, str] = {
    "missing": "{the_field} is missing",
    "empty": "{the_field} is empty",
    "too long": "{the_field} is too long: it may have {limit} characters",
    "too many": "there may be at most {limit} {field}",
    "too low": "{the_field} must be {limit} or more",
    "too high": "{the_field} must be {limit} or less",
    "not text": "{the_field} must be text",
    "not whole": "{the_field} must be a whole number",
    "not a number": "{the_field} must be a number",
    "not true or false": "{the_field} must be true or false",
    "not a list": "{the_field} must be a list",
    "not an object": "{the_field} must be a JSON object",
    "not a choice": "{the_field} must be {limit}",
}
# As the page's forms call them. Any other field goes by its own name.
_LABELS = {
    "accept": "words to accept",
    "avoid": "words to avoid",
    "house_words": "house words",
    "include": "words to include",
    "max_score": "highest score",
    "max_words": "most words",
    "min_length": "shortest word's length",
    "min_score": "lowest score",
    "min_words": "fewest words",
    "per_page": "number of puzzles a page",
    "rounds": "number of rounds",
    "seconds": "number of seconds",
    "theme": "theme words",
}


def explain_field(place: Sequence[str | int], fault: Fault, limit: object = None) -> str:
    """A message. `place` is the way to the field: names of fields, and places in lists."""
    name = next((part for part in reversed(place) if isinstance(part, str)), "request")
    if fault == "unknown":
        return f"there is no field called {quote(name)}"
    field = _LABELS.get(name, name)
    is_in_a_list = bool(place) and isinstance(place[-1], int)
    the_field = f"one of the {field}" if is_in_a_list else f"the {field}"
    shown_limit = f"{int(limit):,}" if isinstance(limit, int | float) else limit
    return _WORDING[fault].format(field=field, the_field=the_field, limit=shown_limit)
