"""Measures the photo reader on labelled pictures: python benchmarks/photos.py FOLDER [--spoiled | --speed FILE].

The folder's labels.tsv has the columns `file` and `board`. Rows are split by /, q is Qu or Q, and no board is blank.
"""

import argparse
import csv
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from PIL import Image, ImageFilter
from spoiling import SPOILERS

from boggle.errors import PhotoError
from boggle.photo.model_io import MODELS
from boggle.photo.models import scan
from boggle.photo.pictures import decode
from boggle.photo.scanning import Scan

TWELVE_MEGAPIXELS = 3024, 4032
RUNS = 5


def wrong_cells(read: Scan, label: str) -> dict[int, str] | None:
    """The right face for each cell that was misread, at the label's best turn. None if the size is wrong."""
    rows = [list(row) for row in label.split("/")]
    faces = ["q" if face == "qu" else face for face in read.board.faces]
    by_turn = []
    for _ in range(4):
        rows = [list(column) for column in zip(*reversed(rows), strict=True)]
        if (len(rows), len(rows[0])) == read.board.size:
            truth = [face for row in rows for face in row]
            by_turn.append({cell: face for cell, face in enumerate(truth) if face != faces[cell]})
    return min(by_turn, key=len, default=None)


def tally(name: str, picture: Image.Image, label: str) -> Counter[str]:
    """The counts for one picture. Its faults are printed. A missed board or a wrong size makes every die wrong."""
    dice = len(label.replace("/", ""))
    counts = Counter(boards=bool(label), dice=dice)
    try:
        read = scan(picture)
    except PhotoError:
        if label:
            print(f"{name}: no board found")
        return counts + Counter(wrong=dice, refused=bool(label))
    wrong = wrong_cells(read, label) if label else None
    if wrong is None:
        print(f"{name}: read {read.board}, not {label or 'no board'}")
        return counts + Counter(wrong=dice, misshapen=1)
    for cell, face in wrong.items():
        print(f"{name}: cell {cell} is {face}, not {read.board.faces[cell]} ({read.confidence[cell]:.2f})")
    marked = len(wrong.keys() & read.doubtful)
    return counts + Counter(whole=not wrong, wrong=len(wrong), marked=marked, doubtful=len(read.doubtful))


def report(title: str, counts: Counter[str]) -> None:
    right = counts["dice"] - counts["wrong"]
    print(
        f"{title}: {right} of {counts['dice']} dice ({right / counts['dice']:.2%}), "
        f"{counts['whole']} of {counts['boards']} boards; "
        f"{counts['refused']} refused, {counts['misshapen']} misshapen; "
        f"{counts['doubtful']} dice doubtful, among them {counts['marked']} of the {counts['wrong']} wrong"
    )


def spacing_in(picture: Image.Image) -> float:
    """The pixels from one die to the next."""
    read = scan(picture)
    left, right = ((x * picture.width, y * picture.height) for x, y in read.corners[:2])
    return math.dist(left, right) / read.board.size[1]


def measure_spoiled(labelled: list[tuple[str, Image.Image, str]]) -> None:
    boards = [(name, picture, label, spacing_in(picture)) for name, picture, label in labelled if label]
    for spoil in SPOILERS:
        counts: Counter[str] = Counter()
        for name, picture, label, spacing in boards:
            counts += tally(name, spoil(picture, spacing, Random(name)), label)
        report(spoil.__name__.title(), counts)


def time_large_photo(source: Path) -> None:
    """Time the command on one core, on the picture enlarged and given a sensor's noise. For Linux only."""
    large = Image.open(source).resize(TWELVE_MEGAPIXELS, Image.Resampling.BICUBIC)
    noise = Image.effect_noise(TWELVE_MEGAPIXELS, 60).filter(ImageFilter.SMOOTH).convert("RGB")
    large = Image.blend(large, noise, 0.08)
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    with tempfile.TemporaryDirectory() as folder:
        for suffix, quality in {"jpg": 92, "png": None, "webp": 85, "heic": 50}.items():
            path = Path(folder, f"photo.{suffix}")
            large.save(path, quality=quality)
            seconds, megabytes = zip(*(run_scan(path) for _ in range(RUNS)), strict=True)
            size = path.stat().st_size / 1e6
            print(f"{suffix} of {size:.1f} MB: median {statistics.median(seconds):.2f} s, {max(megabytes):.0f} MB")


def run_scan(path: Path) -> tuple[float, float]:
    """The seconds that `boggle scan` takes, and its peak memory in megabytes."""
    # A child's peak starts from its parent's, so a small process stands between.
    peak = "import os, sys; print(os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)[2].ru_maxrss)"
    command = [sys.executable, "-S", "-c", peak, sys.executable, "-m", "boggle", "scan", str(path)]
    started = time.perf_counter()
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    *board, kilobytes = output.splitlines()
    assert board
    return time.perf_counter() - started, int(kilobytes) * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--speed", metavar="FILE", help="time the command on this picture of the folder, enlarged")
    parser.add_argument("--spoiled", action="store_true", help="make the pictures harder to read, in five ways")
    options = parser.parse_args()
    if options.speed:
        time_large_photo(options.folder / options.speed)
        return
    with (options.folder / "labels.tsv").open(encoding="utf-8") as labels:
        rows = list(csv.DictReader(labels, delimiter="\t"))
    labelled = [(row["file"], decode((options.folder / row["file"]).read_bytes()), row["board"]) for row in rows]
    if options.spoiled:
        measure_spoiled(labelled)
        return
    report("All", sum((tally(*picture) for picture in labelled), Counter()))
    print(f"Models: {sum(path.stat().st_size for path in MODELS.glob('*.onnx')) / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
