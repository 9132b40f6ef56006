"""A puzzle sheet and its answer key, as one HTML file that prints on A4 and on Letter."""

from collections.abc import Iterable, Iterator
from html import escape

from boggle.board import BLOCKED, Board
from boggle.board.faces import die_label
from boggle.board.tiles import tile_of
from boggle.page_files import integrity_of
from boggle.rules import Rules, Scoring
from boggle.rules.wording import points_text, value_label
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


def _face_svg(face: str, x: int, y: int, board: Board, scoring: Scoring) -> str:
    """The text on the die whose corner is there: its letters, and any bonus and value."""
    label = die_label(face, board.language)
    texts = [
        (label, x + 50, y + 50, min(54, 88 // len(label))),
        (tile_of(face).bonus.upper(), x + 25, y + 19, 17),
        (value_label(face, board.language, scoring), x + 76, y + 82, 17),
    ]
    template = '<text x="{}" y="{}" dy=".35em" font-size="{}">{text}</text>'
    return "".join(template.format(*place, text=escape(text)) for text, *place in texts if text)


def _board_svg(board: Board, scoring: Scoring) -> str:
    """The board as an inline image."""
    rows, cols = board.size
    parts = []
    for cell, face in enumerate(board.faces):
        y, x = (100 * n for n in divmod(cell, cols))
        fill = "#555" if face == BLOCKED else "none"
        parts.append(f'<rect x="{x + 5}" y="{y + 5}" width="90" height="90" rx="16" fill="{fill}"/>')
        if face != BLOCKED:
            parts.append(_face_svg(face, x, y, board, scoring))
    box = f"0 0 {100 * cols} {100 * rows}"
    return f'<svg viewBox="{box}" role="img" aria-label="{escape(str(board))}">{"".join(parts)}</svg>'


def _how_to_score(rules: Rules) -> str:
    if rules.letter_values:
        return f"{points_text(rules)} 2L and 3L multiply a letter, and 2W and 3W the word."
    lengths = range(rules.min_length, rules.min_length + 6)
    return "Points for " + " · ".join(f"{length} letters: {Scoring(rules).of_length(length)}" for length in lengths)


def _key(solution: Solution, scoring: Scoring, themed: set[str]) -> Iterator[str]:
    """A heading and a paragraph for each length of word."""

    def entry(word: str) -> str:
        text = f"<b><u>{escape(word)}</u></b>" if solution.board.language.fold(word) in themed else escape(word)
        return text if scoring.is_by_length else f"{text}<sub>{solution.points[word]}</sub>"

    for length, words in solution.by_length().items():
        each = f", {plural(scoring.of_length(length), 'point')} each" if scoring.is_by_length else ""
        yield f"<h2>{plural(length, 'letter')}{each}</h2><p>{' '.join(map(entry, words))}</p>"


def puzzle_sheet(solution: Solution, rules: Rules, *, title: str = DEFAULT_TITLE, theme: Iterable[str] = ()) -> str:
    """The HTML. The `theme` words are counted on the sheet, and are in bold in the key."""
    fold = solution.board.language.fold
    themed = set(map(fold, theme)) & set(map(fold, solution.words))
    totals = f"{plural(len(solution.words), 'word')}, worth {plural(solution.score, 'point')}"
    lengths = ", ".join(map(str, sorted(map(len, themed))))
    clue = f" Look out for {plural(len(themed), 'theme word')} ({lengths} letters)." if themed else ""
    scoring = Scoring(rules)
    key = _key(solution, scoring, themed)
    board = _board_svg(solution.board, scoring)
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{escape(title)}</title><style>{STYLE}</style></head><body>
<h1>{escape(title)}</h1><p class="name">Name:</p>
<p>Find words of {plural(rules.min_length, "letter")} or more. Join letters that touch {rules.adjacency.where}, and use
each square only once in a word. This board has {totals}.{clue}</p>
{board}<p>{escape(_how_to_score(rules))}</p><div class="lines">{"<div></div>" * 36}</div>
<section class="key">{board}<h1>Answer key</h1><p>{escape(title)}: {totals}.</p>
{"".join(key)}</section></body></html>
"""
