"""What stands above a board's rows: a title, and a line that gives the size."""

import re

from boggle.board.faces import Size, check_size, is_face, is_one_die, is_plain_face, split_letters, split_round_digraphs
from boggle.board.tiles import is_special, letter_count
from boggle.text.tables import filled_rows, split_fields
from boggle.text.titles import Rows, count_title_rows, has_no_gap, is_label

LONG_FACE = 4  # a run of this many letters is a word or a row, unless the grid shows otherwise
_MAX_TITLE_LINES = 5


def split_off_header(lines: list[str]) -> tuple[str, Size | None, list[str]]:
    """The title, the `rows cols` line and the rest."""
    for number, line in enumerate(lines[:10]):
        first, slash, rest = line.partition("/")
        text = " ".join(split_fields(first))
        header = re.fullmatch(r"(\d{1,9}) ?[ xX×] ?(\d{1,9})", text) if text[:1].isdecimal() else None
        if header and (below := [slash + rest, *lines[number + 1 :]]) and any(map(split_fields, below)):
            return " ".join(lines[:number]).strip(), check_size((int(header[1]), int(header[2]))), below
    if header_lines := _size_on_lines_of_its_own(lines):
        return header_lines
    count = _count_title_lines(lines)
    return " ".join(lines[:count]).strip(), None, lines[count:]


def _size_on_lines_of_its_own(lines: list[str]) -> tuple[str, Size, list[str]] | None:
    """The same, where one line has the rows and the next the columns, or one number is the side of a list of dice."""
    filled = [(number, "".join(fields)) for number, line in enumerate(lines[:10]) if (fields := split_fields(line))]
    numbers = [(number, int(text)) for number, text in filled if text.isdecimal() and len(text) <= 9]
    if not 1 <= len(numbers) <= 2:
        return None
    (first, rows), (last, cols) = numbers[0], numbers[-1]
    below = lines[last + 1 :]
    lines_below = sum(1 for line in below if split_fields(line))
    are_together = not any(first < number < last for number, _ in filled)
    if not are_together or not lines_below or (first == last and (rows < 2 or lines_below != rows * rows)):
        return None
    return " ".join(lines[:first]).strip(), check_size((rows, cols)), below


def width_of(fields: list[str]) -> int:
    return len(fields) if len(fields) > 1 or is_special(fields[0]) else len(split_letters(fields[0]))


def _all_faces(fields: list[str]) -> bool:
    return all(is_special(field) or all(map(is_plain_face, split_letters(field))) for field in fields)


def _is_prose(fields: list[str], grid: Rows) -> bool:
    """Whether the line is plainly written in another way than the rows below it."""
    longest = max(map(letter_count, fields))
    longest_face = max((letter_count(field) for row in grid if len(row) > 1 for field in row), default=0)
    if len(fields) > 1:
        return longest >= LONG_FACE and (longest > longest_face + 1 or not _all_faces(fields))
    labelled = is_label(fields[0]) or not any(map(str.isalpha, fields[0]))
    if labelled and not _all_faces(fields):
        return True
    return longest >= LONG_FACE and longest_face > 0 and width_of(fields) != width_of(grid[-1])


def _count_title_lines(lines: list[str]) -> int:
    if len(lines) < 2:
        return 0
    rows = [split_fields(line) for line in lines[:50]]
    return count_title_rows(rows, _MAX_TITLE_LINES, is_title=_is_title, are_titles_apart=_are_titles_apart)


def _is_title(fields: list[str], below: Rows) -> bool:
    grid = filled_rows(below)
    return _is_prose(fields, grid[-2:]) and not _could_be_a_row(fields, grid)


def _are_titles_apart(above: Rows, below: Rows) -> bool:
    """A grid has several rows, and no blank line among them."""
    grid = filled_rows(below)
    *earlier, last = filled_rows(above)
    if len(grid) < 2 or not has_no_gap(below) or not _is_unlike(last, grid):
        return False
    return all(_is_unlike(fields, grid) or _is_title(fields, grid) for fields in earlier)


def _could_be_a_row(fields: list[str], grid: Rows) -> bool:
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


def _is_unlike(fields: list[str], grid: Rows) -> bool:
    """Whether a line that is set apart from the grid could not be its first row, or is one too many for a square."""
    width = width_of(grid[-1])
    return (
        _is_prose(fields, grid)
        or not _all_faces(fields)
        or (len(grid) == width and letter_count(fields[0]) >= LONG_FACE)
    )
