"""Reads a booklet's table of themes, as an editor saves or types it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from boggle.board import Size, parse_size
from boggle.errors import BoardError, BoggleError, quote, quote_some
from boggle.text.letters import fold
from boggle.text.tables import Row, read_rows
from boggle.text.titles import column_name, find_heading
from boggle.text.visible import one_line
from boggle.workshop.puzzles.difficulty import DIFFICULTIES, Difficulty

MAX_THEMES_TEXT = 1_000_000
MAX_PUZZLES = 500
MAX_TITLE = 200
MAX_THEME_WORDS = 60
MAX_SIDE = 10

# For each column, a pattern for its heading in lower case.
_HEADINGS = {
    "title": r"(puzzle |theme )?(title|name)s?|themes?|topics?",
    "words": r"(theme ?)?words?( ?list| ?\d+)?",
    "size": r"(board |grid )?size|grid",
    "difficulty": r"difficulty( level)?|level",
}
_LIST_SIGNS = "[,;、，]"
_EXAMPLE = 'title,words and then rows such as Space,"Saturn, comet, orbit"'


@dataclass(frozen=True, kw_only=True)
class Theme:
    row: int  # as a spreadsheet numbers them
    title: str
    words: list[str]  # as they were typed
    size: Size | None = None
    difficulty: Difficulty | None = None
    repeat: int = 0  # how many rows above have the same words

    @property
    def name(self) -> str:
        """How a message names it."""
        return f"row {self.row} ({quote(self.title)})" if self.title else f"row {self.row}"


@dataclass
class ThemeTable:
    title: str | None = None  # that stands above the heading
    themes: list[Theme] = field(default_factory=list)
    faults: dict[int, list[str]] = field(default_factory=dict)  # by row
    notes: list[str] = field(default_factory=list)  # on how it was read

    @property
    def texts(self) -> list[str]:
        """All that is to be printed as it was typed."""
        return [text for theme in self.themes for text in (theme.title, *theme.words)]


def read_themes(text: str, most_rows: int = MAX_PUZZLES) -> ThemeTable:
    """Every row, with the faults of those that have any. Raises BoggleError if the text is no such table."""
    rows = _rows_in(text)
    top = find_heading(rows, lambda number: _is_heading(rows[number]))
    if not top:
        first = next(filter(any, rows), None)
        found = f"its first row is {quote_some(first)}" if first else "it is empty"
        raise BoggleError(f"no row has the headings title and words, and {found}; write {_EXAMPLE}")
    columns = _Columns(top.heading)
    below = enumerate(rows[top.data_start :], top.data_start + 1)
    body = [(number, row) for number, row in below if any(row) and not _is_heading(row)]
    if not 1 <= len(body) <= most_rows:
        raise BoggleError(f"it has {len(body):,} rows below its heading, and a book has from 1 to {most_rows}")

    table = ThemeTable()
    if above := [tidy_title(", ".join(filter(None, row))) for row in top.titles]:
        # Several lines are more likely to be remarks, such as an export's date.
        table.title = above[0].removeprefix("# ")[:MAX_TITLE] if len(above) == 1 else None
        fate = "is the book's title, unless you give another" if table.title else "is ignored"
        table.notes.append(f"{quote_some(above)}, above the table, {fate}")
    if columns.ignored:
        table.notes.append(f"ignored the columns {quote_some(columns.ignored)}")
    seen: Counter[frozenset[str]] = Counter()
    for number, row in body:
        faults: list[str] = []
        theme = columns.theme_in(row, number, faults)
        same_words = frozenset(map(fold, theme.words))
        table.themes.append(replace(theme, repeat=seen[same_words]))
        seen[same_words] += 1
        if faults:
            table.faults[number] = faults
        else:
            table.notes += [f"{theme.name}: {doubt}" for doubt in columns.doubts_about(row)]
    return table


def tidy_title(text: str) -> str:
    """The title on one line, without control characters."""
    return one_line(text)


def check_side(size: Size) -> Size:
    """The same size, if a book's pages can hold it."""
    if max(size) > MAX_SIDE:
        raise BoardError("{}x{} is too large for a book: the limit is {side}x{side}".format(*size, side=MAX_SIDE))
    return size


def _rows_in(text: str) -> list[Row]:
    """The rows of a table that is split by separators, or by the bars of Markdown. A fence or a rule is blank."""
    lines = ["" if re.fullmatch(r"\s*(```\w*|[|:\s]*---[-|:\s]*)\s*", line) else line for line in text.splitlines()]
    barred = list(map(_markdown_cells, lines))
    return barred if any(map(_is_heading, barred)) else list(read_rows("\n".join(lines)))


def _markdown_cells(line: str) -> Row:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    return [re.sub(r"^(\*\*|__|[*_`])(.+)\1$", r"\2", cell.strip()).replace("\\|", "|") for cell in cells]


def _column_called(heading: str) -> str | None:
    name = column_name(heading)
    return next((column for column, pattern in _HEADINGS.items() if re.fullmatch(pattern, name)), None)


def _is_heading(row: Row) -> bool:
    return {"title", "words"} <= set(map(_column_called, row))


class _Columns:
    def __init__(self, heading: Row) -> None:
        """Raises BoggleError if two columns claim one job."""
        self._names: list[str | None] = []
        for cell in heading:
            # A spreadsheet may have a cell for each word, under one heading.
            continues_words = not cell and self._names[-1:] == ["words"]
            self._names.append("words" if continues_words else _column_called(cell))
        self._heading = heading
        self.ignored = [cell for cell, name in zip(heading, self._names, strict=True) if cell and not name]
        for column in "title", "size", "difficulty":
            if len(claimants := [cell for cell in heading if _column_called(cell) == column]) > 1:
                raise BoggleError(f"the columns {quote_some(claimants)} could each be the {column}; rename all but one")

    def theme_in(self, row: Row, number: int, faults: list[str]) -> Theme:
        """As much of the row as can be read. What cannot is added to `faults`."""
        cells = self._cells_by_column(row, faults)
        title = tidy_title(cells["title"])
        words = _words_in(cells["words"])
        if not title:
            faults.append("it has no title")
        if len(title) > MAX_TITLE:
            faults.append(f"its title is too long: the limit is {MAX_TITLE} characters")
        if not words:
            faults.append("it has no words")
        if len(words) > MAX_THEME_WORDS:
            faults.append(f"it has {len(words):,} words: the limit is {MAX_THEME_WORDS}")
        size = None
        try:
            size = check_side(parse_size(cells["size"])) if cells["size"] else None
        except BoardError as error:
            faults.append(f"{error}{_if_it_is_a_word(cells['size'])}")
        difficulty = next((level for level in DIFFICULTIES if level == fold(cells["difficulty"])), None)
        if cells["difficulty"] and not difficulty:
            faults.append(f"the difficulty is {', '.join(DIFFICULTIES)} or empty, not {quote(cells['difficulty'])}")
        return Theme(row=number, title=title, words=words[:MAX_THEME_WORDS], size=size, difficulty=difficulty)

    def doubts_about(self, row: Row) -> Iterator[str]:
        """A phrase for each way in which a sound row may not have been read as it was meant."""
        if any(row[len(self._heading) :]):
            yield "took the cells past the last heading as words"
        items = re.split(_LIST_SIGNS, self._cells_by_column(row, [])["words"])
        if len(items) > 1 and (phrases := [item.strip() for item in items if len(item.split()) > 1]):
            yield f"split {quote_some(phrases)} at spaces; to hide a phrase whole, leave them out"

    def _cells_by_column(self, row: Row, faults: list[str]) -> dict[str, str]:
        """Cells past the last heading go on with the words, if those come last and have a cell each."""
        from_last_heading = row[len(self._heading) - 1 :]
        runs_on = self._names[-1] == "words" and all(len(_words_in(cell)) <= 1 for cell in from_last_heading)
        cells = dict.fromkeys(_HEADINGS, "")
        strays = []
        for place, cell in enumerate(row):
            is_headed = place < len(self._heading)
            name = self._names[place if is_headed else -1]
            if name and cell and (is_headed or runs_on):
                cells[name] = f"{cells[name]}, {cell}" if cells[name] else cell
            elif cell and place >= self._first_named and not (is_headed and self._heading[place]):
                strays.append(cell)
        if strays:
            faults.append(f"{quote_some(strays)} is under no heading; put quotes round a cell that has commas in it")
        return cells

    @property
    def _first_named(self) -> int:
        """Columns with no heading may stand before this one, as a spreadsheet's row numbers do."""
        return next(place for place, name in enumerate(self._names) if name)


def _words_in(cell: str) -> list[str]:
    return re.sub(_LIST_SIGNS, " ", cell).split()


def _if_it_is_a_word(cell: str) -> str:
    return "; if it is one of the words, put quotes round them all" if cell.isalpha() else ""
