"""Plain text for people to read."""

from collections.abc import Iterable, Iterator

from boggle.text.letters import JOINERS

_NO_JOINERS = dict.fromkeys(map(ord, JOINERS))


def plural(count: int, noun: str, nouns: str = "") -> str:
    """The count with its noun, as in "1 die" or "1,000 dice". `nouns` is for a plural that is not made with an s."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {nouns or noun + 's'}"


def clock_text(seconds: float) -> str:
    """The time as m:ss, rounded up."""
    minutes, rest = divmod(int(-(-seconds // 1)), 60)
    return f"{minutes}:{rest:02}"


def path_text(path: Iterable[int], cols: int) -> str:
    """The path on a board of so many columns, as rows and columns counted from 1 as people do."""
    places = (divmod(cell, cols) for cell in path)
    return " ".join(f"r{row + 1}c{col + 1}" for row, col in places)


def wrap_words(words: Iterable[str], width: int = 80, indent: str = "  ") -> Iterator[str]:
    """Fill lines with words. Importing textwrap and running it would take longer than solving a board."""
    line = ""
    for word in words:
        if line and len(indent) + len(line) + len(word) >= width:
            yield indent + line
            line = ""
        line = f"{line} {word}" if line else word
    if line:
        yield indent + line


def printable(text: str) -> str:
    """A user's text with its control characters made visible."""
    return text if text and text.translate(_NO_JOINERS).isprintable() else repr(text)
