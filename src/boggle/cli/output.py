"""Notes to standard error, and JSON to standard output."""

import sys


def note(message: str) -> None:
    print(f"boggle: {message}", file=sys.stderr)


def print_json(value: object) -> None:
    import json

    print(json.dumps(value, ensure_ascii=False))
