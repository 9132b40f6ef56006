"""What the grader's tests share."""

import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from tests.teaching.solvers import source

RUN = f"{sys.executable} -S {{submission}} {{board}} {{words}}"
BOARDS = {"plain": "c a\nt s", "qu": "qu i t\nx e s\nd o g", "oblong": "d o g\nx x s"}
WORDS = "at cat cats act scat quit quite quiet qit dog dogs god toe ties side sexes dogcat qua"
MAIN = 'if __name__ == "__main__":\n'

needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="a JDK is not installed")


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def verdicts(marks):
    return {name: (each["passed"], each["mistakes"]) for name, each in marks.items()}


def first_doing(code):
    """A right solver that does this first, on the board that has a Qu."""
    return source("solver.py", MAIN, f"{MAIN}    if 'qu' in open(sys.argv[1]).read():\n        {code}\n")


def is_running(argument):
    def arguments(path):
        try:
            return path.read_bytes().split(b"\0")
        except OSError:
            return []

    return any(argument.encode() in arguments(path) for path in Path("/proc").glob("[0-9]*/cmdline"))
