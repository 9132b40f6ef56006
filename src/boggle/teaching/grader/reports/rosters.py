"""Who is on each row of a course site's gradebook, and which column takes the marks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from boggle.errors import BoggleError, quote, quote_some
from boggle.text.tables import Row

_IDENTIFIER = re.compile(r"(\D+?)\s*(\d+)")  # "Participant 12", in any language
_LOGINS = "sis user id", "sis login id", "id number", "username", "email address"
_CANVAS_ASSIGNMENT = r"(?s)(?!.*(?:Current|Final|Override) (?:Score|Points|Grade))(.*) \((\d+)\)"
_MOODLE_ASSIGNMENT = r"(?is)(?!.* total \()(?:Assignment: )?(.*) \(Real\)"


@dataclass(frozen=True, eq=False)
class Student:
    row: Row
    name: str  # "" if the marking is blind
    id: str | None = None  # the one that the site's download has
    logins: tuple[str, ...] = ()
    alias: str = ""  # what Moodle calls everyone if the marking is blind
    group: str = ""
    why_closed: str = ""  # why the site wants no mark from us

    def __str__(self) -> str:
        return f"{self.name or self.alias} ({self.id})" if self.id else self.name


@dataclass(frozen=True)
class Roster:
    site: Literal["Canvas", "Moodle"]
    students: list[Student]
    column: int
    points: str | None  # possible, as the file has them. Moodle's export of a whole gradebook does not say.


def roster_in(rows: Sequence[Row], wanted: str | None) -> Roster | None:
    """None unless the first row is a gradebook's header. Raises BoggleError if it has no one column to fill."""
    header = [cell.strip().lower() for cell in rows[0]]
    if header[:2] == ["student", "id"] or header[:3] == ["lastname", "firstname", "id"]:
        return _canvas(rows, header, wanted)
    if "first name" in header and {"last name", "surname"} & set(header):
        return _moodle_export(rows, header, wanted)
    return _moodle_worksheet(rows, header, wanted)


def number_in(cell: str) -> float | None:
    """As Canvas reads it, with the last point or comma as the decimal one."""
    match = re.fullmatch(r"([0-9][0-9.,]*?)(?:[.,]([0-9]+))?", "".join(cell.split()))
    return float(f"{re.sub('[.,]', '', match[1])}.{match[2] or 0}") if match else None


def _cell(row: Row, header: Row, *titles: str) -> str:
    """Under the first of these titles that the header has."""
    return next((row[header.index(title)].strip() for title in titles if title in header), "")


def _logins(row: Row, header: Row) -> tuple[str, ...]:
    cells = filter(None, (_cell(row, header, title).lower() for title in _LOGINS))
    return tuple(login for cell in cells for login in (cell, cell.partition("@")[0]))


def _canvas(rows: Sequence[Row], header: Row, wanted: str | None) -> Roster:
    column = _column_of(rows[0], _CANVAS_ASSIGNMENT, wanted)
    points = next((row[column] for row in rows if row[0].strip().lower() == "points possible"), None)
    if points is None:
        raise BoggleError("it has no row of Points Possible; export it from Canvas again")
    students = []
    for row in rows[1:]:
        if user := _cell(row, header, "id").removesuffix(".0"):
            name = ", ".join(cell.strip() for cell in row[: header.index("id")])
            why_closed = {"EX": "excused", "N/A": "Canvas has N/A"}.get(row[column].strip().upper(), "")
            students.append(Student(row, name, user, _logins(row, header), why_closed=why_closed))
    return Roster("Canvas", students, column, points)


def _moodle_export(rows: Sequence[Row], header: Row, wanted: str | None) -> Roster:
    """It has no id that a download has. Its "ID number" is the school's own."""
    students = [
        Student(row, f"{_cell(row, header, 'first name')} {last}", logins=_logins(row, header))
        for row in rows[1:]
        if (last := _cell(row, header, "last name", "surname"))
    ]
    return Roster("Moodle", students, _column_of(rows[0], _MOODLE_ASSIGNMENT, wanted), None)


def _moodle_worksheet(rows: Sequence[Row], header: Row, wanted: str | None) -> Roster | None:
    """Its titles are in the teacher's language, but the order of its columns is fixed."""
    first = header.index("identifier") if "identifier" in header else 0
    people = [(row, match) for row in rows[1:] if (match := _IDENTIFIER.fullmatch(row[first].strip()))]
    if {"identifier", "scale"} <= set(header):
        raise BoggleError("its assignment is graded on a scale, and only points can be filled in")
    if is_english := {"identifier", "grade", "maximum grade"} <= set(header):
        column, maximum = header.index("grade"), header.index("maximum grade")
    elif people and len(people) == len(rows) - 1 and all(header) and len({match[1] for _, match in people}) == 1:
        # The maximum follows the grade, and is the last column that has one number for everyone.
        numbers = [{number_in(row[place]) for row, _ in people} for place in range(len(header) - 2)]
        maximum = max((place for place, own in enumerate(numbers) if len(own) == 1 and None not in own), default=0)
        column = maximum - 1
        if column < 2 or any(row[column].strip() and number_in(row[column]) is None for row, _ in people):
            return None
    else:
        return None
    if wanted and wanted.strip().lower() != header[column]:
        raise BoggleError("a grading worksheet is for one assignment, so it needs no --assignment")
    students = []
    for row, match in people:
        name = _cell(row, header, "full name") if is_english else row[1].strip() * (column > 2)
        group = _cell(row, header, "group") if is_english else row[column - 1].strip()  # or else the status
        why_closed = "Moodle has locked the grade" * (_cell(row, header, "grade can be changed").lower() == "no")
        students.append(Student(row, name, match[2], _logins(row, header), match[1], group, why_closed))
    return Roster("Moodle", students, column, people[0][0][maximum] if people else "")


def _column_of(titles: Row, form: str, wanted: str | None) -> int:
    """The assignment that is named, or else the only one, or else the only one with Boggle in its name."""
    found = {place: match for place, title in enumerate(titles) if (match := re.fullmatch(form, title.strip(), re.I))}
    if not found:
        raise BoggleError("it has no column for an assignment that is graded in points")
    sought = (wanted or "boggle").strip().lower()
    exact = [place for place, match in found.items() if sought in map(str.lower, (match[0], *match.groups()))]
    # Whole words, so that Lab 1 is not Lab 12.
    partly = [
        place for place, match in found.items() if re.search(rf"(?<!\w){re.escape(sought)}(?!\w)", match[1], re.I)
    ]
    places = (exact or partly) if wanted else (partly or list(found))
    if len(places) == 1:
        return places[0]
    choices = quote_some([found[place][0] for place in places or found], most=40)
    if not places:
        raise BoggleError(f"it has no assignment called {quote(wanted or '')}, but has {choices}")
    raise BoggleError(f"the marks could be for {choices}; name one with --assignment")
