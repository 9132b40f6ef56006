"""What `boggle grade` does, by default, to keep the keys, the machine and the marks safe."""

import json
import os
import shutil
import sys

import pytest

from tests.support import assert_refused, boggle
from tests.teaching.grading import RUN, first_doing, put, verdicts
from tests.teaching.solvers import source

EITHER_WAY = pytest.mark.parametrize("flags", [[], ["--no-sandbox"]], ids=["confined", "not"])
WITH_PACKAGES = f"{sys.executable} {{submission}} {{board}} {{words}}"


@EITHER_WAY
def test_a_submission_cannot_import_the_kit_but_may_have_its_own_boggle(grade, tmp_path, flags):
    own = {"own/boggle.py": source("solver.py"), "own/main.py": f"from boggle import *\n{source('solver.py')}"}
    room = put(tmp_path / "class", own | {"kit.py": f"import boggle.solver\n{source('solver.py')}"})
    marks = grade("--run", WITH_PACKAGES, *room.iterdir(), *flags)
    assert verdicts(marks) == {"own": (3, []), "kit.py": (0, ["crash"])}
    assert "may not use boggle-kit" in marks["kit.py"]["examples"][0]["text"]


def test_a_confined_program_cannot_read_the_kit(grade, write):
    import boggle as kit

    spy = f"import os; raise SystemExit(str([os.path.isdir(f) and os.listdir(f) or 0 for f in {list(kit.__path__)}]))"
    (marks,) = grade("--run", WITH_PACKAGES, write(spy, "spy.py")).values()
    assert marks["examples"][0]["text"].endswith(str([0] * len(kit.__path__)))


def test_with_no_sandbox_to_be_had_it_refuses_unless_told(cases, write, tmp_path):
    broken = put(tmp_path / "bin", {"bwrap": "#!/bin/sh\necho 'setting up uid map: Permission denied' >&2; exit 1"})
    (broken / "bwrap").chmod(0o755)
    arguments = "grade", "--cases", cases, "--run", RUN, write(source("solver.py"), "a.py"), "--out", tmp_path / "out"
    assert_refused(boggle(*arguments, env={"PATH": ""}), "apt-get install bubblewrap")
    assert_refused(boggle(*arguments, env={"PATH": str(broken)}), "AppArmor")
    result = boggle(*arguments, "--no-sandbox", "--json", env={"PATH": ""})
    assert ("not confined" in result.stderr, json.loads(result.stdout)["confined"]) == (True, False)
    assert (tmp_path / "out/marks.csv").read_text(encoding="utf-8").splitlines()[1].endswith(",no")
    assert "no sandbox" in (tmp_path / "out/feedback/a.py.html").read_text(encoding="utf-8")
    confined = boggle(*arguments, "--json")
    assert ("unchanged" in confined.stderr, json.loads(confined.stdout)["confined"]) == (False, True)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can run a program as another user")
def test_as_another_user_a_program_cannot_read_the_keys(grade, cases, write):
    cases.chmod(0o700)
    script = write(f"#!/bin/sh\nid -un >&2; touch mine && cat {cases}/words.txt", "spy.sh")
    (marks,) = grade("--run", "sh {submission} {board}", script, "--no-sandbox", "--as-user", "nobody").values()
    assert ["nobody" in marks["examples"][0]["text"], "words.txt: Permission" in marks["examples"][0]["text"]] == [1, 1]


@pytest.mark.parametrize("failure", ["raise SystemExit(1)", "sum(range(10**12))"])
def test_a_resumed_run_tries_again_what_the_machine_may_have_caused(grade, write, tmp_path, failure):
    cause = write("", "cause")
    program = write(first_doing(f"if __import__('os').path.exists({str(cause)!r}): {failure}"), "a.py")
    arguments = "--run", RUN, program, "--no-sandbox", "--timeout", 0.5, "--out", tmp_path / "out"
    assert grade(*arguments)["a.py"]["passed"] == 2
    cause.unlink()
    assert grade(*arguments)["a.py"]["passed"] == 3


def test_a_resumed_run_builds_again_what_failed(grade, write, tmp_path):
    build = f"{shutil.which('test')} -e {tmp_path}/tool"
    arguments = "--run", RUN, "--build", build, write(source("solver.py"), "a.py"), "--out", tmp_path / "out"
    assert grade(*arguments, "--no-sandbox")["a.py"]["passed"] == 0
    (tmp_path / "tool").mkdir()
    assert grade(*arguments, "--no-sandbox")["a.py"]["passed"] == 3


@pytest.mark.slow
def test_with_no_cases_a_seed_is_drawn_and_kept(write, tmp_path):
    program = write(source("solver.py"), "a.py")

    def run(out, *flags):
        result = boggle("grade", "--run", RUN, program, "--words", "common", "--json", "--out", tmp_path / out, *flags)
        return json.loads(result.stdout)["seed"], "unchanged" in result.stderr

    seed, _ = run("first")
    assert (tmp_path / "first/seed.txt").read_text() == f"{seed}\n"
    assert (run("first"), run("second")[0] != seed, run("first", "--seed", 7)) == ((seed, True), True, (7, False))
