"""Calls a student's Python class as a script directs: driver.py INTERFACE MODULE WORDS SCRIPT.

It runs in the student's folder, and imports nothing of boggle-kit's. classes.py lists the commands.
"""

import importlib.util
import re
import sys
import traceback
from pathlib import Path
from typing import Any

REPLY = "\x1e"  # it starts each of our lines, to tell them from the student's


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


class Driver:
    """Each command is a method, and gives its reply as a list, or None for null."""

    def __init__(self, interface: str, student_class: Any, word_file: Path) -> None:
        self._interface = interface
        self._class = student_class
        self._word_file = word_file

    def new(self, seed: str = "0") -> None:
        if self._interface == "contest":
            self._solver = self._class(int(seed))
        elif self._interface == "princeton":
            self._solver = self._class(self._word_file.read_text(encoding="utf-8").upper().split())
        else:
            self._solver = self._class()
            method(self._solver, "buildLexicon")(set(self._word_file.read_text(encoding="utf-8").split()))

    def board(self, cols: str, *faces: str) -> None:
        if self._interface == "lab":
            method(self._solver, "setBoard")(list(faces))
        self._board = BoggleBoard([list(faces[start : start + int(cols)]) for start in range(0, len(faces), int(cols))])

    def show(self) -> Any:
        has_own_text = any("__str__" in vars(kind) for kind in self._class.__mro__[:-1])
        return (str(self._solver) if has_own_text else method(self._solver, "toString")()).split()

    def words(self, min_length: str) -> Any:
        if self._interface == "contest":
            return method(self._solver, "allWords")()
        return method(self._solver, "getAllValidWords")(int(min_length) if self._interface == "lab" else self._board)

    def call(self, name: str, word: str) -> Any:
        return method(self._solver, name)(word)

    def store(self) -> None:
        """Go on with a new object of the class that the board keeps its words in."""
        held = [*vars(self._solver).values(), *vars(self._class).values()]
        kinds = [type(value) for value in held if all(hasattr(value, name) for name in ("insert", "find", "traverse"))]
        if not kinds:
            sys.exit("Board holds no object with insert, find and traverse")
        self._solver = kinds[0]()

    def traverse(self) -> Any:
        return self._solver.traverse()


def text_of(reply: Any) -> str:
    if reply is None:
        return "null"
    reply = getattr(reply, "queue", reply)  # a queue.Queue cannot be iterated
    return "\t".join(map(str, [reply] if isinstance(reply, (int, str)) else reply))


def main() -> None:
    interface, module_file, word_file, script = sys.argv[1:]
    sys.argv = [module_file]
    sys.path[0] = str(Path(module_file).parent)
    sys.setrecursionlimit(100_000)  # a plain tree of words can be very tall
    spec = importlib.util.spec_from_file_location(Path(module_file).stem, module_file)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    class_name = {"lab": "BogglePlayer", "contest": "Board", "princeton": "BoggleSolver"}[interface]
    driver = Driver(interface, getattr(module, class_name), Path(word_file))
    for line in Path(script).read_text(encoding="utf-8").splitlines():
        command, *arguments = line.split()
        reply = text_of(getattr(driver, command)(*arguments))
        print("\n" + REPLY + reply.replace("\n", " "), file=sys.__stdout__)


if __name__ == "__main__":
    try:
        main()
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        students = [frame for frame in frames if frame.filename != __file__ and "importlib" not in frame.filename]
        sys.exit("".join(traceback.format_list(students) + traceback.format_exception_only(error)))
