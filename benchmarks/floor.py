"""Nanoseconds a search state, beside the floor that its loads set: floor.py [WORDS]."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import print_table
from workloads import workloads

from boggle import Lexicon

HERE = Path(__file__).resolve().parent


def main() -> None:
    lexicon = Lexicon.load(sys.argv[1] if sys.argv[1:] else "full")
    sources = list(HERE.parent.glob("kernel/*.cpp"))
    with tempfile.TemporaryDirectory() as folder:
        program, words, boards = (Path(folder, name) for name in ("floor", "words.txt", "boards.txt"))
        compiler = [os.environ.get("CXX", "c++"), "-O3", "-std=c++20"]
        subprocess.run([*compiler, HERE / "floor.cpp", *sources, "-o", program], check=True)
        words.write_text("\n".join(word for word in lexicon if word.isascii()))
        rows = {}
        for name, lines in workloads().items():
            boards.write_text("\n".join(lines[: len(lines) // 4]))
            rows[name] = subprocess.check_output([program, words, boards], text=True).split()[:3]
    print_table(["Workload", "States a board", "ns a state", "ns for its load alone"], rows)


if __name__ == "__main__":
    main()
