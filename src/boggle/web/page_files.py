"""Where the browser's files are, for the two hosts that serve them, and what a browser is told to allow."""

import base64
import hashlib
from pathlib import Path

from boggle.workshop.printing.sheet_html import STYLE

PAGE = Path(__file__).parent.with_name("page")
# The page loads nothing from any other site.
PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'"


def integrity_of(contents: bytes) -> str:
    """A digest in the form that a browser checks."""
    return "sha256-" + base64.b64encode(hashlib.sha256(contents).digest()).decode()


# How a content security policy allows the style of a sheet to print, and no other.
SHEET_STYLE = f"'{integrity_of(STYLE.encode())}'"
