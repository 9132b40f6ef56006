"""Reads a large upload in a process of its own. In the server's, sorting its words would stall every game."""

import pickle
import subprocess
import sys
import threading

from boggle.errors import BoggleError
from boggle.service.own_words import ReadList, Upload, read_upload

_QUICK_CHARACTERS = 50_000  # less than this is read sooner than a process starts
_ONE_AT_A_TIME = threading.Lock()  # each may take a few hundred megabytes


def read_aside(asked: Upload) -> ReadList:
    """What `read_upload` gives or raises."""
    if len(asked.text) < _QUICK_CHARACTERS:
        return read_upload(asked)
    with _ONE_AT_A_TIME:
        # -P keeps the current folder, which could hold anything, off the path.
        reader = subprocess.run([sys.executable, "-P", "-m", __name__], input=pickle.dumps(asked), capture_output=True)
    if reader.returncode:
        raise BoggleError("the server could not read a list that large; it may be short of memory")
    result: ReadList | BoggleError = pickle.loads(reader.stdout)
    if isinstance(result, BoggleError):
        raise result
    return result


def _answer_the_server() -> None:
    result: ReadList | BoggleError
    try:
        result = read_upload(pickle.load(sys.stdin.buffer))
    except BoggleError as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _answer_the_server()
