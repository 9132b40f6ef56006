"""Boards a second: ours beside the yardstick, and beside hybrid-boggle if its `cpp_boggle` is importable."""

import argparse
import ctypes
import importlib
import importlib.util
import math
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from timing import best_times, print_table
from workloads import workloads

from boggle import Lexicon, Solver

Scorer = Callable[[], int]
HAS_PEER = importlib.util.find_spec("cpp_boggle") is not None


def compile_yardstick(folder: Path) -> ctypes.CDLL:
    source, library = Path(__file__).with_name("yardstick.cpp"), folder / "yardstick.so"
    flags = ["-O3", "-march=native", "-std=c++20", "-shared", "-fPIC", "-fvisibility=hidden"]
    subprocess.run([os.environ.get("CXX", "c++"), *flags, source, "-o", library], check=True)
    yardstick = ctypes.CDLL(str(library))
    yardstick.yardstick_new.restype = ctypes.c_void_p
    yardstick.yardstick_total.restype = ctypes.c_long
    return yardstick


def yardstick_scorer(yardstick: ctypes.CDLL, words: Path, boards: list[str]) -> Scorer:
    cells = len(boards[0])
    scorer = ctypes.c_void_p(yardstick.yardstick_new(bytes(words), math.isqrt(cells)))
    return partial(yardstick.yardstick_total, scorer, "".join(boards).encode(), len(boards), cells)


def load_peer(words: Path) -> object:
    return importlib.import_module("cpp_boggle").Trie.create_from_file(str(words))


def peer_scorer(words: Path, boards: list[str]) -> Scorer:
    trie, side = load_peer(words), math.isqrt(len(boards[0]))
    boggler = getattr(importlib.import_module("cpp_boggle"), f"Boggler{side}{side}")(trie)
    return lambda: sum(map(boggler.score, boards)) if trie else 0  # the closure keeps the trie alive


def our_scorer(solver: Solver, boards: list[str], threads: int) -> Scorer:
    return lambda: sum(solver.score_many(boards, threads=threads))


def race(scorers: dict[str, Scorer], rounds: int) -> tuple[int, dict[str, float]]:
    """The total that all agree on, and each one's best time."""
    totals: dict[str, int] = {}

    def run(name: str) -> None:
        totals[name] = scorers[name]()

    times = best_times({name: partial(run, name) for name in scorers}, rounds)
    if len(set(totals.values())) != 1:
        sys.exit(f"The totals differ: {totals}")
    return totals["yardstick"], times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", default="full", help="a bundled list or a file")
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()

    lexicon = Lexicon.load(args.words)
    solver, portable = Solver(lexicon), Solver(lexicon, engine="portable")
    rows: dict[str, list[str]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        # The others read only lower-case a-z, and no other word can be on these boards.
        words = Path(folder, "words.txt")
        words.write_text("".join(f"{word}\n" for word in lexicon if word.isascii()))
        yardstick = compile_yardstick(Path(folder))
        loads = workloads()
        for name, boards in loads.items():
            print(name, file=sys.stderr)
            scorers = {"hybrid-boggle": peer_scorer(words, boards)} if HAS_PEER else {}
            scorers["yardstick"] = yardstick_scorer(yardstick, words, boards)
            scorers["boggle-kit, portable"] = our_scorer(portable, boards, 1)
            scorers["boggle-kit"] = our_scorer(solver, boards, 1)
            scorers["boggle-kit, 2 threads"] = our_scorer(solver, boards, 2)
            total, times = race(scorers, args.rounds)
            for contender, seconds in times.items():
                rows[contender].append(f"{len(boards) / seconds / 1000:.1f}k ({times['yardstick'] / seconds:.2f}x)")
            rows["2 threads over 1"].append(f"{times['boggle-kit'] / times['boggle-kit, 2 threads']:.2f}x")
            rows["Total score"].append(str(total))
        print_table([f"Boards a second ({solver.engine})", *loads], rows)

        loaders: dict[str, Callable[[], object]] = {"boggle-kit": lambda: Solver(Lexicon.load(args.words))}
        kept: list[object] = []  # so that freeing the peer's trie is not timed
        if HAS_PEER:
            loaders["hybrid-boggle"] = lambda: kept.append(load_peer(words))
        times = best_times(loaders, args.rounds)
        print_table(["Loading the list", "ms"], {name: [f"{seconds * 1000:.0f}"] for name, seconds in times.items()})


if __name__ == "__main__":
    main()
