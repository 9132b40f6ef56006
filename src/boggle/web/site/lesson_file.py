"""The Learn page's player with one lesson, as a single HTML file that needs no network and no build."""

import json
import re
from base64 import b64encode
from html import escape
from pathlib import Path

from boggle.service.tools.learning import LessonView
from boggle.web.page_files import PAGE

_STYLES = "base.css", "board.css", "pages.css", "learn.css"
_IMPORT = re.compile(r'(?<= from ")\.[^"]+(?=";$)', re.MULTILINE)


def lesson_file(view: LessonView, first_run: str) -> str:
    styles = "\n".join((PAGE / "static/css" / name).read_text(encoding="utf-8") for name in _STYLES)
    # Nothing in a script may look like its end.
    lesson = json.dumps({"view": view, "run": first_run}, default=vars, separators=(",", ":")).replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src data:; style-src 'unsafe-inline'">
<title>The search on {escape(view.board.text)}</title><style>{styles}</style></head>
<body class="alone"><main><noscript>This needs JavaScript.</noscript></main>
<script type="application/json" id="lesson">{lesson}</script>
<script type="module" src="{_as_address(PAGE / "static/js/learn/alone.js")}"></script>
</body></html>
"""


def _as_address(module: Path) -> str:
    """A data: address for the module, in which each module that it imports is one too."""
    code = _IMPORT.sub(lambda name: _as_address(module.parent / name[0]), module.read_text(encoding="utf-8"))
    return f"data:text/javascript;base64,{b64encode(code.encode()).decode()}"
