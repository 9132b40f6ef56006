"""Tells a title above a grid from a row of it. A mistyped row must stay a row, so that it is reported."""

from boggle.board.faces import is_face, is_one_die, is_plain_face, split_letters, split_round_digraphs
from boggle.board.tiles import is_special, letter_count
from boggle.text.tables import split_fields

LONG_FACE = 4  # a run of this many letters is a word or a row, unless the grid shows otherwise
_MAX_TITLE_LINES = 5


def width_of(fields: list[str]) -> int:
    return len(fields) if len(fields) > 1 or is_special(fields[0]) else len(split_letters(fields[0]))


def _all_faces(fields: list[str]) -> bool:
    return all(is_special(field) or all(map(is_plain_face, split_letters(field))) for field in fields)


def _is_prose(fields: list[str], grid: list[list[str]]) -> bool:
    """Whether the line is plainly written in another way than the rows below it."""
    longest = max(map(letter_count, fields))
    longest_face = max((letter_count(field) for row in grid if len(row) > 1 for field in row), default=0)
    if len(fields) > 1:
        return longest >= LONG_FACE and (longest > longest_face + 1 or not _all_faces(fields))
    labelled = fields[0].endswith(":") or "=" in fields[0] or not any(map(str.isalpha, fields[0]))
    if labelled and not _all_faces(fields):
        return True
    return longest >= LONG_FACE and longest_face > 0 and width_of(fields) != width_of(grid[-1])


def count_title_lines(lines: list[str]) -> int:
    """How many of the leading lines, blank ones included, stand above the grid."""
    filled = [(number, fields) for number, line in enumerate(lines[:50]) if (fields := split_fields(line))]
    rows = [fields for _, fields in filled]
    titles = 0
    for count in range(1, min(len(rows), _MAX_TITLE_LINES + 1)):
        grid = rows[count:]
        gap_after = filled[count][0] - filled[count - 1][0] > 1
        grid_is_solid = len(grid) > 1 and filled[-1][0] - filled[count][0] == len(grid) - 1
        if gap_after and grid_is_solid and all(_is_unlike(row, grid) for row in rows[titles:count]):
            return filled[count][0]
        if count == titles + 1 and _is_prose(rows[titles], grid[-2:]) and not _could_be_a_row(rows[titles], grid):
            titles = count
    return filled[titles][0] if titles else 0


def _could_be_a_row(fields: list[str], grid: list[list[str]]) -> bool:
    """Whether the line has just the letters for a row, above a grid that is not square without it."""
    width = width_of(grid[-1])
    if len(grid) == width:
        return False
    return len(split_round_digraphs(fields)) == width if _all_faces(fields) else _is_a_mistyped_row(fields, width)


def _is_a_mistyped_row(fields: list[str], width: int) -> bool:
    """Whether the line would be a row of dice, but for one that is a bad try at a special face."""
    strays = [field for field in fields if not is_face(field)]
    is_a_try = len(strays) == 1 and any(sign in strays[0][:-1] for sign in ":|?")
    return is_a_try and len(fields) == width and 2 * sum(map(is_one_die, fields)) >= width


def _is_unlike(fields: list[str], grid: list[list[str]]) -> bool:
    """Whether a line that is set apart from the grid could not be its first row, or is one too many for a square."""
    width = width_of(grid[-1])
    return (
        _is_prose(fields, grid)
        or not _all_faces(fields)
        or (len(grid) == width and letter_count(fields[0]) >= LONG_FACE)
    )
