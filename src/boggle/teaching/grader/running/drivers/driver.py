"""Calls a student's Python class as a script directs: driver.py MODULE CLASS SCRIPT.

It runs in the student's folder, and imports nothing of boggle-kit's. handouts/classes.py lists the commands.
"""

import faulthandler
import importlib.util
import inspect
import io
import os
import re
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import redirect_stdout
from pathlib import Path
from types import FrameType
from typing import Any

REPLY = "\x1e"  # it starts each of our lines, to tell them from the student's
NOT_THEIRS = re.compile("importlib|sitecustomize")
MANY = 50  # a quarter of the words that are watched
SECONDS_TO_TIME = 0.03  # two ticks of the coarsest clock


class BoggleBoard:
    """Princeton's board, with its methods in both Java's style and Python's."""

    def __init__(self, rows: list[list[str]]) -> None:
        self._rows = rows

    def rows(self) -> int:
        return len(self._rows)

    def cols(self) -> int:
        return len(self._rows[0])

    def get_letter(self, row: int, col: int) -> str:
        if row < 0 or col < 0:
            raise IndexError(f"the board has no row {row}, column {col}")
        return self._rows[row][col][0].upper()

    getLetter = get_letter


def method(owner: Any, name: str) -> Any:
    """The method, by the handout's name or by that name in snake case."""
    snake = re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)
    return getattr(owner, snake if hasattr(owner, snake) and not hasattr(owner, name) else name)


def load(file: str) -> Any:
    spec = importlib.util.spec_from_file_location(Path(file).stem, file)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def make(kind: Any, *choices: tuple[Any, ...]) -> Any:
    """A new object, from the first of these lists of arguments that the class takes."""
    for arguments in choices[:-1]:
        try:
            inspect.signature(kind).bind(*arguments)
        except TypeError:
            continue
        except ValueError:  # it extends a built-in class, which has no signature
            return kind()
        return kind(*arguments)
    return kind(*choices[-1])


class Driver:
    """Each command is a method, and gives its reply as a list, or None for null."""

    def __init__(self, module_file: str, class_name: str) -> None:
        self._module_file = module_file
        self._class_name = class_name
        self._kind: Any = None

    @property
    def _class(self) -> Any:
        """It is loaded when first needed, since OnePlayer is a script, and of that only the store is called."""
        self._kind = self._kind or getattr(load(self._module_file), self._class_name)
        return self._kind

    def player(self, minimum: str, side: str) -> None:
        self._solver = make(self._class, (int(minimum), int(side), int(side)), ())

    def lexicon(self, file: str) -> None:
        method(self._solver, "buildLexicon")(set(Path(file).read_text(encoding="utf-8").split()))

    def board(self, _cols: str, *faces: str) -> None:
        self._faces = faces
        method(self._solver, "setBoard")(list(faces))

    def words(self, minimum: str) -> Any:
        return method(self._solver, "getAllValidWords")(int(minimum))

    def time(self, minimum: str) -> int:
        start, calls = time.process_time(), 0
        while not calls or time.process_time() - start < SECONDS_TO_TIME:
            self._solve_quietly(minimum)
            calls += 1
        return round((time.process_time() - start) / calls * 1e6)

    def watch(self, minimum: str) -> list[str]:
        calls: Counter[str] = Counter()

        def note(frame: FrameType, _event: str, _argument: object) -> None:
            calls["isOnBoard"] += frame.f_code.co_name in ("isOnBoard", "is_on_board")
            calls["list"] += any(map(is_some_words, frame.f_locals.values()))

        def is_some_words(value: object) -> bool:
            return isinstance(value, (list, set, tuple)) and len(value) > MANY and isinstance(next(iter(value)), str)

        sys.settrace(note)
        self._solve_quietly(minimum)
        sys.settrace(None)
        return [name for name, count in calls.items() if count > MANY]

    def _solve_quietly(self, minimum: str) -> None:
        with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            self.board("", *self._faces)
            self.words(minimum)

    def solver(self, file: str) -> None:
        words = Path(file).read_text(encoding="utf-8").upper()
        if re.search("file|path|name", str(inspect.signature(self._class)), re.IGNORECASE):
            capitals = Path(".boggle", "argument.txt")
            capitals.write_text(words, encoding="utf-8")
            self._solver = self._class(str(capitals))
        else:
            self._solver = self._class(words.split())

    def solve(self, cols: str, *faces: str) -> Any:
        rows = [list(faces[start : start + int(cols)]) for start in range(0, len(faces), int(cols))]
        return method(self._solver, "getAllValidWords")(BoggleBoard(rows))

    def roll(self, seed: str) -> Any:
        self._solver = self._class(int(seed))
        has_own_text = any("__str__" in vars(kind) for kind in self._class.__mro__[:-1])
        return (str(self._solver) if has_own_text else method(self._solver, "toString")()).split()

    def store(self, *name: str) -> None:
        file, _, class_name = " ".join(name).rpartition(":")
        self._solver = make(getattr(load(file), class_name), (), (1009,))

    def call(self, name: str, *words: str) -> Any:
        return method(self._solver, name)(*words)


def text_of(reply: Any) -> str:
    if reply is None:
        return "null"
    reply = getattr(reply, "queue", reply)  # a queue.Queue cannot be iterated
    return "\t".join(map(str, [reply] if isinstance(reply, (int, str)) else reply))


def main() -> None:
    module_file, class_name, script = sys.argv[1:]
    lines = sys.stdin if script == "-" else Path(script).read_text(encoding="utf-8").splitlines()
    sys.argv, sys.stdin = [module_file], io.StringIO()
    sys.path[0] = str(Path(module_file).parent)
    sys.setrecursionlimit(100_000)  # a plain tree of words can be very tall
    if sys.platform != "win32":
        faulthandler.register(signal.SIGQUIT)  # it then says where it is, as Java does
    driver = Driver(module_file, class_name)
    for line in lines:
        command, *arguments = line.split()
        reply = text_of(getattr(driver, command)(*arguments))
        print("\n" + REPLY + reply.replace("\n", " "), file=sys.__stdout__, flush=True)


if __name__ == "__main__":
    try:
        main()
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__, limit=-200)
        students = [frame for frame in frames if frame.filename != __file__ and not NOT_THEIRS.search(frame.filename)]
        sys.exit("".join(traceback.format_list(students) + traceback.format_exception_only(error)))
