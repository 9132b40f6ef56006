"""A puzzle sheet and its answer key, as one HTML file that prints on A4 and on Letter."""

from collections.abc import Iterable, Iterator
from html import escape

from boggle.board import BLOCKED
from boggle.rules import Rules
from boggle.solver import Solution
from boggle.text.display import plural
from boggle.workshop.puzzles.figures import Die, Figure
from boggle.workshop.puzzles.sheet import DEFAULT_TITLE, Sheet

# The puzzle page is 175 by under 240 mm, which is inside the margins of both papers.
STYLE = """
@page { margin: 15mm; }
body { max-width: 175mm; margin: 0 auto; background: #fff; color: #000; font: 11pt/1.35 system-ui, sans-serif; }
h1 { margin: 0 0 2mm; font-size: 22pt; overflow-wrap: anywhere; }
h2 { margin: 4mm 0 1mm; font-size: 11pt; break-after: avoid; }
p { margin: 2mm 0; }
svg { display: block; width: 100%; height: 86mm; margin: 5mm 0; font-weight: 800; text-anchor: middle; }
rect { fill: none; stroke: #000; stroke-width: 2.5; }
rect.blocked { fill: #000; }
.name { width: 90mm; margin: 4mm 0; border-bottom: 0.3mm solid; }
.lines { display: grid; grid-template-columns: repeat(4, 1fr); gap: 0 6mm; }
.lines div { height: 8.5mm; border-bottom: 0.2mm solid #777; }
.key { break-before: page; }
.paths { display: flex; flex-wrap: wrap; gap: 2mm 4mm; }
figure { width: 31mm; margin: 0; font-size: 10pt; text-align: center; overflow-wrap: anywhere; }
figure svg { height: 31mm; margin: 0; }
polyline { fill: none; stroke: #000; stroke-width: 12; }
circle { fill: #fff; stroke: #000; stroke-width: 5; }
circle.first { fill: #000; }
circle.first + text { fill: #fff; }
.key p { margin: 1mm 0; font-size: 10pt; }
.key span { word-spacing: 0.4em; }
@media screen { body { padding: 10mm 4mm; } .key { margin-top: 20mm; } }
"""


def puzzle_sheet(solution: Solution, rules: Rules, *, title: str = DEFAULT_TITLE, theme: Iterable[str] = ()) -> str:
    """The HTML. The `theme` words are counted on the sheet, and the key shows their paths."""
    return html_of(Sheet.of(solution, rules, title, theme, lexicon=None))


def html_of(sheet: Sheet) -> str:
    title = escape(sheet.title)
    targets = ", ".join(f"{name} {points}" for name, points in sheet.targets.items())
    figures = (
        f"<figure>{_board_svg(figure)}<figcaption>{escape(figure.caption)}<br>{figure.place}</figcaption></figure>"
        for figure in sheet.paths
    )
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{title}</title><style>{STYLE}</style></head><body>
<h1>{title}</h1><p class="name">Name:</p>
<p>{escape(sheet.how_to_play)} This board has {sheet.totals}. {sheet.clue}</p>{_board_svg(sheet.board)}
<p><strong>{sheet.rating.level.capitalize()}.</strong> Points to aim for: {targets}.</p>
<p>{escape(sheet.how_to_score)}</p><div class="lines">{"<div></div>" * 32}</div>
<section class="key"><h1>Answer key</h1><p>{title}: {sheet.totals}.</p>
<div class="paths">{"".join(figures)}</div>
{"".join(_key(sheet))}</section></body></html>
"""


def _key(sheet: Sheet) -> Iterator[str]:
    """A heading for each section, and a paragraph for each length of word."""

    def entry(word: str) -> str:
        text = escape(sheet.entry(word))
        return f"<b><u>{text}</u></b>" if word in sheet.theme else text

    for heading, groups in sheet.key.items():
        yield f"<h2>{heading}</h2>"
        for length, words in groups:
            yield f"<p><i>{plural(length, 'letter')}:</i> <span>{' '.join(map(entry, words))}</span></p>"


def _board_svg(figure: Figure) -> str:
    """The board as an inline image, with any path drawn on it."""
    rows, cols, path = figure.rows, figure.cols, figure.path
    centres = [(100 * (cell % cols) + 50, 100 * (cell // cols) + 50) for cell in range(rows * cols)]
    parts = []
    if path:
        points = " ".join("{},{}".format(*centres[cell]) for cell in path)
        parts.append(f'<polyline points="{points}"/>')
    for cell, (die, (x, y)) in enumerate(zip(figure.dice, centres, strict=True)):
        if cell in path:
            parts.append(f'<circle class="{"first" if cell == path[0] else "later"}" cx="{x}" cy="{y}" r="38"/>')
        elif not path:
            kind = "open" if die.label else "blocked"
            parts.append(f'<rect class="{kind}" x="{x - 45}" y="{y - 45}" width="90" height="90" rx="16"/>')
        parts.append(_texts_svg(Die(die.label, "", "") if path else die, x, y))
    box = f"0 0 {100 * cols} {100 * rows}"
    labels = [die.label or BLOCKED for die in figure.dice]
    spoken = " / ".join(" ".join(labels[start : start + cols]) for start in range(0, len(labels), cols))
    return f'<svg viewBox="{box}" role="img" aria-label="{escape(spoken)}">{"".join(parts)}</svg>'


def _texts_svg(die: Die, x: int, y: int) -> str:
    """The text on the die whose centre is there: its letters, and any bonus and value."""
    texts = [
        (die.label, x, y, min(54, 88 // max(1, len(die.label)))),
        (die.bonus, x - 25, y - 31, 17),
        (die.value, x + 26, y + 32, 17),
    ]
    template = '<text x="{}" y="{}" dy=".35em" font-size="{}">{text}</text>'
    return "".join(template.format(*place, text=escape(text)) for text, *place in texts if text)
