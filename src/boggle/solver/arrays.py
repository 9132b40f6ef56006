"""Reads arrays of letters, such as NumPy's, through the buffer protocol alone."""

import math
import sys
from typing import Any

# The buffer formats in which an item is one character, with their encodings.
_ENCODINGS = dict.fromkeys(["B", "b", "c", "s", "1s"], "ascii") | dict.fromkeys(
    ["w", "1w"], "utf-32-le" if sys.byteorder == "little" else "utf-32-be"
)


def is_array(value: Any, least_dimensions: int = 2) -> bool:
    return getattr(value, "ndim", 0) >= least_dimensions and hasattr(value, "tobytes")


def flat_lines(letters: str, cells: int) -> list[str]:
    """Boards that lie end to end, as a line each. Empty unless every character is an ASCII letter or a block."""
    if not letters.isascii() or not letters.replace(".", "x").replace("#", "x").isalpha():
        return []
    # Here they are two cells, but among capitals the parser would take them for one.
    letters = letters.replace("Qu", "qu")
    return [letters[start : start + cells] for start in range(0, len(letters), cells)]


def array_lines(array: Any) -> list[str]:
    """An array's boards as flat lines. Empty unless each item is one ASCII letter or a block."""
    return flat_lines(_characters(array) or "", math.prod(array.shape[1:]))


def nested_lists(array: Any) -> list[Any]:
    """The array's items as nested lists, with letter codes and bytes as strings."""
    characters = _characters(array)
    if characters is None:
        items: list[Any] = array.tolist()
        return _decoded(items) if memoryview(array).format.endswith("s") else items
    nested: list[Any] = [character.strip("\0") for character in characters]  # that is how an array pads ""
    for length in reversed(array.shape[1:]):
        nested = [nested[start : start + length] for start in range(0, len(nested), length or 1)]
    return nested


def _characters(array: Any) -> str | None:
    """One for each item, row by row. None if the items are not single characters."""
    encoding = _ENCODINGS.get(memoryview(array).format)
    return encoding and str(array.tobytes(), encoding, "replace")


def _decoded(items: list[Any]) -> list[Any]:
    return [_decoded(item) if isinstance(item, list) else str(item, "utf-8", "replace") for item in items]
