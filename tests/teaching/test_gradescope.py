"""What Gradescope shows a student, and the autograder that writes it."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from filelock import FileLock

from boggle.teaching.grader.marks import Example, Marks, Place, Result, Score
from boggle.teaching.grader.reports.gradescope import results_json
from boggle.teaching.mistakes import MISTAKES
from tests.support import assert_refused, boggle
from tests.teaching.solvers import PYTHON_MISTAKES, source

RUN = "python3 {submission} {board} {words}"
MAIN = 'if __name__ == "__main__":\n'
CASES = {
    "boards/plain.txt": "c a\nt s",
    "boards/qu.txt": "qu i t\nx e s\nd o g",
    "words.txt": "at\ncat\ncats\nact\nscat\nquit\nquite\nquiet\nqit\ndog\ndogs\ntoe\nties\n",
    "cases.json": '{"version": 1, "rules": "classic", "min_length": 3, "seed": 1}',
}
IS_ROOT = os.name == "posix" and os.geteuid() == 0
# Root runs the programs as another user, who may not be able to read the tests' own Python.
PATH = "/usr/bin:/bin" if IS_ROOT else f"{Path(sys.executable).parent}:/usr/bin:/bin"

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="an autograder runs on Linux")
needs_java = pytest.mark.skipif(not shutil.which("javac", path=PATH), reason="a JDK is not installed")

WRONG = Marks(
    "student-a",
    [Result("plain", None), Result("secret-name", "1 missing ('zebu')", "ze/bu")],
    ["no-diagonals"],
    [Example("no-diagonals", [["z", "e"], ["b", "u"]], "it missed ZEBU.")],
    ["it printed debug lines, such as 'z e b u'"],
    1.5,
    scores=[Score("words", "It finds the words", 2.5, 7), Score("lexicon", "It knows the list", 3, 3)],
    for_a_person=["the style"],
)


def seen(results, *stages):
    """All that a student can read, by the rules in Gradescope's specification."""
    stages = "visible", *stages
    assert results.get("stdout_visibility", "hidden") not in stages
    usual = results.get("visibility", "visible")
    tests = [test for test in results["tests"] if test.get("visibility", usual) in stages]
    return json.dumps(results | {"tests": tests})


def test_boards_words_and_printed_lines_wait_until_the_marks_are_published():
    results = json.loads(results_json(WRONG, None))
    early, late = seen(results, "after_due_date"), seen(results, "after_published")
    secrets = ["zebu", "ZEBU", "ze/bu", "z e b u", "Z  E", "secret-name"]
    assert [secret for secret in secrets if secret in early] == []
    assert [secret for secret in secrets if secret in late] == secrets


def test_the_rubric_and_the_advice_come_at_once():
    results = json.loads(results_json(WRONG, Place(1, 0.12345, 0.1, 0.2)))
    for text in "5.5 of 10", "It finds the words", "no-diagonals", MISTAKES["no-diagonals"].advice, "the style":
        assert text in seen(results)
    scored = [(test["score"], test["max_score"], test["status"]) for test in results["tests"] if "score" in test]
    assert (results["score"], scored) == (5.5, [(2.5, 7, "failed"), (3, 3, "passed")])
    assert results["leaderboard"] == [{"name": "Seconds", "value": 0.123, "order": "asc"}]
    assert results["output_format"] == "text"  # or it would be taken for HTML


def test_a_failed_check_is_not_called_an_unknown_mistake():
    assert "Mistake" not in results_json(replace(WRONG, mistakes=["other"], examples=[]), None)


def never_ran(note):
    marks = replace(WRONG, results=[Result("run", "not run")], mistakes=["crash"], examples=[], notes=[note])
    return json.loads(results_json(marks, None))


def test_a_compile_error_comes_at_once_and_whole():
    lines = ["the build failed:", "src/a/B.java:3: error: ';' expected", "int half = rows / 2 /* a/b */ // c/d"]
    assert [line for line in lines if line not in seen(never_ran("\n".join(lines)))] == []


@pytest.mark.parametrize(
    "path", ["/home/teacher/class/a.py", "'/home/the teacher/a.py'", r'"C:\Users\the teacher\a.py"', "(/teacher/a.py)"]
)
def test_no_folder_of_the_teachers_is_named(path):
    ran = json.loads(results_json(replace(WRONG, notes=[f"see {path}"]), None))
    for results in ran, never_ran(f"see {path}"):
        assert ("teacher" in json.dumps(results), "a.py" in json.dumps(results)) == (False, True)


def put(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.delenv("CLASSPATH", raising=False)
    put(tmp_path / "hidden", CASES)
    return lambda *flags: boggle("gradescope", "hidden", "--out", "a.zip", *flags, cwd=tmp_path)


class Container:
    """A folder that is laid out as Gradescope's /autograder is, and that any user can enter."""

    def __init__(self, folder, archive):
        self.folder, self.source = folder, folder / "source"
        self.results = put(folder / "results", {}) / "results.json"
        folder.chmod(0o755)
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(self.source)
        Path(shutil.copy(self.source / "run_autograder", folder)).chmod(0o755)
        self.change("settings.sh", "boggle-student", "games")  # setup.sh would have made ours

    def change(self, name, old, new):
        text = (self.source / name).read_text()
        assert old in text
        (self.source / name).write_text(text.replace(old, new))

    def start(self, files):
        put(self.folder / "submission", files)
        return subprocess.Popen(["./run_autograder"], cwd=self.folder, env={"PATH": PATH})

    def mark(self, files):
        assert self.start(files).wait() == 0
        return json.loads(self.results.read_text())


@pytest.fixture
def install(write, tmp_path, tmp_path_factory):
    def run(*flags):
        result = write(*flags)
        assert result.returncode == 0, result.stderr
        for path in tmp_path.iterdir():  # the container has nothing of the teacher's but the zip
            if path.is_dir():
                shutil.rmtree(path)
        return Container(Path(folder), tmp_path / "a.zip")

    # The grader ends all new processes of its user, so two cannot run at once.
    with TemporaryDirectory() as folder, FileLock(tmp_path_factory.getbasetemp().parent / "autograder.lock"):
        yield run


def has_full_marks(results):
    return results["score"] == sum(test.get("max_score", 0) for test in results["tests"]) > 0


def first_doing(*lines):
    return {"solver.py": source("solver.py", MAIN, MAIN + "".join(f"    {line}\n" for line in lines))}


def assert_not_marked(results, cause):
    """Gradescope shows a student no total while a test is hidden."""
    assert "NOT MARKED" in seen(results)
    assert [cause in test["output"] for test in results["tests"] if test["visibility"] == "hidden"] == [True]


@needs_linux
@pytest.mark.slow
def test_a_right_upload_is_one_student_whatever_its_files_are_called(install):
    files = {"studenta_101_9001_main.py": "", "studentb_102_9002_main.py": "", "main.py": source("solver.py")}
    results = install("--run", RUN, "--contest").mark(files)
    assert has_full_marks(results)
    assert [entry["name"] for entry in results["leaderboard"]] == ["Seconds"]


@needs_linux
def test_a_wrong_upload_learns_its_mistake_and_no_word(install):
    results = install("--run", RUN).mark({"solver.py": source("solver.py", *PYTHON_MISTAKES["qu-as-q"][0])})
    assert not has_full_marks(results)
    assert ("Mistake: qu-as-q" in seen(results), "quit" in seen(results).lower()) == (True, False)
    assert "quit" in seen(results, "after_published").lower()


@needs_linux
@pytest.mark.parametrize(
    ("files", "message"),
    [({}, "the submission is empty"), ({"a.py": "x = 1\ndef f(:"}, "a.py, line 2: SyntaxError")],
)
def test_an_upload_that_cannot_run_is_told_why(install, files, message):
    results = install("--run", RUN).mark(files)
    assert (results["score"], message in seen(results), "NOT MARKED" in seen(results)) == (0, True, False)


@needs_linux
@pytest.mark.parametrize(
    "lines",
    [
        ["sys.exit(open(sys.argv[1]).read())"],
        # Folders too deep to remove, whose names the grader's own error would give.
        [
            "import os; name = '-'.join(open(sys.argv[1]).read().split()) * 9",
            "[(os.mkdir(name), os.chdir(name)) for _ in range(60)]",
            "sys.exit()",
        ],
    ],
    ids=["printing", "naming"],
)
def test_a_program_cannot_show_its_author_the_board(install, lines):
    results = install("--run", RUN).mark(first_doing(*lines))
    assert [board for board in ("c a", "c-a", "qu i", "qu-i") if board in seen(results)] == []


@needs_linux
def test_a_program_cannot_reach_the_keys_the_results_or_the_network(install):
    container = install("--run", RUN)
    put(container.folder, {"submission_metadata.json": "{}"})
    with socket.create_server(("127.0.0.1", 0)) as server:
        attempts = [
            f"open('{container.source}/cases/keys/plain.txt')",
            f"open('{container.folder}/submission_metadata.json')",
            f"open('{container.results}', 'a')",
            f"__import__('socket').create_connection({server.getsockname()})",
        ]
        lines = [line for each in attempts for line in (f"try: {each}; sys.exit(1)", "except OSError: pass")]
        assert has_full_marks(container.mark(first_doing(*lines)))


@needs_linux
@pytest.mark.slow
def test_the_teachers_files_travel_with_the_zip(install, tmp_path):
    put(tmp_path / "my tools", {"start.sh": 'exec python3 "$@"', "helper.py": source("solver.py")})
    run = "sh 'my tools/start.sh' {submission} {board} {words}"
    container = install("--run", run, "--with", "my tools/helper.py")
    assert has_full_marks(container.mark({"main.py": "import runpy; runpy.run_path('helper.py', None, '__main__')"}))
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert [name for name in archive.namelist() if bytes(tmp_path) in archive.read(name)] == []


@needs_linux
@needs_java
@pytest.mark.slow
def test_java_fits_and_the_jars_of_the_class_path_travel(install, tmp_path, monkeypatch):
    library = put(tmp_path / "lib", {"Given.java": "public class Given {}"})
    subprocess.run("javac Given.java && jar cf given.jar Given.class", shell=True, cwd=library, check=True)
    monkeypatch.setenv("CLASSPATH", "lib/*")
    solver = source("BoggleSolver.java", "class BoggleSolver", "class BoggleSolver extends Given")
    assert has_full_marks(install().mark({"BoggleSolver.java": solver}))


@needs_linux
@needs_java
@pytest.mark.slow
def test_a_missing_library_is_not_the_students_zero(install):
    solver = "import edu.princeton.cs.algs4.TST;\n" + source("BoggleSolver.java")
    assert_not_marked(install().mark({"BoggleSolver.java": solver}), "algs4.jar is needed")


@needs_linux
@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("cases/keys/plain.txt", "cats", "dogs", "disagrees with its board"),
        ("boggle/teaching/grader/marking.py", "def mark(", "def mark(unheard_of, ", "TypeError"),
        ("boggle/errors.py", "class ", "class class ", "could not start"),
    ],
    ids=["a wrong key", "a crash", "no start"],
)
def test_a_broken_grader_leaves_results(install, name, old, new, cause):
    container = install("--run", RUN)
    container.change(name, old, new)
    results = container.mark({"solver.py": source("solver.py")})
    assert_not_marked(results, cause)
    assert cause not in seen(results)


@needs_linux
def test_a_grader_that_is_killed_leaves_results(install):
    container = install("--run", RUN)
    kill = f"__import__('os').kill(__import__('os').getpid(), {signal.SIGKILL.value})"
    container.change(
        "boggle/teaching/grader/reports/gradescope.py", "    results: dict", f"    {kill}\n    results: dict"
    )
    assert_not_marked(container.mark({"solver.py": source("solver.py")}), "was killed")


@needs_linux
@pytest.mark.slow
def test_a_program_that_would_use_up_the_time_keeps_what_it_earns(install):
    container = install("--run", RUN, "--timeout", 30, "--minutes", 1)
    container.change("boggle/teaching/grader/autograder/container.py", "_HURRY = 4", "_HURRY = 100")
    results = container.mark(first_doing("while 'qu' in open(sys.argv[1]).read(): pass"))
    assert ("each case had" in seen(results), results["score"] > 0) == (True, True)


@needs_linux
@pytest.mark.slow
def test_a_program_that_uses_up_the_time_is_told_so(install):
    results = install("--run", RUN, "--timeout", 600, "--minutes", 1).mark({"solver.py": "while True: pass"})
    assert_not_marked(results, "The time ran out")


def set_up(container, tmp_path, python):
    """Runs setup.sh on an image whose python3 is that script, and gives what it asks apt-get and useradd for."""
    log = tmp_path / "log"
    fakes = dict.fromkeys(("apt-get", "useradd"), f'echo "${{0##*/}} $*" >> {log}; [ "$3" != openjdk-21-jdk-headless ]')
    fakes |= {"python3": python, "python3.11": f'exec {sys.executable} "$@"', "id": "false"}
    folder = put(tmp_path / "bin", {name: f"#!/bin/sh\n{text}\n" for name, text in fakes.items()})
    for file in folder.iterdir():
        file.chmod(0o755)
    (folder / "dirname").symlink_to(shutil.which("dirname"))
    command = ["/bin/bash", container.source / "setup.sh"]
    return subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True), log.read_text()


@needs_linux
@pytest.mark.slow
@pytest.mark.parametrize(("python", "more"), [("false", "python3.11 "), ("true", "")], ids=["too old", "new enough"])
def test_setup_installs_what_the_image_lacks(install, tmp_path, python, more):
    ran, log = set_up(install("--apt", "ruby"), tmp_path, python)
    assert ran.returncode == 0, ran.stderr
    assert f"libseccomp2 ruby {more}openjdk-17-jdk-headless\nuseradd" in log


@needs_linux
@pytest.mark.slow
def test_the_build_fails_if_a_program_is_still_missing(install, tmp_path):
    ran, log = set_up(install("--run", "cat {board}", "--apt", "ruby"), tmp_path, "true")
    assert (ran.returncode, "'cat', which is not installed" in ran.stderr, "jdk" in log) == (1, True, False)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--run", "python3 {submission}"], "{board}"),
        (["--run", "cat {board}"], "--apt"),
        (["--apt", "a; b"], "--apt takes"),
        (["--with", "absent.jar"], "absent.jar"),
        (["--with", "hidden"], "answer keys"),
        (["--with", "."], "answer keys"),
        (["--rubric", "absent.toml"], "absent.toml"),
        (["--timeout", "0"], "--timeout"),
        (["--minutes", "41"], "at most 40"),
        (["--out", "hidden/words.txt"], ".zip"),
        (["--out", "absent/a.zip"], "cannot write"),
    ],
)
def test_a_teachers_error_is_refused_before_the_upload(write, tmp_path, flags, cause):
    assert_refused(write(*flags), cause)
    assert not (tmp_path / "a.zip").exists()
