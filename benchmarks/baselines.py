"""What ours is timed against: the yardstick, and hybrid-boggle if its `cpp_boggle` is importable."""

import ctypes
import importlib
import importlib.util
import math
import os
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from boggle import Lexicon

HAS_PEER = importlib.util.find_spec("cpp_boggle") is not None

# Does the work on some boards, and returns a total that shows whether it was done rightly.
Contender = Callable[[], int]


class Baselines:
    def __init__(self, lexicon: Lexicon, folder: Path) -> None:
        # They read only lower-case a-z, and no other word can be on the benchmarks' boards.
        self._words = folder / "words.txt"
        self._words.write_text("".join(f"{word}\n" for word in lexicon if word.isascii()))
        self._yardstick = _compile_yardstick(folder)
        self._peer_trie = self.load_peer() if HAS_PEER else None

    def yardstick(self, boards: list[str]) -> Contender:
        """It gives the total score."""
        cells = len(boards[0])
        scorer = ctypes.c_void_p(self._yardstick.yardstick_new(bytes(self._words), math.isqrt(cells)))
        return partial(self._yardstick.yardstick_total, scorer, "".join(boards).encode(), len(boards), cells)

    def peer_scores(self, boards: list[str]) -> Contender:
        """It gives the total score."""
        boggler = self._peer_boggler(boards)
        return lambda: sum(map(boggler.score, boards))

    def peer_paths(self, boards: list[str]) -> Contender:
        """It lists a path for each word, and gives their number."""
        boggler = self._peer_boggler(boards)
        return lambda: sum(len(boggler.find_words(board, False)) for board in boards)

    def load_peer(self) -> object:
        return importlib.import_module("cpp_boggle").Trie.create_from_file(str(self._words))

    def _peer_boggler(self, boards: list[str]) -> Any:
        side = math.isqrt(len(boards[0]))
        return getattr(importlib.import_module("cpp_boggle"), f"Boggler{side}{side}")(self._peer_trie)


def _compile_yardstick(folder: Path) -> ctypes.CDLL:
    source, library = Path(__file__).with_name("yardstick.cpp"), folder / "yardstick.so"
    flags = ["-O3", "-march=native", "-std=c++20", "-shared", "-fPIC", "-fvisibility=hidden"]
    subprocess.run([os.environ.get("CXX", "c++"), *flags, source, "-o", library], check=True)
    yardstick = ctypes.CDLL(str(library))
    yardstick.yardstick_new.restype = ctypes.c_void_p
    yardstick.yardstick_total.restype = ctypes.c_long
    return yardstick
