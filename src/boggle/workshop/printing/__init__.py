"""Lays sheets and booklets out, as HTML or with Typst. Only `typesetting` needs the extra `print`."""

from importlib.util import find_spec

from boggle.errors import BoggleError


def check_installed() -> None:
    """Raise unless `typesetting` can be imported."""
    if not find_spec("typst"):
        raise BoggleError("writing PDF, SVG or PNG needs the extra `print`: pip install 'boggle-kit[print]'")
