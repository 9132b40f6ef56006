"""What the grader found in one submission, as lines of plain text."""

from collections.abc import Iterator

from boggle.board import Board
from boggle.teaching.grader.marks import Marks
from boggle.teaching.mistakes import MISTAKES
from boggle.text.display import printable


def findings(marks: Marks, with_advice: bool = False) -> Iterator[str]:
    """The notes, and then each mistake with its example. What a program printed cannot steer a terminal."""
    for note in marks.notes:
        first, *rest = map(_plain, note.splitlines())
        yield from (f"Note: {first}", *(f"  {line}" for line in rest))
    for example in marks.examples:
        mistake = MISTAKES[example.mistake]
        yield f"{mistake.name}: the program {mistake.meaning}."
        grid = Board(example.board).to_grid().splitlines()[-len(example.board) :]
        yield from (f"    {row}" for row in grid)
        yield from (f"  {_plain(line)}" for line in f"Here {example.text}".splitlines())
        if with_advice:
            yield f"  {mistake.advice}"


def _plain(line: str) -> str:
    return printable(line.expandtabs(4)) if line else line
