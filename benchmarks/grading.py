"""Times `boggle grade` on a class: python benchmarks/grading.py python|java|cpp [STUDENTS].

A third of the students have a mistake. The grader's own share is what it takes beyond building and running the same
programs on the same cases, on as many threads, with no copies, confinement or marking.
"""

import json
import runpy
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from boggle.solver import usable_cores

SOLVERS = runpy.run_path(str(Path(__file__).resolve().parent.parent / "tests/teaching/solvers/__init__.py"))
BOGGLE = sys.executable, "-m", "boggle"


class Language(NamedTuple):
    file: str
    build: str | None
    run: str
    mistakes: list[list[str]]  # each is pairs of old text and new


IN_BRACES = [
    ["seen[r][c] = false;", ""],
    ["seen[r][c] = true;", ""],
    ["step++", "step += 2"],
    ["c >= cols", "c >= cols || c >= rows"],
    [">= 3", ">= 1"],
]
LANGUAGES = {
    "python": Language(
        "solver.py",
        None,
        f"{sys.executable} solver.py {{board}} {{words}}",
        [way for ways in SOLVERS["PYTHON_MISTAKES"].values() for way in ways[:2]],
    ),
    "java": Language("Solver.java", "javac Solver.java", "java Solver {board} {words}", IN_BRACES),
    "cpp": Language("solver.cpp", "g++ -O2 solver.cpp -o solver", "./solver {board} {words}", IN_BRACES),
}


def hand_in(folder: Path, language: Language, students: int) -> list[Path]:
    """A folder for each student."""
    submissions = [folder / f"student-{number}" for number in range(students)]
    for number, submission in enumerate(submissions):
        changes = [] if number % 3 else language.mistakes[number // 3 % len(language.mistakes)]
        submission.mkdir(parents=True)
        (submission / language.file).write_text(SOLVERS["source"](language.file, *changes))
    return submissions


def run_bare(language: Language, cases: Path, submission: Path) -> None:
    if language.build:
        subprocess.run(shlex.split(language.build), cwd=submission, check=True)
    for board in cases.glob("boards/*"):
        command = language.run.format(board=board, words=cases / "words.txt")
        subprocess.run(shlex.split(command), cwd=submission, capture_output=True)


def time_bare(language: Language, cases: Path, submissions: list[Path]) -> float:
    started = time.perf_counter()
    with ThreadPoolExecutor(usable_cores()) as pool:
        list(pool.map(partial(run_bare, language, cases), submissions))
    return time.perf_counter() - started


def main() -> None:
    language = LANGUAGES[sys.argv[1]]
    students = int(sys.argv[2]) if sys.argv[2:] else 60
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        submissions, copies = (hand_in(folder / name, language, students) for name in ("class", "copies"))
        subprocess.run([*BOGGLE, "cases", folder / "cases", "--seed", "1"], check=True)
        building = ["--build", language.build] if language.build else []
        flags = "--run", language.run, *building, "--cases", folder / "cases", "--out", folder / "marks", "--json"
        # Half before and half after, since the machine's speed drifts.
        bare = time_bare(language, folder / "cases", copies[::2])
        started = time.perf_counter()
        reply = json.loads(subprocess.check_output([*BOGGLE, "grade", *map(str, (*submissions, *flags))]))
        graded = time.perf_counter() - started
        bare += time_bare(language, folder / "cases", copies[1::2])
    wrong = sum(bool(marks["mistakes"]) for marks in reply["submissions"])
    print(f"{students} students, {wrong} with a mistake; confined: {reply['confined']}")
    print(
        f"Graded in {graded:.0f} s; the programs alone take {bare:.0f} s; the grader's share is {1 - bare / graded:.0%}"
    )


if __name__ == "__main__":
    main()
