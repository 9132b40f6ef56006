"""Reads Java's and Python's stack traces, for what went wrong and at which of the student's lines."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath

from boggle.text.display import printable

_JAVA_FRAME = re.compile(r"\tat .*\((?P<file>[^():]+):(?P<line>\d+)\)")
_PYTHON_FRAME = re.compile(r'  File "(?P<file>[^"]+)", line (?P<line>\d+)')
_LONGEST_CODE = 80

Code = Mapping[str, Sequence[str]]  # the lines of each of the student's files, by the name that a trace gives it


def place_in(line: str, code: Code) -> str:
    """If a trace's line is a frame of the student's, where that is and what it says. Otherwise it is empty."""
    frame = _JAVA_FRAME.search(line) or _PYTHON_FRAME.search(line)
    if not frame:
        return ""
    name, number = PurePath(frame["file"]).name, int(frame["line"])
    if name not in code:
        return ""
    text = " ".join("".join(code[name][number - 1 : number]).split())
    shown = text if len(text) <= _LONGEST_CODE else f"{text[:_LONGEST_CODE]}..."
    return f", at {name}:{number}" + (f": `{printable(shown)}`" if shown else "")


def exception_in(lines: Sequence[str], code: Code) -> str:
    """The exception with which this output ends, and its innermost place. It is empty if there is none."""
    starts = [at for at, line in enumerate(lines[:-1]) if line[:1] != "\t" and lines[at + 1].startswith("\tat ")]
    python_frames = [at for at, line in enumerate(lines) if _PYTHON_FRAME.match(line)]
    if starts:
        error, frames = lines[starts[-1]].removeprefix("Caused by: "), lines[starts[-1] :]
    elif python_frames:
        error, frames = next((line for line in lines[python_frames[-1] :] if line[:1] != " "), ""), lines[::-1]
    else:  # a missing method is raised by the driver, which leaves its own frames out
        error, frames = lines[-1] if lines and re.match(r"\w+Error: ", lines[-1]) else "", []
    place = next(filter(None, (place_in(frame, code) for frame in frames)), "")
    return error and printable(error.removeprefix("java.lang.")) + place


def is_the_drivers(line: str) -> bool:
    """Whether it is a frame of ours, or of the reflection by which we call the student."""
    return line.startswith("\tat ") and ("BoggleDriver." in line or ".reflect." in line)
