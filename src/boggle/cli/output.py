"""Notes to standard error, and lines or JSON to standard output."""

import sys
from collections.abc import Iterable
from itertools import islice

from boggle.text.files import FilePath, file_name

_LINES_A_WRITE = 4096


def note(message: str) -> None:
    print(f"boggle: {message}", file=sys.stderr)


def can_ask() -> bool:
    """Whether a person would see a question on standard error, and could answer it."""
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


def offer_tiles() -> None:
    note("the board has bonuses, which count only where letters have values; score it with --rules tiles")


def note_on_file(path: FilePath, messages: Iterable[str]) -> None:
    for message in messages:
        note(f"{file_name(path)}: {message}")


def print_lines(lines: Iterable[str]) -> None:
    """No lines print nothing. A write for each line would take longer than making them."""
    remaining = iter(lines)
    while some := list(islice(remaining, _LINES_A_WRITE)):
        print("\n".join(some))


def json_text(value: object) -> str:
    import json

    return json.dumps(value, ensure_ascii=False)


def print_json(value: object) -> None:
    print(json_text(value))
