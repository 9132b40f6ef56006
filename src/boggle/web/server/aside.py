"""Does heavy work in a process of its own, which stalls no game, gives its memory back, and may crash alone."""

import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar

from boggle.errors import BoggleError

Given = TypeVar("Given")
Result = TypeVar("Result")


def call_aside(work: Callable[[Given], Result], given: Given, if_it_dies: BoggleError, seconds: float | None) -> Result:
    """What a module's function gives or raises. All passes through pipes. Raises TimeoutExpired after `seconds`."""
    # -P keeps the current folder, which could hold anything, off the path.
    command = [sys.executable, "-P", "-m", __name__]
    helper = subprocess.run(command, input=pickle.dumps((work, given)), capture_output=True, timeout=seconds)
    if helper.returncode:
        raise if_it_dies
    result: Result | BoggleError = pickle.loads(helper.stdout)
    if isinstance(result, BoggleError):
        raise result
    return result


def _answer_the_server() -> None:
    work, given = pickle.load(sys.stdin.buffer)
    try:
        result = work(given)
    except BoggleError as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _answer_the_server()
