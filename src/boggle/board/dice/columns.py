"""Takes off a table of dice all that is no face: its heading, the dice's numbers, and remarks."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from boggle.board.faces import is_one_die
from boggle.errors import DiceError, quote_some
from boggle.text.tables import (
    Row,
    cells_in,
    count_filled,
    filled_rows,
    is_number,
    lines_without_rules,
    markdown_cells,
    most,
    read_rows,
    width_of,
)
from boggle.text.titles import Rows, case_of, column_name, find_heading, heading_note, is_remark_column

_DICE_COLUMN = r"(?:die|dice|cube)(?: no\.?| number| #)?|(?:face|side|letter)s?(?: ?\d+)?|number"
_FEWEST_IN_A_SET = 9
_MOST_TITLE_ROWS = 10


class FaceLines(NamedTuple):
    lines: list[str]  # one for each row
    notes: list[str]  # on what was taken off
    may_have_title: bool = True  # below a heading, every line is dice


def lines_of_faces(text: str) -> FaceLines:
    """The text's lines, with only their faces. Raises DiceError."""
    lines = lines_without_rules(text)
    # A bar that does not start its line belongs to a face, such as u|m.
    has_bars = any(line.startswith("|") for line in lines)
    rows = list(map(markdown_cells, lines) if has_bars else read_rows("\n".join(lines)))
    table = [row for row in rows if count_filled(row) > 1]
    if not table:
        return FaceLines(lines, [])
    top = find_heading(rows, lambda number: _is_heading(rows[number]), range(min(len(rows), _MOST_TITLE_ROWS)))
    heading, start = (top.heading, top.data_start) if top else ([], 0)
    body = filled_rows(rows[start:]) if top else table
    others = _columns_of_no_faces(heading, body)
    if not top and not others:
        _refuse_sets_side_by_side(table)
        return FaceLines(list(map(",".join, rows)) if has_bars else lines, [])

    notes = [*top.notes, heading_note(",".join(filter(None, heading)))] if top else []
    if firsts := [cell for column in others for cell in cells_in([heading, *body], column)[:1]]:
        notes.append(f"took no faces from the columns that start {quote_some(firsts)}")
    kept = [""] * start
    for row in rows[start:]:
        is_whole = not top and count_filled(row) == 1
        kept.append(",".join(cell for column, cell in enumerate(row) if is_whole or column not in others))
    return FaceLines(kept, notes, may_have_title=not top)


def _is_heading(row: Row) -> bool:
    names = list(filter(None, row))
    named = sum(name.isdecimal() or _is_named(name) for name in names)
    # The first die may stand beside the heading of the remarks.
    has_dice = most(names, is_one_die) or any(len(cell) > 3 and cell.isupper() for cell in row if not _is_named(cell))
    return len(names) > 1 and (
        named == len(names) or (any(map(_is_named, names)) and not has_dice and not is_number(names[0]))
    )


def _is_named(cell: str) -> bool:
    return is_remark_column(cell) or re.fullmatch(_DICE_COLUMN, column_name(cell)) is not None


def _columns_of_no_faces(heading: Row, body: Rows) -> list[int]:
    """Those that number the dice or are headed as remarks, and those at the right that are unlike the first."""
    columns = {column: cells for column in range(width_of(body)) if (cells := cells_in(body, column))}
    others = [
        column
        for column, cells in columns.items()
        if is_remark_column("".join((heading or body[0])[column : column + 1]))
        or (column == min(columns) and most(cells, _numbers_a_die))
    ]
    faces = [column for column in columns if column not in others]
    while len(faces) > 1 and _are_remarks(columns[faces[-1]], columns[faces[0]], len(faces)):
        others.append(faces.pop())
    return sorted(others)


def _numbers_a_die(cell: str) -> bool:
    return is_number(re.sub(r"(?i)^(die|dice|cube) ?", "", cell))


def _are_remarks(cells: Sequence[str], first_column: Sequence[str], columns: int) -> bool:
    """A mistyped face is not enough: nothing in the column may look like what the first one holds."""
    if most(first_column, is_one_die):
        # Six columns are the sides of a die, even if the last has only faces such as Th.
        are_digraphs = columns <= 6 and all(len(cell) <= 3 for cell in cells)
        return not any(map(is_one_die, cells)) and not are_digraphs
    styles = {case_of(cell.replace("Qu", "Q")) for cell in first_column}
    lengths = {len(cell) for cell in first_column}
    return not any(case_of(cell.replace("Qu", "Q")) in styles and len(cell) in lengths for cell in cells)


def _refuse_sets_side_by_side(table: Rows) -> None:
    """Names above columns of whole dice could pass for dice themselves, as Master does."""
    names, *body = [list(filter(None, row)) for row in table]
    are_names = all(case_of(name) == "capitalised" for name in names)
    if are_names and len(body) >= _FEWEST_IN_A_SET and most(body, lambda row: len(row[0]) > 3 and row[0].isupper()):
        raise DiceError(f"it has {len(names)} sets of dice, {quote_some(names)}; give each set a file of its own")
