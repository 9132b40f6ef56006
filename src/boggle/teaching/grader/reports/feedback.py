"""A page of feedback for one student, as one HTML file with no script."""

from html import escape
from itertools import pairwise

from boggle.teaching.grader.marks import NOT_RUN, Example, Marks, Place, Result, Score
from boggle.teaching.mistakes import MISTAKES

_STYLE = """
body { max-width: 46rem; margin: auto; padding: 1rem; background: #fff; color: #1d2433; }
body { font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; font-size: 1.6rem; }
h2 { margin: 0 0 0.5rem; font-size: 1.15rem; }
section { margin: 1rem 0; padding: 1rem; border: 1px solid #ddd3c0; border-radius: 0.8rem; break-inside: avoid; }
pre { padding: 0.6rem; background: #f6f1e7; font-size: 0.8rem; overflow-x: auto; }
svg { max-width: 100%; height: auto; font-weight: 700; text-anchor: middle; }
rect { fill: #fffaf0; stroke: #5a6070; }
rect.on { fill: #ffe7a3; }
line { stroke: #f07f00; stroke-width: 4; stroke-linecap: round; opacity: 0.6; }
table { width: 100%; margin: 1rem 0; border-collapse: collapse; }
th, td { padding: 0.3rem 0.5rem 0.3rem 0; border-top: 1px solid #ddd3c0; text-align: left; vertical-align: top; }
td { padding-right: 0; text-align: right; white-space: nowrap; }
th { font-weight: 400; }
.lost th, .lost td { color: #a3231b; font-weight: 700; }
.copy { user-select: all; white-space: pre-wrap; }
"""
_CELL = 60


def feedback_page(marks: Marks, place: Place | None) -> str:
    name = escape(marks.name)
    failures = [_failure(title, result) for title, result in marks.failures() if result.problem != NOT_RUN]
    left = escape("; ".join(marks.for_a_person))
    parts = [
        f"<h1>{name}</h1><p><b>{marks.marks:g} of {marks.out_of:g}</b> marks. "
        f"{marks.passed} of {marks.total} cases pass.</p>",
        f"<p>In the contest it has rank {place.rank}, with a median of {place.seconds:.3f} s.</p>" if place else "",
        *map(_section, marks.examples),
        *(f"<section>{_paragraph(note)}</section>" for note in marks.notes),
        f"<h2>Marks</h2><table>{''.join(map(_score, marks.scores))}</table>",
        f"<p>Only a person can judge: {left}.</p>" if left else "",
        f"<h2>Failed cases</h2>{''.join(failures)}" if failures else "",
        "" if marks.confined else "<p>The program was run with no sandbox.</p>",
    ]
    body = "\n".join(filter(None, parts))
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Feedback on {name}</title><style>{_STYLE}</style></head><body><main>
{body}
</main></body></html>
"""


def _score(score: Score) -> str:
    kind = "lost" if score.marks < score.out_of else "earned"
    return f"<tr class={kind}><th scope=row>{escape(score.meaning)}<td>{score.marks:g} of {score.out_of:g}"


def _failure(title: str, result: Result) -> str:
    board = f"<pre class=copy>{escape(result.board)}</pre>" if result.board else ""
    problem = escape((result.problem or "").partition("\n")[0])
    return f"<p><b>{escape(title)}:</b> {problem}</p>{board}"


def _section(example: Example) -> str:
    mistake = MISTAKES[example.mistake]
    heading = f"<h2>The program {mistake.meaning} ({mistake.name})</h2>"
    explanation = _paragraph(f"on this board {example.text}")
    return f"<section>{heading}{_board(example)}{explanation}<p>{mistake.advice}</p></section>"


def _paragraph(text: str) -> str:
    """Its first line as a sentence, and any others as they were printed."""
    first, _, printed = text.partition("\n")
    sentence = f"<p>{escape(first[:1].upper() + first[1:])}.</p>"
    return f"{sentence}<pre tabindex=0>{escape(printed)}</pre>" if printed else sentence


def _board(example: Example) -> str:
    """The board as an inline image, with each die of the path numbered."""
    rows, cols = len(example.board), len(example.board[0])
    faces = [face for row in example.board for face in row]
    centres = [((cell % cols + 0.5) * _CELL, (cell // cols + 0.5) * _CELL) for cell in range(len(faces))]
    dice, letters = [], []
    for cell, (x, y) in enumerate(centres):
        steps = ",".join(str(step) for step, on in enumerate(example.path, 1) if on == cell)
        size = min(26, 60 // len(faces[cell]))
        dice.append(f'<rect class="{"on" if steps else ""}" x="{x - 27}" y="{y - 27}" width="54" height="54" rx="9"/>')
        letters.append(f'<text x="{x}" y="{y + 11}" font-size="{size}">{escape(faces[cell].title())}</text>')
        letters.append(f'<text x="{x - 15}" y="{y - 15}" font-size="10">{steps}</text>')
    points = [centres[cell] for cell in example.path]
    lines = [f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>' for (x1, y1), (x2, y2) in pairwise(points)]
    label = escape(" / ".join(map(" ".join, example.board)))
    box = f'width="{cols * _CELL}" viewBox="0 0 {cols * _CELL} {rows * _CELL}"'
    return f'<svg {box} role="img" aria-label="{label}">{"".join(dice + lines + letters)}</svg>'
