"""Turns the server's page into the app's."""

import json
import re

from boggle.web.page_files import PAGE, PAGE_POLICY, SHEET_STYLE

SCRIPT = "static/app.js"
STYLES = "static/app.css"

_NAME = "boggle-kit"
_COLOUR = "#24468c"
# A sheet to print is made in the browser, and so inherits the page's policy.
_POLICY = f"{PAGE_POLICY}; style-src 'self' {SHEET_STYLE}"
_STYLE_LINK = re.compile(r' *<link rel="stylesheet" href="(.*)">\n')
_FIRST_SCRIPT = '<script src="static/js/first.js"></script>'
_HEAD = f"""\
<link rel="stylesheet" href="{STYLES}">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icons/180.png">
    <link rel="modulepreload" href="{SCRIPT}">
    <script src="static/js/first.js" data-entry="{SCRIPT}"></script>"""


def _servers_page() -> str:
    return (PAGE / "index.html").read_text(encoding="utf-8")


def app_page() -> str:
    """The HTML. Each file costs a trip through the service worker, so it has one style sheet and one module."""
    page = _STYLE_LINK.sub("", _servers_page()).replace(_FIRST_SCRIPT, _HEAD)
    return page.replace("<title>", f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n    <title>')


def joined_styles() -> bytes:
    return b"\n".join((PAGE / sheet).read_bytes() for sheet in _STYLE_LINK.findall(_servers_page()))


def manifest() -> str:
    """What lets a browser install the app. Its addresses are relative, so the site works under any path."""
    icons = [
        {"src": f"icons/{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    about = {
        "name": _NAME,
        "short_name": _NAME,
        "description": "Find words in a tray of dice, with no network.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _COLOUR,
        "theme_color": _COLOUR,
        "categories": ["games"],
        "icons": icons,
    }
    return json.dumps(about, indent=2)
