"""Runs Typst on the templates. It brings its own fonts, and falls back on the system's for other scripts."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

import typst

from boggle.errors import BoggleError
from boggle.workshop.printing.pages import Values
from boggle.workshop.puzzles.book import why_unprintable

Format = Literal["pdf", "svg", "png"]
Template = Literal["book", "sheet", "grid"]

_TEMPLATES = Path(__file__).with_name("templates")
_PIXELS_AN_INCH = 300


def typeset(template: Template, values: Values, kind: Format = "pdf") -> bytes:
    """The file. The same values give the same bytes. Raises BoggleError for a character that no font has."""
    given = json.dumps(values, ensure_ascii=False)
    if lacking := unprintable(sign for sign in set(given) if sign.isalpha()):
        raise BoggleError(why_unprintable("".join(sorted(lacking))))
    return typst.compile(
        _TEMPLATES / f"{template}.typ",
        font_paths=_fonts(),
        format=kind,
        ppi=_PIXELS_AN_INCH,
        sys_inputs={"values": given},
    )


def unprintable(texts: Iterable[str]) -> set[str]:
    """Those that would come out with an empty box in place of a character."""
    doubtful = {text for text in texts if not text.isascii()}
    if not doubtful or _can_print(" ".join(doubtful)):
        return set()
    return {text for text in doubtful if not _can_print(text)}


def _can_print(text: str) -> bool:
    """Typst passes over a missing character in silence, except in an archival PDF, which may not have one."""
    try:
        typst.compile(b"#sys.inputs.text", font_paths=_fonts(), sys_inputs={"text": text}, pdf_standards="a-2b")
    except typst.TypstError:
        return False
    return True


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts()
