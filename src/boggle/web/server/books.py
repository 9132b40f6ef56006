"""Runs the typesetter in a process of its own, which gives its memory back, and stalls no game."""

import base64
import subprocess
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from boggle.errors import BoggleError
from boggle.service.catalogue import Catalogue
from boggle.service.requests import Doc, Notes
from boggle.service.tools.books import BookRequest, gather
from boggle.web.server.aside import Given, Result, call_aside
from boggle.web.server.refusals import TooManyError
from boggle.workshop import printing
from boggle.workshop.printing.pages import Layout, Values, document
from boggle.workshop.puzzles.themes import tidy_title

_PATIENCE_SECONDS = 90
_WAITING_SECONDS = 10
_ONE_AT_A_TIME = threading.Lock()  # each may take a few hundred megabytes


@dataclass(frozen=True, kw_only=True)
class BookView:
    pdf: Annotated[str, Doc("In base64")]
    notes: Notes


def book_aside(catalogue: Catalogue, asked: BookRequest) -> BookView:
    printing.check_installed()
    sheets, links, notes = gather(catalogue, asked)
    layout = Layout(paper=asked.paper, per_page=asked.per_page, large_print=asked.large_print)
    book = document(tidy_title(asked.title), sheets, links, layout)
    return BookView(pdf=base64.b64encode(_aside(_typeset, book.values)).decode(), notes=notes + book.notes)


def unprintable_aside(texts: list[str]) -> set[str]:
    """Those that no font on this machine can show."""
    printing.check_installed()
    return set() if all(map(str.isascii, texts)) else _aside(_unprintable, texts)


def _aside(work: Callable[[Given], Result], given: Given) -> Result:
    if not _ONE_AT_A_TIME.acquire(timeout=_WAITING_SECONDS):
        raise TooManyError("another book is being laid out; try again in a moment")
    try:
        crashed = BoggleError("the book could not be laid out; the server may be short of memory")
        return call_aside(work, given, crashed, _PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        raise BoggleError("that book takes too long to lay out here; try `boggle book`") from None
    finally:
        _ONE_AT_A_TIME.release()


def _typeset(values: Values) -> bytes:
    from boggle.workshop.printing.typesetting import typeset

    return typeset("book", values)


def _unprintable(texts: list[str]) -> set[str]:
    from boggle.workshop.printing.typesetting import unprintable

    return unprintable(texts)
