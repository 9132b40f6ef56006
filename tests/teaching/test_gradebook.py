"""A filled copy of a course's gradebook, which gives no mark to the wrong student."""

import csv
import io
import json

import pytest

from boggle.errors import BoggleError
from boggle.teaching.grader.intake.submissions import submissions_at
from boggle.teaching.grader.marks import Marks, Score
from boggle.teaching.grader.reports.gradebook import Gradebook
from tests.support import assert_refused, boggle
from tests.teaching.grading import RUN, zipped
from tests.teaching.solvers import PYTHON_MISTAKES, source
from tests.teaching.test_archives import lay_out

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Lab 12 (70),Boggle lab (71),Current Score (2026)
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Example, Zoë",101,007,zexample,"One; Two",4.50,,90.00
"B, Student",102,008,b1@example.org,One,,,
"B, Student",103,009,b2@example.org,One,EX,3.50,
"C, Student",104,010,c,One,1.00,,20.00
"""
WORKSHEET = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)",Notes
"Participant 31","Zoë Example",z@example.org,Submitted,,20.00,Yes,-," two
lines, ""quoted"" "
"Participant 32","Student B",b1@example.org,Submitted,,20.00,Yes,-,
"Participant 33","Student B",b2@example.org,Submitted,3.50,20.00,Yes,-,
"Participant 34","Student C",c@example.org,"No submission",,20.00,No,-,
"""
EXPORT = """\
"First name","Last name","ID number","Email address","Assignment: Lab (Real)","Course total (Real)"
Zoë,Example,32,z@example.org,-,-
Student,B,31,b1@example.org,-,-
Student,B,33,b2@example.org,3.50,3.50
"""
GROUPS = """\
Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (grade)
Participant 1,Student A,Submitted,Team_1,,20,Yes,-
Participant 2,Student B,Submitted,Team 2,,20,Yes,-
Participant 3,Student C,Submitted,Team_1,,20,Yes,-
"""


def marked(name, user=None, marks=75, out_of=100):
    return Marks(name, [], [], [], [], 0, user, scores=[Score("all", "", marks, out_of)])


def rows_of(text, separator=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))


def saved(text, separator):
    """As Excel saves it where the comma is the decimal sign."""
    rows = [[cell.replace(".", ",") if cell[:1].isdigit() else cell for cell in row] for row in rows_of(text)]
    copy = io.StringIO()
    csv.writer(copy, delimiter=separator).writerows(rows)
    return copy.getvalue()


@pytest.fixture
def fill(tmp_path):
    """The cells that differ in the copy, by their row's second cell or else its first, and what the teacher is told."""

    def run(text, *everyone, column=None, above="", encoding="utf-8", separator=",", copy_separator=None):
        original = tmp_path / "grades.csv"
        original.write_bytes(contents := (above + text).encode(encoding))
        told = Gradebook.read(original, column).fill(tmp_path, everyone)
        assert original.read_bytes() == contents
        before = rows_of(text, separator)
        after = rows_of((tmp_path / "gradebook.csv").read_bytes().decode("utf-8-sig"), copy_separator or separator)
        changes = {
            (old[1] if old[1].isdigit() else old[0], title): cell
            for old, new in zip(before, after, strict=True)
            for title, was, cell in zip(before[0], old, new, strict=True)
            if was != cell
        }
        return changes, "\n".join(told)

    return run


def test_canvas_is_filled_by_id_and_scaled(fill, tmp_path):
    everyone = marked("examplezoë", "101"), marked("bstudent (102)", "102", 0), marked("stranger", "999")
    changes, told = fill(CANVAS, *everyone)
    assert changes == {("101", "Boggle lab (71)"): "7.5", ("102", "Boggle lab (71)"): "0"}
    assert told.splitlines() == [
        f"Filled 2 of 4 rows under 'Boggle lab (71)', out of 10, in {tmp_path / 'gradebook.csv'}.",
        "Submissions whose marks are not in it:",
        "  stranger: nobody has the id 999",
        "Students with no submission matched, whose cells are as they were:",
        "  B, Student (103)",
        "  C, Student (104)",
    ]


def test_a_worksheet_is_filled_by_participant(fill):
    everyone = marked("Zoë Example", "31", 2, 3), marked("Student B (33)", "33", 100), marked("Student C", "34")
    changes, told = fill(WORKSHEET, *everyone)
    assert changes == {("Participant 31", "Grade"): "13.33", ("Participant 33", "Grade"): "20"}
    assert ("Student C: Moodle has locked the grade" in told, "Student B (33) had 3.50" in told) == (True, True)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_file_in_another_encoding_is_refused_with_the_remedy(fill, encoding):
    with pytest.raises(BoggleError, match="CSV UTF-8"):
        fill(CANVAS, encoding=encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("above", ["", "sep=;\r\nGrades, autumn\r\n\r\n"])
def test_a_file_as_excel_saves_it(fill, encoding, separator, above):
    form = {"encoding": encoding, "separator": separator, "above": above}
    canvas = fill(saved(CANVAS, separator), marked("Zoe_Example.zip"), **form, copy_separator=separator.strip() or ",")
    assert canvas[0] == {("101", "Boggle lab (71)"): "7,5"}
    changes, told = fill(saved(WORKSHEET, separator), marked("Zoë Example", "31", 1, 8), **form)
    assert changes == {("Participant 31", "Grade"): "2.5"}  # Moodle in English would cut 2,5 to 2
    assert ("set the separator" in told) == (separator != ",")


@pytest.mark.parametrize(
    ("gradebook", "everyone", "cause"),
    [
        (CANVAS, [marked("Student B")], "2 students have that name"),
        (CANVAS, [marked("Student C", "101")], "the id 101 is that of Example, Zoë"),
        (CANVAS, [marked("cstudent", "101")], "the id 101 is that of Example, Zoë"),
        (CANVAS, [marked("cstudent", "555")], "nobody has the id 555"),
        (CANVAS, [marked("101")], "nobody has that name"),
        (CANVAS, [marked("anon_Ab3xZ", "anon_Ab3xZ")], "does not say whose"),
        (CANVAS, [marked("a.zip/cstudent", "104"), marked("b.zip/cstudent", "104", 9)], "2 submissions match C"),
        (CANVAS, [marked("cstudent", "104", 0, 0)], "it has no mark"),
        (CANVAS.replace("1.00,,", "1.00,EX,"), [marked("cstudent", "104")], "excused"),
        (CANVAS.replace("1.00,,", "1.00,N/A,"), [marked("cstudent", "104")], "N/A"),
        (WORKSHEET, [marked("Team 9", "31")], "the id 31 is that of Zoë Example"),
        (WORKSHEET, [marked("team9", "31")], "the id 31 is that of Zoë Example"),
        (WORKSHEET, [marked("Zoë Example", "77")], "nobody has the id 77"),
        (EXPORT, [marked("Student B", "31")], "2 students have that name"),
        (EXPORT, [marked("Participant (32)", "32")], "nobody has that name"),
        (EXPORT, [marked("Zoë Example (1)", "1"), marked("Zoë Example (2)", "2")], "2 submissions match"),
        (GROUPS.replace("Team 2", "Team-1"), [marked("Team 1", "2")], "several groups"),
    ],
    ids=lambda value: value[:9] if isinstance(value, str) else "",
)
def test_a_mark_that_may_be_anothers_is_left_out(fill, gradebook, everyone, cause):
    changes, told = fill(gradebook, *everyone)
    assert changes == {}
    assert cause in told


def test_work_with_no_id_is_matched_by_its_login_or_whole_name(fill):
    changes, _ = fill(CANVAS, marked("zexample.tar.gz"), marked("B2"), marked("student-c"), marked("student"))
    assert [user for user, _ in changes] == ["101", "103", "104"]


def test_moodles_export_is_matched_by_name_and_never_by_its_id_number(fill):
    changes, told = fill(EXPORT, marked("Example, Zoë", "31"))
    assert (changes, "not scaled" in told) == ({("Zoë", "Assignment: Lab (Real)"): "75"}, True)


def test_a_groups_mark_goes_to_its_members_on_moodle(fill):
    assert fill(GROUPS, marked("Team 1", "2"))[0] == {
        ("Participant 1", "Grade"): "15",
        ("Participant 3", "Grade"): "15",
    }
    assert fill(GROUPS, marked("Team 2-Student B", "2"))[0] == {("Participant 2", "Grade"): "15"}  # before Moodle 4.1


def test_a_groups_mark_goes_to_the_member_whom_canvas_names(fill):
    changes, told = fill(CANVAS, marked("team1", "104"))
    assert (changes, "team1 to C, Student (104)" in told) == ({("104", "Boggle lab (71)"): "7.5"}, True)


def test_blind_marking_on_moodle(fill):
    worksheet = "Identifier,Status,Grade,Maximum Grade\nParticipant 7,Submitted,,20\nParticipant 8,Submitted,,20\n"
    assert fill(worksheet, marked("Participant (8)", "8"), marked("Team", "7"))[0] == {("Participant 8", "Grade"): "15"}


def test_a_worksheet_whose_columns_were_moved(fill):
    worksheet = "Full name,Identifier,Maximum grade,Grade\nStudent A,Participant 7,20,\n"
    assert fill(worksheet, marked("Student A", "7"))[0] == {("Student A", "Grade"): "15"}


def test_ids_that_a_spreadsheet_wrote_as_decimals(fill):
    assert list(fill(CANVAS.replace("104", "104.0"), marked("cstudent", "104"))[0].values()) == ["7.5"]


def test_a_worksheet_in_another_language(fill):
    worksheet = """\
ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Bewertung)
Teilnehmer/in31,Zoë Example,Abgegeben,"20,00","20,00",Ja,-
Teilnehmer/in32,Student B,Abgegeben,"20,00","20,00",Ja,-
"""
    assert fill(worksheet, marked("Zoë Example", "31"))[0] == {("Teilnehmer/in31", "Bewertung"): "15"}


def test_canvas_with_the_names_in_two_columns(fill):
    export = 'LastName,FirstName,ID,Section,Lab (7)\n    Points Possible,,,,"1,000.00"\nExample,Zoë,101,One,\n'
    assert fill(export, marked("examplezoë", "101"))[0] == {("Example", "Lab (7)"): "750"}


@pytest.mark.parametrize("column", ["lab 12", "Lab 12 (70)", "70", "12"])
def test_a_column_is_chosen_by_its_name_or_number(fill, column):
    assert fill(CANVAS, marked("cstudent", "104"), column=column)[0] == {("104", "Lab 12 (70)"): "3.75"}


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        (CANVAS.replace("Boggle lab", "Lab 13"), None, r"'Lab 12 \(70\)', 'Lab 13 \(71\)'; name one with --assignment"),
        (CANVAS.replace("Lab 12", "Boggle"), None, "name one with --assignment"),
        (CANVAS, "lab", "name one with --assignment"),
        (CANVAS, "Lab 1", "no assignment called 'Lab 1'"),
        (CANVAS, "Current Score", "no assignment called"),
        (CANVAS.replace("10.00", "0.00"), None, "no points possible"),
        (CANVAS.replace("    Points Possible", ""), None, "no row of Points Possible"),
        (CANVAS.replace("103", "102"), None, "2 rows have the id '102'"),
        (CANVAS.replace('"C, Student"', "C, Student"), None, "more cells than the header"),
        (CANVAS.replace('"C, Student"', '"C, Student'), None, "quotes on line 7"),
        (CANVAS.partition('"Example')[0], None, "no students"),
        (WORKSHEET.replace("Maximum Grade", "Scale"), None, "on a scale"),
        (WORKSHEET, "Lab", "needs no --assignment"),
        (EXPORT.replace("Real", "Percentage"), None, "no column for an assignment"),
        ("name,mark\nStudent 1,5\n", None, "not a Canvas gradebook export"),
        ("", None, "not a Canvas gradebook export"),
        ("PK\3\4\0", None, "not a Canvas gradebook export"),
        (None, None, "cannot be read"),
    ],
    ids=lambda value: str(value)[:9].replace("\0", ""),
)
def test_a_bad_or_ambiguous_file_is_refused_at_once(tmp_path, text, column, cause):
    if text is not None:
        (tmp_path / "grades.csv").write_text(text, encoding="utf-8")
    with pytest.raises(BoggleError, match=rf"cannot fill .*grades\.csv: .*{cause}"):
        Gradebook.read(tmp_path / "grades.csv", column)


def test_the_copy_is_never_written_over_the_original(tmp_path):
    original = lay_out(tmp_path, {"gradebook.csv": CANVAS.encode()}) / "gradebook.csv"
    Gradebook.read(original, None).fill(tmp_path, [marked("cstudent", "104")])
    assert original.read_bytes() == CANVAS.encode()
    assert "1.00,7.5,20.00" in (tmp_path / "gradebook-filled.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("gradebook", "files"),
    [
        (CANVAS, ["examplezoë_LATE_101_901_a.py", "bstudent_102_902_a.py", "bstudent_103_903_a.py"]),
        (
            WORKSHEET,
            [f"{who}_assignsubmission_file/a.py" for who in ("Zoë Example_31", "Student B_32", "Student B_33")],
        ),
    ],
    ids=["Canvas", "Moodle"],
)
def test_a_downloads_names_and_ids_match_its_gradebook(fill, tmp_path, gradebook, files):
    submissions = submissions_at([lay_out(tmp_path / "download", dict.fromkeys(files, b"x"))])
    changes, told = fill(gradebook, *(marked(each.name, each.id) for each in submissions))
    assert (len(changes), "not in it" in told, "id alone" in told) == (3, False, False)


def test_a_download_goes_in_and_a_gradebook_comes_out(cases, tmp_path, write):
    right, wrong = source("solver.py"), source("solver.py", *PYTHON_MISTAKES["qu-as-q"][0])
    files = {"examplezoë_LATE_101_9001_main.py": wrong, "bstudent_102_9002_main.py": right, "d_999_9003_a.py": right}
    download, book = zipped(tmp_path / "submissions.zip", files), write(CANVAS, "grades.csv")
    arguments = "grade", download, "--cases", cases, "--run", RUN, "--gradebook", book, "--json"
    assert_refused(boggle(*arguments), "needs --out")
    for _ in "first", "resumed":
        result = boggle(*arguments, "--out", tmp_path / "out")
        everyone = {each["id"]: (each["marks"], each["late"]) for each in json.loads(result.stdout)["submissions"]}
        assert everyone == {"101": (90, True), "102": (100, False), "999": (100, False)}
        filled = rows_of((tmp_path / "out/gradebook.csv").read_text(encoding="utf-8-sig"))
        assert [row[6] and float(row[6]) for row in filled[3:]] == [9, 10, 3.5, ""]
        assert ["999" in result.stderr, "C, Student" in result.stderr] == [True, True]


def test_no_mark_of_an_earlier_run_is_left_to_be_taken_for_this_ones(grade, tmp_path, write):
    first, second = (write(source("solver.py"), name) for name in ("zexample.py", "c.py"))
    out = tmp_path / "out"
    grade("--run", RUN, first, "--out", out, "--gradebook", write(CANVAS, "grades.csv"))
    (out / "feedback/mine.html").write_text("The teacher's own")
    grade("--run", RUN, second, write("", "d.py"), "--out", out)
    left = {file.relative_to(out).as_posix() for file in out.glob("[!.]*/*.html")} | {
        file.name for file in out.glob("*.*")
    }
    assert left.issuperset({"feedback/mine.html", "feedback/c.py.html"})
    assert left.isdisjoint({"gradebook.csv", "results.json", "feedback/zexample.py.html"})
