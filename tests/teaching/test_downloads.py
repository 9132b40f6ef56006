"""A course site's download, or a folder of students, is a class. One student's project is not."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import mkdtemp

import pytest

from boggle.errors import BoggleError
from boggle.teaching.grader.intake.archives import MAX_BYTES, MAX_FILES
from boggle.teaching.grader.intake.submissions import UnrunnableError, submissions_at
from tests.support import boggle
from tests.teaching.grading import RUN, needs_java, verdicts
from tests.teaching.solvers import PYTHON_MISTAKES, source
from tests.teaching.test_archives import claiming, contents_of, lay_out, tar_of, under, zip_of

CANVAS = {
    "examplezoë_101_9001_main.py": b"1",
    "examplezoë_101_9002_word_trie-1.py": b"2",
    "examplezoë_101_9003_01_2_notes.txt": b"3",
    "student_a_LATE_102_9004_hw-2.zip": zip_of({"hw/main.py": b"4"}),
    "studentb_103_9005_main.py": b"5",
    "studentb_104_9006_main-3f2b8c1e-0a4d-4e6f-9b7a-5c1d2e3f4a5b.py": b"6",
    "studentc_105_text.html": b"text",
    "studentd_LATE_106_link.html": b"link",
    "team_1_107_9007_hw-1.tar.gz": tar_of({"main.py": b"7"}),
    "__MACOSX/._studentb_103_9005_main.py": b"junk",
    "._studentb_103_9005_main.py": b"junk",
    "grades.csv": b"the teacher's",
}
CANVAS_CLASS = {
    ("examplezoë", "101"): {"main.py": b"1", "word_trie.py": b"2", "01_2_notes.txt": b"3"},
    ("student_a", "102"): {"main.py": b"4"},
    ("studentb (103)", "103"): {"main.py": b"5"},
    ("studentb (104)", "104"): {"main.py": b"6"},
    ("team_1", "107"): {"main.py": b"7"},
}
MOODLE_CLASS = {
    ("Example, Zoë", "31"): {"main.py": b"1", "word_trie-1.py": b"2"},
    ("Student A", "32"): {"main.py": b"3"},
    ("Default group", None): {"main.py": b"4"},
}


def moodle(joint):
    return {
        f"Example, Zoë_31_assignsubmission_file{joint}main.py": b"1",
        f"Example, Zoë_31_assignsubmission_file{joint}word_trie-1.py": b"2",
        f"Example, Zoë_31_assignsubmission_onlinetext{joint}onlinetext.html": b"text",
        f"Student A_32_assignsubmission_file{joint}hw.zip": zip_of({"hw/main.py": b"3"}),
        f"Student B_33_assignsubmission_onlinetext{joint}onlinetext.html": b"text",
        f"Default group_assignsubmission_file{joint}main.py": b"4",
        f"__MACOSX/Student A_32_assignsubmission_file{joint}._hw.zip": b"junk",
    }


DOWNLOADS = {
    "Canvas": (CANVAS, CANVAS_CLASS),
    "Moodle with folders": (moodle("/"), MOODLE_CLASS),
    "Moodle 3 with folders": (moodle("_/"), MOODLE_CLASS),
    "Moodle without folders": (moodle("_"), MOODLE_CLASS),
}
PACKINGS = {
    "zip": lambda files: {"all.zip": zip_of(files)},
    "unzipped": lambda files: under("all", files),
    "the shell's *": lambda files: files,
    "zipped again": lambda files: {"all.zip": zip_of(under("submissions", files))},
    "zip in a folder": lambda files: {"desk/all.zip": zip_of(files), "desk/grades.csv": b"x"},
    "tar": lambda files: {"all.tgz": tar_of(files)},
}


@pytest.fixture
def given(tmp_path):
    """The submissions that `given/*` holds."""
    return lambda files, **options: submissions_at(sorted(lay_out(tmp_path / "given", files).iterdir()), **options)


@pytest.fixture
def unpacked(tmp_path):
    def unpack(submissions):
        return {(each.name, each.id): contents_of(each, Path(mkdtemp(dir=tmp_path))) for each in submissions}

    return unpack


def names(submissions):
    return [each.name for each in submissions]


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("site", DOWNLOADS)
def test_a_download_is_parted_by_student(given, unpacked, site, packing):
    files, expected = DOWNLOADS[site]
    assert unpacked(given(PACKINGS[packing](files))) == expected


def test_the_teacher_hears_of_late_work_and_of_online_text(given, caplog):
    assert [each.name for each in given(CANVAS) if each.is_late] == ["student_a"]
    assert "only online text or a link: studentc, studentd" in caplog.text


def test_a_download_of_only_online_text_is_refused(given):
    with pytest.raises(BoggleError, match="nobody handed in a file"):
        given({"all.zip": zip_of({"studenta_1_text.html": b"x", "studentb_2_text.html": b"x"})})


def test_anonymous_marking(given, unpacked):
    submissions = given({"anon_Ab3xZ_901_a.py": b"1", "LATE_anon_12345_902_a.py": b"2", "anon_Ab3xZ_903_b.py": b"3"})
    assert unpacked(submissions) == {
        ("anon_Ab3xZ", "anon_Ab3xZ"): {"a.py": b"1", "b.py": b"3"},
        ("anon_12345", "anon_12345"): {"a.py": b"2"},
    }


def test_moodles_blind_marking_and_a_students_own_folders(given, unpacked):
    files = {"Participant_7_assignsubmission_file/a/x.py": b"1", "Participant_7_assignsubmission_file/y.py": b"2"}
    assert unpacked(given(files | {"Participant_8_assignsubmission_file/y.py": b"3"})) == {
        ("Participant (7)", "7"): {"a/x.py": b"1", "y.py": b"2"},
        ("Participant (8)", "8"): {"y.py": b"3"},
    }


@pytest.mark.parametrize(
    ("uploaded", "expected"),
    [
        ({"part-1.py": b"1", "part-2.py": b"2"}, None),
        ({"main.cpp": b'#include "utf-8.h"', "utf-8.h": b"2"}, None),
        ({"main.py": b"1", "board.txt": b"2", "board-2.txt": b"3"}, None),
        ({"Board.java": b"old", "Board-1.java": b"new"}, {"Board.java": b"new"}),
        ({"Board.java.txt": b"old", "Board.java-1.txt": b"new"}, {"Board.java.txt": b"new"}),
        ({"Board.txt": b"class Board {}", "Board-1.txt": b"class Board { }"}, {"Board.txt": b"class Board { }"}),
        ({"main.py": b"1", "Board.txt": b"cats", "Board-2.txt": b"dogs"}, None),
        ({"Board.txt": b"class Board {}", "Board-1.txt": b"My class Board needs Java 17."}, None),
        ({"main-1.py": b"1", "words-5-1.txt": b"2"}, {"main.py": b"1", "words-5.txt": b"2"}),
    ],
)
def test_only_canvas_own_numbers_are_taken_off(given, unpacked, uploaded, expected):
    files = {f"studenta_1_{998 + place}_{name}": data for place, (name, data) in enumerate(uploaded.items(), 1)}
    assert unpacked(given(files)) == {("studenta", "1"): expected or uploaded}


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_a_zip_that_does_not_say_how_its_names_are_written(given, encoding):
    name = "Zoë Example".encode(encoding)
    archive = zip_of({"X" * len(name) + "_1_assignsubmission_file/a.py": b"1"}).replace(b"X" * len(name), name)
    assert names(given({"all.zip": archive})) == ["Zoë Example"]


def test_a_damaged_or_huge_submission_costs_that_student_only(given, tmp_path):
    files = {f"Many_1_assignsubmission_file/{number}.py": b"x" for number in range(MAX_FILES + 1)} | {
        "Damaged_2_assignsubmission_file/hw.zip": b"no zip",
        "Fine_3_assignsubmission_file/a.py": b"1",
        "Huge_4_assignsubmission_file/a.py": b"1",
    }
    damaged, fine, huge, many = given({"all.zip": claiming(MAX_BYTES + 1, zip_of(files))})
    for submission, cause in (damaged, "not a zip"), (huge, "too large"), (many, "too large"):
        with pytest.raises(UnrunnableError, match=cause):
            submission.unpack(tmp_path / "copy")
    assert contents_of(fine, tmp_path / "copy") == {"a.py": b"1"}


@pytest.mark.parametrize("packing", ["zip", "tar"])
def test_students_can_be_unpacked_at_once(given, tmp_path, packing):
    work = {f"student{n}": bytes([n]) * 300_000 for n in range(1, 30)}
    everyone = given(PACKINGS[packing]({f"{name}_{data[0]}_{data[0]}_a.py": data for name, data in work.items()}))
    with ThreadPoolExecutor(8) as pool:
        copies = dict(pool.map(lambda each: (each.name, contents_of(each, tmp_path / each.name)["a.py"]), everyone))
    assert copies == work


def test_a_digest_is_of_one_students_files(given):
    before, after = (
        {each.name: each.digest() for each in given({"all.zip": zip_of(files)})}
        for files in (CANVAS, CANVAS | {"examplezoë_101_9001_main.py": b"9"})
    )
    assert [name for name in before if before[name] != after[name]] == ["examplezoë"]


def test_every_file_of_a_student_is_among_its_paths(given):
    assert [path.name for path in given(CANVAS)[0].paths] == list(CANVAS)[:3]


def test_two_downloads_that_have_one_student(given):
    files = {"studenta_1_901_a.py": b"1"}
    everyone = given({"first.zip": zip_of(files | {"studentb_2_902_a.py": b"2"}), "second.zip": zip_of(files)})
    assert names(everyone) == ["first.zip/studenta", "studentb", "second.zip/studenta"]


def test_a_students_zip_that_the_teacher_has_opened_in_place(given, unpacked):
    files = {"studenta_1_901_hw.zip": b"z", "studenta_1_901_hw/a.py": b"1", "studentb_2_902_a.py": b"2"}
    assert unpacked(given(under("all", files)))["studenta", "1"] == {"hw.zip": b"z", "hw/a.py": b"1"}


def folders(*names, file="BogglePlayer.java", text=b"x"):
    return {f"{name}/{file}": text for name in names}


CLASSES = {
    "folders": folders("student-a", "student-b") | {"notes.txt": b"x"},
    "numbered": folders("student1", "student10", "student2"),
    "zips and folders": {"student-a.zip": zip_of({"a.py": b"x"}), "student-b.tgz": b"x", "student-c/c.py": b"x"},
    "one who differs": folders("student-a", "student-b/src", "student-c") | {"student-d/report.pdf": b"x"},
    "saved as text": folders("student-a", "student-b", file="BogglePlayer.txt", text=b"class BogglePlayer {}"),
    "saved three ways": folders("student-a", file="lab.py.TXT")
    | folders("student-b", file="lab.py (1).txt")
    | folders("student-c", file="LAB.PY"),
    "clones": folders("final-lab-a", "final-lab-b", file=".git/HEAD") | {"final-lab-a/a.py": b"x"},
}
PROJECTS = {
    "source and tests": folders("src", "test", "old"),
    "packages": {"model/Board.java": b"x", "view/Window.java": b"x", "solver/Trie.java": b"x"},
    "Python packages": folders("game", "words", file="__init__.py"),
    "a program and its parts": folders("game", "words", file="util.py") | {"main.py": b"x"},
    "a program and three parts": folders("game", "words", "view", file="util.py") | {"main.py": b"x"},
    "copies": folders("boggle", "boggle (1)", "boggle2"),
    "versions": folders("boggle-v1", "boggle-v2", "boggle-final"),
    "parts": folders("Part 1", "Part 2"),
    "a clone and its copy": folders("boggle", "boggle copy", file=".git/HEAD") | folders("boggle", "boggle copy"),
    "packages with notes": folders("model", "view", file="Notes.txt", text=b"The class Notes // class Notes {"),
    "a hard copy": folders("boggle") | folders("printouts", file="BogglePlayer.java.txt"),
    "zipped parts": {"src.zip": b"x", "tests.zip": b"x"},
    "numbered data": {"main.py": b"x", "board_4_400_a.txt": b"x", "board_5_500_b.txt": b"x"},
    "numbered code": {"lab_1_2_final.py": b"x"},
}


@pytest.mark.parametrize("packing", ["zip", "unzipped", "zipped again", "tar"])
@pytest.mark.parametrize("kind", CLASSES)
def test_a_folder_for_each_student_is_a_class(given, caplog, kind, packing):
    expected = sorted({name.partition("/")[0] for name in CLASSES[kind]} - {"notes.txt"})
    assert names(given(PACKINGS[packing](CLASSES[kind]))) == expected
    assert f"for a class, with {len(expected)} submissions" in caplog.text


@pytest.mark.parametrize("kind", PROJECTS)
def test_one_project_stays_whole(given, kind):
    assert names(given(under("student-a", PROJECTS[kind]))) == ["student-a"]


def test_an_archive_is_opened_although_a_draft_that_was_saved_as_text_lies_beside_it(given, unpacked):
    files = {"hw.zip": zip_of({"main.py": b"1"}), "main.py.txt": b"draft"}
    assert unpacked(given(under("student-a", files))) == {
        ("student-a", None): {"main.py": b"1", "main.py.txt": b"draft"}
    }


@pytest.mark.parametrize("loose", [{"roster.txt": b"The class roster"}, {"BogglePlayer.java.txt": b"the starter"}])
@pytest.mark.parametrize(
    "students",
    [folders("amy", "ben"), under("all", folders("amy", "ben")), {"amy_1_901_a.py": b"1", "ben_2_902_a.py": b"2"}],
)
def test_a_teachers_text_file_beside_a_class_changes_nothing(given, students, loose):
    assert names(given(under("hw", students | loose))) == ["amy", "ben"]


def test_the_starter_beside_a_class_does_not_make_it_one_project(given):
    files = folders("amy", "ben", "cat") | {"BogglePlayer.java": b"the starter"}
    assert names(given(under("hw", files))) == ["BogglePlayer.java", "amy", "ben", "cat"]


def test_among_other_submissions_only_clones_are_parted(given):
    clones = folders("lab-x", "lab-y", "lab-z", file=".git/HEAD")
    everyone = given(under("section", clones) | under("student-a", folders("one", "two", "three")))
    assert names(everyone) == ["lab-x", "lab-y", "lab-z", "student-a"]


def test_files_that_only_look_like_canvas_keep_their_names(given):
    files = dict.fromkeys(["hw_1_200_a.py", "hw_1_200_b.py"], b"x")
    assert [(each.name, each.id) for each in given(files)] == [(name, None) for name in files]


def test_one_file_of_a_download_keeps_its_name(given, unpacked):
    assert unpacked(given({"studenta_1_901_a.py": b"1"})) == {("studenta_1_901_a.py", "1"): {"a.py": b"1"}}


def test_the_teachers_own_folders_are_nobodys(given, tmp_path):
    files = under("all", folders("student-a", "student-b") | {"marks/marks.csv": b"x"})
    assert names(given(files, ours=[tmp_path / "given/all/marks"])) == ["student-a", "student-b"]


def test_a_star_that_the_shell_left_is_expanded(tmp_path):
    room = lay_out(tmp_path / "class [a]", {"b.py": b"x", "a.py": b"x", ".hidden.py": b"x", "c.txt": b"x"})
    assert names(submissions_at([room / "*.py"])) == ["a.py", "b.py"]
    with pytest.raises(BoggleError, match=r"no submission at .*\*\.java"):
        submissions_at([room / "*.java"])


def test_names_that_are_not_text_stay_distinct(given):
    assert len(set(names(given(dict.fromkeys(["\udcfe.py", "\udcff.py"], b"x"))))) == 2


def test_a_download_is_marked_and_resumed(grade, cases, tmp_path):
    files = {
        "studenta_1_901_main-1.py": b"import runpy; runpy.run_module('solver', run_name='__main__')",
        "studenta_1_902_solver-1.py": source("solver.py").encode(),
        "studentb_2_903_s.py": source("solver.py", *PYTHON_MISTAKES["qu-as-q"][0]).encode(),
        "studentc_3_904_hw.zip": b"no zip",
        "studentd_4_text.html": b"text",
    }
    arguments = "--run", RUN, lay_out(tmp_path, {"all.zip": zip_of(files)}) / "all.zip", "--out", tmp_path / "marks"
    assert verdicts(grade(*arguments)) == {
        "studenta": (3, []),
        "studentb": (2, ["qu-as-q"]),
        "studentc": (0, ["crash"]),
    }
    again = boggle("grade", "--cases", cases, *arguments).stderr
    assert ("unchanged submissions" in again, "online text or a link: studentd" in again) == (True, True)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_an_include_finds_its_file(grade, tmp_path):
    files = {"studenta_1_901_main.cpp": b'#include "s.h"', "studenta_1_902_s-1.h": source("solver.cpp").encode()}
    marks = grade("--build", "g++ *.cpp -o solver", "--run", "./solver {board} {words}", lay_out(tmp_path / "a", files))
    assert verdicts(marks) == {"studenta": (3, [])}


@pytest.mark.slow
@needs_java
def test_a_java_class_finds_its_helper(grade, tmp_path):
    solver = source("BoggleSolver.java", '"QU"', "Faces.QU")
    files = {
        "studenta_1_901_BoggleSolver-1.java": solver.encode(),
        "studenta_1_902_Faces-2.java": b'public class Faces { static final String QU = "QU"; }',
    }
    (marks,) = grade(*lay_out(tmp_path / "a", files).iterdir()).values()
    assert (marks["name"], marks["passed"], marks["mistakes"]) == ("studenta", marks["total"], [])
