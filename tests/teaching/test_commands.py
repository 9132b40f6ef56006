"""A teacher's command on Windows, whose rule is tried here on any system."""

import pytest

from boggle.teaching.grader import commands
from boggle.teaching.grader.commands import Command
from tests.teaching.grading import put


@pytest.mark.parametrize(
    ("written", "files", "found"),
    [
        ("./solver", ["solver.exe", "solver/main.cpp"], "solver.exe"),
        (".\\solver.exe", ["solver.exe"], "solver.exe"),
        ("build\\solver", ["build/solver.exe"], "build/solver.exe"),
        ("{submission}/solver", ["solver.exe"], "solver.exe"),
        ("./solver", ["main.cpp"], "solver"),  # and not one in the teacher's folder
    ],
)
def test_windows_finds_the_program_in_the_students_folder(monkeypatch, tmp_path, written, files, found):
    monkeypatch.setattr(commands, "_IS_WINDOWS", True)
    folder = put(tmp_path, dict.fromkeys(files, ""))
    command = Command.read(f"{written} ./data", "--run", ("submission",))
    assert command.filled(folder, {"submission": folder}) == [str(folder / found), "./data"]
