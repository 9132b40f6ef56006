"""The one reader of tables, as spreadsheets save them and people type them."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import TypeVar

Row = list[str]
Item = TypeVar("Item")

# On a tie the earlier wins, because a cell is likelier to hold a comma than a semicolon.
_SEPARATORS = "\t;,"
_SAMPLE_LINES = 200
_QUOTED = r'"[^"]*"'
_QUOTED_OR_NUMBER = rf"(?:{_QUOTED}|-?\d[\d.e+-]*|NA)"
_SPACED_QUOTES = rf'(?=.*"){_QUOTED_OR_NUMBER}(?: {_QUOTED_OR_NUMBER})+'  # a row as R's write.table saves it
_EXCELS_HINT = r'(?i)"?sep=(.)"?'
_FENCE_OR_RULE = r"\s*(```\w*|[|:\s]*---[-|:\s]*|\|[|:\s]*-[-|:\s]*)\s*"
_NUMBER = r"[#(]?[-+]?\d[\d\s.,:/%)e+-]*"
_BULLET = r"(?:#?\d[\d.,]*[.):]?\s+|\d+[.)]|[-*+•–]\s+|•)"


def read_rows(text: str) -> Iterator[Row]:
    """Each row's cells, without quotes or padding. A quoted cell may hold the separator or a line break."""
    lines = text.splitlines()
    if lines and (hint := re.fullmatch(_EXCELS_HINT, lines[0])):
        return _rows_in(lines[1:], hint[1])
    is_spaced = most(lines[1:_SAMPLE_LINES], lambda line: re.fullmatch(_SPACED_QUOTES, line))
    rows = _rows_in(lines, " " if is_spaced else separator_of(lines))
    # R quotes each row's number, and leaves no cell for it in the heading.
    top = list(islice(rows, 2)) if len(lines) > 1 and re.match(r'"\d+"', lines[1]) else []
    if len(top) == 2 and len(top[0]) + 1 == len(top[1]):
        top[0].insert(0, "")
    return chain(top, rows)


def read_any_table(text: str) -> Iterator[Row]:
    """Like `read_rows`, but the bars of Markdown may part the cells."""
    if not is_barred(text):
        return read_rows(text)
    return map(markdown_cells, lines_without_rules(text))


def is_barred(text: str) -> bool:
    """Whether the text is a Markdown table, or has bars as the separators of most lines."""
    lines = [line for line in text[:20_000].splitlines() if line.strip()]
    if any("|" in line and re.fullmatch(_FENCE_OR_RULE, line) for line in lines):
        return True
    return most(lines, lambda line: "|" in line) and any(
        "|" in line and not re.search("[,;\t]", line) for line in lines
    )


def lines_without_rules(text: str) -> list[str]:
    """The lines, with a blank one for each of Markdown's fences and rules."""
    return ["" if re.fullmatch(_FENCE_OR_RULE, line) else line for line in text.splitlines()]


def markdown_cells(line: str) -> Row:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    return [without_emphasis(cell.strip()).replace("\\|", "|") for cell in cells]


def without_emphasis(text: str) -> str:
    return re.sub(r"^(\*\*|__|[*_`])(.+)\1$", r"\2", text)


def without_bullet(text: str) -> str:
    """An item of a list, without the bullet or the number before it."""
    return text if text[:1].isalpha() else re.sub(f"^{_BULLET}", "", text)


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


def width_of(rows: Sequence[Row]) -> int:
    return max(map(len, rows), default=0)


def cells_in(rows: Sequence[Row], column: int) -> list[str]:
    """The column's filled cells."""
    return [row[column] for row in rows if column < len(row) and row[column]]


def is_number(cell: str) -> bool:
    return re.fullmatch(_NUMBER, cell) is not None


def has_repeats(cells: Sequence[str]) -> bool:
    """Whether so many cells recur that they sort the rows, as a column of topics does."""
    return len(cells) > 1 and 3 * len(set(map(str.lower, cells))) <= 2 * len(cells)


def most(items: Sequence[Item], test: Callable[[Item], object]) -> bool:
    """Whether over half of the items pass the test."""
    return 2 * sum(1 for item in items if test(item)) > len(items)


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
    """Whether a cell is a lone quote, which people write to repeat the one above."""
    return any(cell.strip() == '"' for cell in line.split(separator)) and separator in line
