"""`boggle grade` on real programs, with a few small cases so that it is quick."""

import csv
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from boggle.teaching.grader.marks import contest_places
from tests.support import BOGGLE, assert_refused, boggle
from tests.teaching.grading import MAIN, RUN, first_doing, is_running, put, verdicts, zipped
from tests.teaching.solvers import PYTHON_MISTAKES, source


def test_files_folders_and_zips(grade, tmp_path):
    right, wrong = source("solver.py"), source("solver.py", *PYTHON_MISTAKES["qu-as-q"][0])
    files = {
        "a/main.py": right,
        "a/util.py": "",
        "b/x/solver.py": wrong,
        "b/README.txt": "x",
        "empty/.keep": "",
        "bad.zip": "x",
    }
    room = put(tmp_path / "class", files | {"one/s.py": right, "two/s.py": wrong, "$(x) {board}.py": right})
    zipped(room / "c.zip", {"hw/s.py": right, "__MACOSX/hw/._s.py": "junk"})
    zipped(room / "d.zip", {"../../escaped.py": right})
    names = "a", "b", "c.zip", "d.zip", "bad.zip", "empty", "one/s.py", "two/s.py", "$(x) {board}.py"
    marks = grade("--run", RUN, *(room / name for name in names))
    assert verdicts(marks) == dict.fromkeys(names, (3, [])) | {
        **dict.fromkeys(["b", "two/s.py"], (2, ["qu-as-q"])),
        **dict.fromkeys(["empty", "bad.zip"], (0, ["crash"])),
    }
    assert (marks["empty"]["notes"], marks["empty"]["total"]) == (["the submission is empty"], 3)
    assert "not a zip" in marks["bad.zip"]["notes"][0]
    (example,) = marks["b"]["examples"]
    assert (example["word"], example["text"]) == ("quit", "it misses QUIT: r1c1 r1c2 r1c3")


@pytest.mark.parametrize("flags", [[], ["--no-sandbox"]], ids=["confined", "not"])
@pytest.mark.slow
def test_misbehaviour_costs_one_case(grade, tmp_path, flags):
    nap = f"{os.getpid()}.5"  # seconds, by which the child is known
    programs = {
        "loop": "while True: pass",
        "flood": "while True: print('x' * 9999)",
        "memory": "hoard = [bytearray(10**8) for _ in range(12)]",
        "input": "input()",
        "child": f"import subprocess; subprocess.Popen(['sleep', '{nap}'], start_new_session=True)",
        "hoarder": "open('../note', 'x'); open(__import__('tempfile').gettempdir() + '/note', 'x'); sys.exit(3)",
        "vandal": "import os; os.remove(sys.argv[0]); open(sys.argv[2], 'w')",
    }
    room = put(tmp_path / "class", {name: first_doing(code) for name, code in programs.items()})
    marks = grade("--run", RUN, *room.iterdir(), "--timeout", 2, "--memory", 256, *flags)
    crashes = dict.fromkeys(["flood", "memory", "input", "hoarder"], (2, ["crash"]))
    assert verdicts(marks) == crashes | {"loop": (2, ["timeout"]), "child": (3, []), "vandal": (2, ["other"])}
    assert "printed more than 8 MB" in marks["flood"]["failed"]["qu"]
    assert "MemoryError" in marks["memory"]["examples"][0]["text"]
    assert "wait for input" in marks["input"]["notes"][0]
    assert marks["hoarder"]["examples"][0]["text"] == "it ended with the status 3"  # on a second run, with no note left
    assert not is_running(nap)


@pytest.mark.parametrize("flags", [[], ["--no-sandbox"]], ids=["confined", "not"])
@pytest.mark.slow
def test_the_limit_is_in_cpu_time(grade, tmp_path, flags):
    programs = {
        "kept waiting": "import time; time.sleep(1.5)",
        "asleep": "import time; time.sleep(999)",
        "child works": "import os; os.fork() and os.wait(); sum(range(10**12))",
    }
    room = put(tmp_path / "class", {name: first_doing(code) for name, code in programs.items()})
    marks = grade("--run", RUN, *room.iterdir(), "--timeout", 1, *flags)
    assert {name: each["failed"] for name, each in marks.items()} == {
        "kept waiting": {},
        "asleep": {"qu": "it waited for 3 s, and did no work"},
        "child works": {"qu": "it was still running after 1 s of CPU time"},
    }


def test_a_confined_program_sees_no_keys_and_changes_nothing(grade, cases, tmp_path):
    room = put(tmp_path / "class", {"other.py": source("solver.py")})
    spy = f"""import os
print("sees:", [os.path.isfile(path) for path in {[str(cases / "words.txt"), str(room / "other.py"), "link"]}])
networks = open("/proc/net/dev").read().count(":")
print("has:", os.environ.get("SECRET"), os.access("/usr", os.W_OK), networks, os.access("/proc/1/fd/1", os.W_OK))
raise SystemExit(1)"""
    put(room, {"spy/spy.py": spy})
    (room / "spy/link").symlink_to(cases / "words.txt")
    variables = os.environ | {"SECRET": "1", "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    marks = grade("--run", RUN, *room.iterdir(), env=variables)
    assert marks["spy"]["examples"][0]["text"].endswith("sees: [False, False, False]\nhas: None False 1 False")


def test_debug_lines_are_reported_and_cost_nothing(grade, write):
    chatty = source(
        "solver.py", MAIN, f"{MAIN}    print('Solving\\nrows = 2\\n\\n')\n", "print(word)", "print(word.upper())"
    )
    (marks,) = grade("--run", RUN, write(chatty, "a.py")).values()
    assert (marks["passed"], marks["mistakes"]) == (3, [])
    assert marks["notes"] == ["it printed debug lines in 3 cases, such as 'rows = 2'; they were ignored"]


def test_the_reports_keep_names_and_output_as_text(cases, tmp_path):
    rude = "raise SystemExit('<script>\\x1b[2J')"
    room = put(tmp_path / "class", {"=1+<b>.py": rude, "=1+<B>.py": source("solver.py")})
    out = tmp_path / "marks"
    result = boggle("grade", "--cases", cases, "--run", RUN, *sorted(room.iterdir()), "--out", out)
    assert ("\x1b" in result.stdout, "1 of 2 pass every case" in result.stdout) == (False, True)
    with (out / "marks.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["name"], row["percent"], row["mistakes"]) for row in csv.DictReader(file)]
    assert rows == [("'=1+<B>.py", "100", ""), ("'=1+<b>.py", "0", "crash")]
    page = (out / "feedback/_1_b_.py-2.html").read_text()
    assert ("&lt;script&gt;" in page, "=1+&lt;b&gt;.py" in page, "<script" in page) == (True, True, False)
    results = json.loads((out / "gradescope/_1_B_.py/results.json").read_text())
    assert (results["score"], {test["status"] for test in results["tests"]}) == (100, {"passed"})


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -signal.SIGTERM)])
def test_an_interrupted_run_resumes_and_a_changed_submission_is_marked_again(cases, tmp_path, stop, status):
    nap = f"{os.getpid()}.25"
    room = put(
        tmp_path / "class", {"a.py": source("solver.py"), "b.py": f"import os; os.execvp('sleep', ['sleep', '{nap}'])"}
    )
    arguments = "grade", "--cases", cases, "--run", RUN, room / "a.py", room / "b.py", "--out", tmp_path / "marks"
    # A shell's background job ignores Ctrl-C, and so would its children.
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    (scratch := tmp_path / "scratch").mkdir()
    command = [*BOGGLE, *arguments, "--timeout", "99", "--threads", "1"]
    with subprocess.Popen(command, preexec_fn=hear_ctrl_c, env=os.environ | {"TMPDIR": str(scratch)}) as run:
        while not is_running(nap) and run.poll() is None:
            time.sleep(0.05)
        run.send_signal(stop)
    assert (run.returncode, is_running(nap), list(scratch.iterdir())) == (status, False, [])
    put(room, {"b.py": source("solver.py")})
    result = boggle(*arguments, "--timeout", 99)
    assert ("1 unchanged submission" in result.stderr, "2 of 2 pass" in result.stdout) == (True, True)
    put(room, {"a.py": "print()"})
    assert "1 of 2 pass" in boggle(*arguments, "--timeout", 99).stdout


def test_only_correct_programs_race(grade, tmp_path):
    room = put(tmp_path / "class", {"right.py": source("solver.py"), "wrong.py": "print()"})
    marks = grade("--run", RUN, *room.iterdir(), "--contest", "--rounds", 6)
    assert (marks["right.py"]["contest"]["rank"], marks["wrong.py"]["contest"]) == (1, None)


def test_programs_that_noise_cannot_part_share_a_rank():
    spell = [1, 1, 3, 3, 1, 1, 1, 1, 1]  # the machine is slow for a while
    times = {
        "a": spell,
        "as fast": [time * (1.2 if number % 2 else 0.9) for number, time in enumerate(spell)],
        "a hair slower": [time * 1.01 for time in spell],
        "slower": [0.5, *(time * 1.5 for time in spell[1:])],
    }
    assert [place.rank for place in contest_places(times).values()] == [1, 1, 1, 4]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_cpp_is_built_first(grade, tmp_path):
    files = {
        "right.cpp": source("solver.cpp"),
        "wrong/s.cpp": source("solver.cpp", "seen[r][c] = true;", ""),
        "bad.cpp": "int",
    }
    room = put(tmp_path / "class", files)
    marks = grade("--build", "g++ *.cpp -o solver", "--run", "./solver {board} {words}", *room.iterdir())
    assert verdicts(marks) == {"right.cpp": (3, []), "wrong": (2, ["reuses-dice"]), "bad.cpp": (0, ["crash"])}
    assert re.match(r"the build failed.*bad\.cpp.*error", marks["bad.cpp"]["notes"][0], re.DOTALL)


def test_the_teachers_script_is_found_but_their_solver_stands_in_for_nobody(grade, tmp_path):
    glue = "import runpy, sys; del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')"
    desk = put(
        tmp_path / "desk", {"solver.py": source("solver.py"), "glue.py": glue, "class/a.py": source("solver.py")}
    )
    by_name, by_glue = (
        f"{sys.executable} -S {start} {{board}} {{words}}" for start in ("solver.py", "glue.py {submission}")
    )
    assert verdicts(grade("--run", by_name, "class/a.py", cwd=desk)) == {"a.py": (0, ["crash"])}
    assert verdicts(grade("--run", by_glue, "class/a.py", cwd=desk)) == {"a.py": (3, [])}


def test_a_one_letter_word_is_no_debug_line(grade, cases, write):
    put(cases, {"words.txt": "t\ncat\ndog\nquit", "boards/oblong.txt": "d o g\nx t s"})
    (marks,) = grade("--run", RUN, write(source("solver.py", " and len(word) >= 3", ""), "a.py")).values()
    assert (marks["mistakes"], marks["notes"]) == (["no-minimum"], [])


@pytest.mark.slow
def test_a_flood_of_wrong_words_costs_little_and_only_its_own_marks(grade, tmp_path):
    flood = "for n in range({}): print(str(n).translate(dict(zip(range(48, 58), 'klmnopqrst'))))"
    programs = {"huge.py": flood.format(900_000), "large.py": flood.format(90_000), "right.py": source("solver.py")}
    marks = grade("--run", RUN, *put(tmp_path / "class", programs).iterdir())
    assert {name: each["marks"] for name, each in marks.items()} == {"huge.py": 0, "large.py": 0, "right.py": 100}
    assert marks["huge.py"]["failed"]["qu"] == "it gave more than 100,000 different words"
    assert "3,000 or more wrong" in marks["large.py"]["failed"]["qu"]


def test_feedback_gives_each_failed_board_and_names_a_trap_only_for_its_own_mistake(grade, cases, write, tmp_path):
    put(cases, {"boards/wraps-edges-1.txt": "qu i\nt x", "boards/qu-as-q.txt": "t i\nqu x"})
    program = write(source("solver.py", *PYTHON_MISTAKES["qu-as-q"][0]), "a.py")
    (marks,) = grade("--run", RUN, program, "--out", tmp_path / "out").values()
    page = (tmp_path / "out/feedback/a.py.html").read_text()
    assert marks["boards"]["wraps-edges-1"] == "2 2\nqu i\nt x"
    assert ("wraps-edges" in page, "<b>qu-as-q:</b>" in page, ">2 2\nqu i\nt x</pre>" in page) == (False, True, True)


def test_a_rubric_changes_the_marks_without_running_anything_again(cases, write, tmp_path):
    program = write(source("solver.py", *PYTHON_MISTAKES["qu-as-q"][0]), "a.py")
    arguments = "grade", "--cases", cases, "--run", RUN, program, "--out", tmp_path / "out"
    assert "90 of 100 marks\n  Lost: qu (10)" in boggle(*arguments).stdout
    used = (tmp_path / "out/rubric-used.toml").read_text()
    result = boggle(*arguments, "--rubric", write("\ufeff" + used.replace("qu = 10", "qu = 2.5"), "mine.toml"))
    assert ("90 of 92.5 marks" in result.stdout, "1 unchanged" in result.stderr) == (True, True)
    assert "60 of 70 marks" in boggle(*arguments, "--rubric", write("Finds_Words = 0", "mine.toml")).stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("qu = ", "line 1"),
        ("q = 1", "the lines are"),
        ("[labs]", "the tables are"),
        ("qu = -1", "from 0"),
        ("# none", "no line"),
        ("qu = nan", "from 0"),
    ],
)
def test_a_bad_rubric_is_refused(cases, write, text, cause):
    assert_refused(
        boggle("grade", write("x", "a.py"), "--cases", cases, "--rubric", write(text + "\n", "r.toml")), cause
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--run", "no-such-program {board}"], "not installed"),
        (["--run", "cat {bord}"], "has {bord}"),
        (["--run", "cat {words}"], "must pass {board}"),
        (["--run", "cat < {board}"], "no shell"),
        (["--run", "cat '{board}"], "cannot be split"),
        (["--timeout", "nan"], "--timeout"),
        (["--rules", "big"], "its own list and rules"),
        (["--part", "1", "--contest"], "no contest"),
        (["--part", "1", "--run", "cat {board}"], "needs no --run"),
        (["--as-user", "nobody"], "goes with --no-sandbox"),
        (["lost.py"], "no submission at lost.py"),
    ],
)
def test_the_teachers_slips_are_refused_at_once(cases, write, flags, cause):
    assert_refused(boggle("grade", write("x", "a.py"), *flags, "--cases", cases), cause)
