"""Takes off a table of dice all that is no face: its heading, the dice's numbers, and remarks."""

import re
from collections.abc import Sequence

from boggle.board.faces import is_one_die
from boggle.errors import DiceError, quote_some
from boggle.text.tables import Row, cells_in, count_filled, filled_rows, is_number, most, read_any_table, width_of
from boggle.text.titles import Rows, case_of, column_name, heading_note, is_remark_column

_DICE_COLUMN = r"(?:die|dice|cube)(?: no\.?| number| #)?|(?:face|side|letter)s?(?: ?\d+)?"
_FEWEST_IN_A_SET = 9


def lines_of_faces(text: str) -> tuple[list[str], list[str]]:
    """A line for each row, with only its faces, and notes on what was taken off. Raises DiceError."""
    if not any(sign in text for sign in "\t,;|"):
        return text.splitlines(), []
    # A bar that does not start its line belongs to a face, such as u|m.
    rows = list(read_any_table(text, has_bars=text.lstrip().startswith("|") or "\n|" in text))
    table = [row for row in rows if count_filled(row) > 1]
    if not table:
        return text.splitlines(), []
    heading = table[0] if _is_heading(table[0]) else []
    start = rows.index(heading) + 1 if heading else 0
    body = filled_rows(rows[start:]) if heading else table
    others = _columns_of_no_faces(heading, body)
    if not heading and not others:
        _refuse_sets_side_by_side(table)
        return text.splitlines(), []

    notes = [heading_note(",".join(filter(None, heading)))] if heading else []
    if firsts := [cell for column in others for cell in cells_in([heading, *body], column)[:1]]:
        notes.append(f"took no faces from the columns that start {quote_some(firsts)}")
    lines = []
    for number, row in enumerate(rows):
        is_title = number < start or (not heading and count_filled(row) == 1)
        cells = [cell for column, cell in enumerate(row) if is_title or column not in others]
        lines.append("" if row is heading else ",".join(cells))
    return lines, notes


def _is_heading(row: Row) -> bool:
    names = [column_name(cell) for cell in row if cell]
    named = sum(name.isdecimal() or re.fullmatch(_DICE_COLUMN, name) is not None for name in names)
    # A first die may have a number and a remark, and the remark may be "note".
    return named > 1 or (any(map(is_remark_column, names)) and not most(names, is_one_die))


def _columns_of_no_faces(heading: Row, body: Rows) -> list[int]:
    """Those that number the dice or are headed as remarks, and those at the right that are unlike the first."""
    columns = {column: cells for column in range(width_of(body)) if (cells := cells_in(body, column))}
    others = [
        column
        for column, cells in columns.items()
        if is_remark_column("".join(heading[column : column + 1]))
        or (column == min(columns) and all(is_number(re.sub(r"(?i)^(die|dice|cube) ?", "", cell)) for cell in cells))
    ]
    faces = [column for column in columns if column not in others]
    while len(faces) > 1 and _are_remarks(columns[faces[-1]], columns[faces[0]], len(faces)):
        others.append(faces.pop())
    return sorted(others)


def _are_remarks(cells: Sequence[str], first_column: Sequence[str], columns: int) -> bool:
    """A mistyped face is not enough: nothing in the column may look like what the first one holds."""
    if most(first_column, is_one_die):
        # Six columns are the sides of a die, even if the last has only faces such as Th.
        are_digraphs = columns <= 6 and all(len(cell) <= 3 for cell in cells)
        return not any(map(is_one_die, cells)) and not are_digraphs
    styles = {case_of(cell.replace("Qu", "Q")) for cell in first_column}
    lengths = {len(cell) for cell in first_column}
    return not most(cells, lambda cell: case_of(cell.replace("Qu", "Q")) in styles and len(cell) in lengths)


def _refuse_sets_side_by_side(table: Rows) -> None:
    """Names above columns of whole dice could pass for dice themselves, as Master does."""
    names, *body = [list(filter(None, row)) for row in table]
    are_names = all(case_of(name) == "capitalised" for name in names)
    if are_names and len(body) >= _FEWEST_IN_A_SET and most(body, lambda row: len(row[0]) > 3 and row[0].isupper()):
        raise DiceError(f"it has {len(names)} sets of dice, {quote_some(names)}; give each set a file of its own")
