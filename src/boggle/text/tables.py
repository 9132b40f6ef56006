"""The one reader of tables, as spreadsheets save them and people type them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

Row = list[str]

# On a tie the earlier wins, because a cell is likelier to hold a comma than a semicolon.
_SEPARATORS = "\t;,"
_SAMPLE_LINES = 200
_QUOTED = r'"[^"]*"'
_EXCELS_HINT = r'(?i)"?sep=(.)"?'


def read_rows(text: str) -> Iterator[Row]:
    """Each row's cells, without quotes or padding. A quoted cell may hold the separator or a line break."""
    lines = text.splitlines()
    if lines and (hint := re.fullmatch(_EXCELS_HINT, lines[0])):
        return _rows_in(lines[1:], hint[1])
    return _rows_in(lines, separator_of(lines))


def text_cell(text: str) -> str:
    """The text, marked so that a spreadsheet does not take it for a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def separator_of(lines: Sequence[str]) -> str:
    """The tab, semicolon or comma that stands outside quotes on the most lines."""
    sample = "\n".join(islice(filter(None, lines), _SAMPLE_LINES))
    unquoted = re.sub(_QUOTED, "", sample).split("\n")
    # A cell seldom holds a tab, so a line that has no other separator settles it.
    if any("\t" in line.strip() and ";" not in line and "," not in line for line in unquoted):
        return "\t"
    return max(_SEPARATORS, key=lambda separator: sum(separator in line.rstrip("\t") for line in unquoted))


def split_fields(line: str) -> list[str]:
    """One line's items, whether cells, spaces or stray separators part them.

    A cell that is empty between two others stays, as "".
    """
    line = line.strip().strip(_SEPARATORS + " ")
    if not any(sign in line for sign in _SEPARATORS + '"'):
        return line.split()
    # Beside commas or semicolons, tabs only pad.
    separator = next((sign for sign in ";," if sign in line), "\t")
    (cells,) = _rows_in([line], separator)
    fields = [field for cell in cells for field in re.findall(r'[^\s,;"]+', cell) or [""]]
    return _without_empty_ends(fields)


def filled_rows(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if any(row)]


def count_filled(row: Row) -> int:
    return sum(1 for cell in row if cell)


def _without_empty_ends(cells: Row) -> Row:
    filled = [place for place, cell in enumerate(cells) if cell]
    return cells[filled[0] : filled[-1] + 1] if filled else []


def _rows_in(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """The rows. One whose quotes do not pair up is split as it stands, so that it cannot swallow those below it."""
    import csv

    done = 0
    while done < len(lines):
        first = done
        rest = (lines[number] + "\n" for number in range(first, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            for row in reader:
                end = first + reader.line_num
                if end > done + 1 and _has_ditto(lines[done], separator) and _has_ditto(lines[end - 1], separator):
                    break
                done = end
                yield [cell.strip() for cell in row]
        if done < len(lines):
            yield [cell.strip().strip('"').strip() for cell in lines[done].split(separator)]
            done += 1


def _has_ditto(line: str, separator: str) -> bool:
    """Whether a cell after the first is a lone quote, which people write to repeat the one above."""
    return any(cell.strip() == '"' for cell in line.split(separator)[1:])
