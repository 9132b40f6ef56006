"""Whole commands, start-up included: one board, a file of boards, and hard boards: processes.py [WORDS]."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from timing import best_times, print_table
from workloads import workloads

from boggle import DiceSet, Lexicon, Solver

BOGGLE = str(Path(sys.executable).with_name("boggle"))
BOARD = "pers/latg/sine/ters"

HARD = {
    "Sixteen Qu faces": ("q" * 16, [("qu" * 20)[:n] for n in range(3, 41)] + ["q" * n for n in range(3, 17)]),
    "5x5 of one letter": ("a" * 25, ["a" * n for n in range(3, 26)] + ["a" * 24 + "b"]),
    "6x6, but for two corners": ("b" + "a" * 34 + "c", ["a" * n for n in range(3, 35)] + ["a" * 30 + "bc"]),
}

# A child starts with its parent's peak, so a small, fresh parent does the measuring.
PEAK = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], stdout=-3); print(r.getrusage(-1).ru_maxrss)"


def run(*command: str | Path) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def report(heading: str, commands: dict[str, list[str | Path]], rounds: int) -> None:
    times = best_times({name: partial(run, *command) for name, command in commands.items()}, rounds)
    rows = {}
    for name, command in commands.items():
        peak = int(subprocess.check_output([sys.executable, "-c", PEAK, *command]))
        rows[name] = [f"{times[name] * 1000:,.0f}", f"{peak * (1 if sys.platform == 'darwin' else 1024) / 1e6:.0f}"]
    print_table([heading, "ms", "Peak MB"], rows)


def saved(folder: str, text: str) -> Path:
    path = Path(folder, f"{len(os.listdir(folder))}.txt")
    path.write_text(text)
    return path


def main() -> None:
    words = sys.argv[1] if sys.argv[1:] else "full"
    one_board: dict[str, list[str | Path]] = {
        "`python -c pass`": [sys.executable, "-c", "pass"],
        "`solve`, bundled list": [BOGGLE, "solve", BOARD],
        "`solve`, given list": [BOGGLE, "solve", BOARD, "--words", words],
        "`one-player`, given list": [BOGGLE, "one-player", "0", "--words", words],
    }
    report("One board", one_board, rounds=30)

    with tempfile.TemporaryDirectory() as folder:
        hard: dict[str, list[str | Path]] = {
            name: [BOGGLE, "solve", board, "--words", saved(folder, "\n".join(listed))]
            for name, (board, listed) in HARD.items()
        }
        for side in 100, 316, 1000:
            board_file = saved(folder, str(DiceSet.load().roll(1, size=(side, side))))
            hard[f"{side}x{side}"] = [BOGGLE, "solve", "--file", board_file, "--words", words]
        report("Hard board", hard, rounds=2)

        boards, solver = workloads()["dice4"] * 10, Solver(Lexicon.load(words))
        score = partial(run, BOGGLE, "score", saved(folder, "\n".join(boards)), "--threads", "1", "--words", words)
        roll = partial(run, BOGGLE, "roll", "--count", str(len(boards)))
        score_many = partial(solver.score_many, boards)
        times = best_times({"`score_many`": score_many, "`boggle score`": score, "`boggle roll`": roll}, rounds=5)
        print_table(["A million boards", "Seconds"], {name: [f"{seconds:.2f}"] for name, seconds in times.items()})


if __name__ == "__main__":
    main()
