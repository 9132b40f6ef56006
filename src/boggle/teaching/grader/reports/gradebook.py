"""Fills a copy of a course's gradebook. Where it is not sure whose a mark is, it leaves the cell and says so."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from boggle.errors import BoggleError, quote
from boggle.teaching.grader.marks import Marks
from boggle.teaching.grader.reports.rosters import Roster, Student, number_in, roster_in
from boggle.text.display import plural, printable
from boggle.text.files import file_name, write_text
from boggle.text.tables import Row

MAX_BYTES = 50 * 2**20
_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab"}
_MOST_TITLE_ROWS = 10


@dataclass(frozen=True)
class Gradebook:
    path: Path
    rows: list[Row]  # from the header down, as the sites' imports want them
    separator: str
    has_bom: bool
    roster: Roster

    @classmethod
    def read(cls, path: Path, column: str | None = None) -> "Gradebook":
        """Raises BoggleError unless it is a gradebook with one plain place for the marks."""
        try:
            text = _text_of(path)
            rows, separator, roster = _table_in(text.removeprefix("\ufeff"), column)
            _check(roster, rows[0])
        except BoggleError as error:
            raise BoggleError(f"cannot fill {file_name(path)}: {error}") from None
        return cls(path, rows, separator, text.startswith("\ufeff"), roster)

    def fill(self, folder: Path, everyone: Sequence[Marks]) -> list[str]:
        """Write the copy into the folder, and give the lines to tell the teacher."""
        roster = self.roster
        points = number_in(roster.points or "") or max((marks.out_of for marks in everyone), default=0)
        matching = _Matching(roster)
        cells = {id(student.row): self._cell(share * points) for student, share in matching.shares(everyone).items()}
        replaced = [
            f"{student} had {old}"
            for student in roster.students
            if id(student.row) in cells
            and (old := student.row[roster.column].strip()) not in ("", "-")
            and number_in(old) != number_in(cells[id(student.row)])
        ]
        copy = self._write(folder, cells)
        lines = [
            f"Filled {len(cells):,} of {plural(len(roster.students), 'row')} under "
            f"{quote(self.rows[0][roster.column].strip())}, out of {points:g}, in {file_name(copy)}."
        ]
        if roster.points is None:
            lines.append(
                "This export has no ids and no maximum grade, so the marks were matched by name and not scaled. "
                "The assignment's grading worksheet has both."
            )
        if roster.site == "Moodle" and self.separator != ",":
            lines.append(f"When you upload it to Moodle, set the separator to {_SEPARATORS[self.separator]}.")
        lists = {
            "Submissions whose marks are not in it": matching.left_out,
            "Students with no submission matched, whose cells are as they were": matching.absent,
            "Matched by id alone, as a group is to one of its members": matching.by_id_alone,
            "Earlier marks that were replaced": replaced,
        }
        for title, entries in lists.items():
            lines += [f"{title}:", *(f"  {printable(entry)}" for entry in entries)] if entries else []
        return lines

    def _cell(self, mark: float) -> str:
        text = f"{mark:.2f}".rstrip("0").rstrip(".")
        # Moodle reads a point in every language, but in English it would take 7,5 for 7. Canvas reads either.
        numbers = [self.roster.points or "", *(cell for student in self.roster.students[:20] for cell in student.row)]
        has_commas = self.roster.site == "Canvas" and any(re.fullmatch(r"\d+,\d\d?", cell) for cell in numbers)
        return text.replace(".", ",") if has_commas else text

    def _write(self, folder: Path, cells: dict[int, str]) -> Path:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self.separator)
        column = self.roster.column
        writer.writerows([*row[:column], cells.get(id(row), row[column]), *row[column + 1 :]] for row in self.rows)
        copy = folder / "gradebook.csv"
        if copy.exists() and self.path.exists() and copy.samefile(self.path):
            copy = folder / "gradebook-filled.csv"
        write_text(copy, "\ufeff" * self.has_bom + text.getvalue())
        return copy


def _text_of(path: Path) -> str:
    try:
        with open(path, "rb") as file:
            contents = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BoggleError(f"it cannot be read: {error.strerror}") from None
    if len(contents) > MAX_BYTES:
        raise BoggleError(f"it is too large: the limit is {MAX_BYTES >> 20} MB")
    try:
        return contents.decode()  # as it is, since the copy keeps its mark and the line ends in its cells
    except UnicodeError:
        raise BoggleError('it is not a CSV file in UTF-8; save it as that, which Excel calls "CSV UTF-8"') from None


def _table_in(text: str, column: str | None) -> tuple[list[Row], str, Roster]:
    """The separator is the one that gives a header. `read_rows` would trim the cells, which must stay as they are."""
    csv.field_size_limit(MAX_BYTES)  # A worksheet holds each student's online text.
    for separator in _SEPARATORS:
        rows, damage = _rows_in(text, separator)
        for top in range(min(len(rows), _MOST_TITLE_ROWS)):
            width = len(rows[top])
            table = [row + [""] * (width - len(row)) for row in rows[top:]]
            if not (roster := roster_in(table, column)):
                continue
            # Either would put a mark in the wrong cell.
            if damage:
                raise BoggleError(damage)
            if long := next((row for row in table if any(row[width:])), None):
                raise BoggleError(f"the row of {quote(long[0])} has more cells than the header")
            return table, "," if roster.site == "Canvas" and separator == "\t" else separator, roster
    raise BoggleError(
        "it is not a Canvas gradebook export, which starts with Student and ID, a Moodle grading worksheet, "
        "or a Moodle gradebook export in English"
    )


def _rows_in(text: str, separator: str) -> tuple[list[Row], str | None]:
    """The rows that are not blank, and what kept the rest from being read."""
    rows = []
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
    end = 0
    try:
        for row in reader:
            end = reader.line_num
            rows += [row] if "".join(row).strip() else []
    except csv.Error:
        return rows, f"the quotes on line {end + 1} do not pair up"
    return rows, None


def _check(roster: Roster, header: Row) -> None:
    if not roster.students:
        raise BoggleError("it has no students")
    if roster.points is not None and not number_in(roster.points):
        raise BoggleError(f"{quote(header[roster.column])} has no points possible; set them, and export it again")
    for user, count in Counter(student.id for student in roster.students if student.id).items():
        if count > 1:
            raise BoggleError(f"{count} rows have the id {quote(user)}; export it again")


@dataclass
class _Matching:
    roster: Roster
    left_out: list[str] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)
    by_id_alone: list[str] = field(default_factory=list)

    def shares(self, everyone: Sequence[Marks]) -> dict[Student, float]:
        """The share of the points that each student earned, where that is sure."""
        claims: dict[Student, list[Marks]] = {}
        for marks in everyone:
            try:
                for student in self._students_of(marks):
                    claims.setdefault(student, []).append(marks)
            except LookupError as why:
                self.left_out.append(f"{marks.name}: {why}")
        self.absent += [str(student) for student in self.roster.students if student not in claims]
        shares = {}
        for student, own in claims.items():
            if len(own) > 1:
                self.left_out += [f"{marks.name}: {len(own)} submissions match {student}" for marks in own]
            elif own[0].is_for_another_assignment:
                self.left_out.append(f"{own[0].name}: it is for another assignment than most of the class's")
            elif student.why_closed or not own[0].out_of:
                self.left_out.append(f"{own[0].name}: {student.why_closed or 'it has no mark'}, for {student}")
            else:
                shares[student] = own[0].marks / own[0].out_of
        return shares

    def _students_of(self, marks: Marks) -> list[Student]:
        """One student, or a group's members. Raises LookupError, which says why there is none."""
        students = self.roster.students
        name = marks.name.rpartition("/")[2].removesuffix(f" ({marks.id})")  # less what told it from another
        # The id of a group on Moodle is from another series than its members', so it may equal a stranger's.
        if members := [student for student in students if student.group and _key(student.group) == _key(name)]:
            if len({student.group for student in members}) > 1:
                raise LookupError("several groups have that name")
            return members
        if marks.id and students[0].id:
            return [self._student_with_id(marks.id, name)]
        names = {name} if marks.id else {name, re.sub(r"(?i)(\.tar)?\.\w+$", "", name)}
        keys, logins = set(map(_key, names)) - {""}, set() if marks.id else set(map(str.lower, names))
        found = [each for each in students if keys & _spellings(each.name) or logins.intersection(each.logins)]
        if len(found) != 1:
            raise LookupError(f"{len(found)} students have that name" if found else "nobody has that name")
        return found

    def _student_with_id(self, user: str, name: str) -> Student:
        """The name must bear the id out, since a download from elsewhere has ids of its own."""
        students = self.roster.students
        if not (student := next((each for each in students if each.id == user), None)):
            is_anonymous = user.startswith("anon_")
            raise LookupError("Canvas does not say whose it is" if is_anonymous else f"nobody has the id {user}")
        is_named = student.name and all(word in _key(name) for word in _words(student.name))
        if is_named or (student.alias and _key(name) == _key(student.alias)):
            return student
        # Canvas files a group's work under the group's name and one member's id. It writes a name as one small word.
        could_be_canvas = self.roster.site == "Canvas" and name == "".join(name.lower().split())
        if could_be_canvas and not any(_key(name) in _spellings(each.name) for each in students):
            self.by_id_alone.append(f"{name} to {student}")
            return student
        raise LookupError(f"the id {user} is that of {student}")


@cache
def _words(name: str) -> tuple[str, ...]:
    """Without case, accents or punctuation, which the sites and file systems each treat in their own way."""
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    return tuple(re.findall(r"[^\W_]+", plain))


def _key(name: str) -> str:
    return "".join(_words(name))


@cache
def _spellings(name: str) -> frozenset[str]:
    """Its keys, whether the family name comes first or last."""
    words = _words(name)
    return frozenset("".join(words[start:] + words[:start]) for start in range(len(words)))
