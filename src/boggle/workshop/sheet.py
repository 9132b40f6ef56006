"""A puzzle sheet and its answer key, as one HTML file that prints on A4 and on Letter."""

from collections.abc import Iterable
from html import escape

from boggle.board import BLOCKED, Board
from boggle.page_files import integrity_of
from boggle.rules import Rules
from boggle.solver import Solution
from boggle.text import plural

DEFAULT_TITLE = "Word hunt"

# The puzzle page is 175 by under 240 mm, which is inside the margins of both papers.
STYLE = """
@page { margin: 15mm; }
body { max-width: 175mm; margin: 0 auto; background: #fff; color: #000; font: 11pt/1.35 system-ui, sans-serif; }
h1 { margin: 0 0 2mm; font-size: 22pt; overflow-wrap: anywhere; }
h2 { margin: 4mm 0 1mm; font-size: 11pt; break-after: avoid; }
p { margin: 2mm 0; }
svg { display: block; width: 100%; height: 92mm; margin: 5mm 0; font-weight: 800; text-anchor: middle; }
rect { stroke: #000; stroke-width: 2.5; }
.name { width: 90mm; margin: 4mm 0; border-bottom: 0.3mm solid; }
.lines { display: grid; grid-template-columns: repeat(4, 1fr); gap: 0 6mm; }
.lines div { height: 8.5mm; border-bottom: 0.2mm solid #777; }
.key { break-before: page; }
.key svg { float: right; width: 45mm; height: 45mm; margin: 0 0 3mm 5mm; }
.key p { font-size: 10pt; word-spacing: 0.5em; }
.key h1 + p { word-spacing: normal; }
@media screen { body { padding: 10mm 4mm; } .key { margin-top: 20mm; } }
"""
# How a content security policy allows that style and no other.
STYLE_SOURCE = f"'{integrity_of(STYLE.encode())}'"


def _board_svg(board: Board) -> str:
    """The board as an inline image."""
    rows, cols = board.size
    parts = []
    for cell, face in enumerate(board.faces):
        y, x = (100 * n for n in divmod(cell, cols))
        fill = "#555" if face == BLOCKED else "none"
        parts.append(f'<rect x="{x + 5}" y="{y + 5}" width="90" height="90" rx="16" fill="{fill}"/>')
        if face != BLOCKED:
            size = min(54, 88 // len(face))
            letters = escape(board.language.label(face))
            parts.append(f'<text x="{x + 50}" y="{y + 50}" dy=".35em" font-size="{size}">{letters}</text>')
    box = f"0 0 {100 * cols} {100 * rows}"
    return f'<svg viewBox="{box}" role="img" aria-label="{escape(str(board))}">{"".join(parts)}</svg>'


def puzzle_sheet(solution: Solution, rules: Rules, *, title: str = DEFAULT_TITLE, theme: Iterable[str] = ()) -> str:
    """The HTML. The `theme` words are counted on the sheet, and are in bold in the key."""
    fold = solution.board.language.fold
    themed = set(map(fold, theme)) & set(map(fold, solution.words))
    totals = f"{plural(len(solution.words), 'word')}, worth {plural(solution.score, 'point')}"
    lengths = ", ".join(map(str, sorted(map(len, themed))))
    clue = f" Look out for {plural(len(themed), 'theme word')} ({lengths} letters)." if themed else ""
    scale = " · ".join(f"{n} letters: {rules.points(n)}" for n in range(rules.min_length, rules.min_length + 6))
    key = []
    for length, group in solution.by_length().items():
        words = " ".join(f"<b><u>{escape(word)}</u></b>" if fold(word) in themed else escape(word) for word in group)
        key.append(f"<h2>{plural(length, 'letter')}, {plural(rules.points(length), 'point')} each</h2><p>{words}</p>")
    board = _board_svg(solution.board)
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{escape(title)}</title><style>{STYLE}</style></head><body>
<h1>{escape(title)}</h1><p class="name">Name:</p>
<p>Find words of {plural(rules.min_length, "letter")} or more. Join letters that touch at a side or a corner, and use
each square only once in a word. This board has {totals}.{clue}</p>
{board}<p>Points for {scale}</p><div class="lines">{"<div></div>" * 36}</div>
<section class="key">{board}<h1>Answer key</h1><p>{escape(title)}: {totals}.</p>
{"".join(key)}</section></body></html>
"""
