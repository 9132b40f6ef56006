"""One run of the driver on a student's class: a command goes in, and its reply or its failure comes back."""

import io
import queue
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from boggle.errors import BoggleError
from boggle.teaching.grader.handouts.classes import REPLY
from boggle.teaching.player import traces
from boggle.text.display import printable

MAX_PRINTED_LINES = 200  # for one call
_LONGEST_PRINTED = 500
_LONGEST_REPLY = 2**24
_TRACE_LINES = 2000  # Java gives at most 1,024 frames
_SECONDS_FOR_A_STACK = 1
_SECONDS_FOR_A_TRACE = 5

Show = Callable[[str], None]  # it is given each line that the student's code prints


class PlayerError(BoggleError):
    """The student's code did not compile, threw, or did not return."""


class RunningDriver:
    def __init__(self, process: "subprocess.Popen[bytes]", code: traces.Code, show: Show) -> None:
        self._process, self._code, self._show = process, code, show
        self._replies: queue.SimpleQueue[str | None] = queue.SimpleQueue()  # None once its output has ended
        self._places: queue.SimpleQueue[str] | None = None  # where it is, once it has been asked
        self._output: deque[str] = deque(maxlen=_TRACE_LINES)
        self._lines_left = 0
        self._last_line = ""
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, method: str, command: str, seconds: int, quietly: bool = False) -> list[str] | None:
        """The items of the reply, or None for null. After a PlayerError, which names `method`, the run is over."""
        assert self._process.stdin
        self._output.clear()
        self._lines_left = -1 if quietly else MAX_PRINTED_LINES
        with suppress(OSError, ValueError):  # if it has ended, its output says why
            self._process.stdin.write(f"{command}\n".encode())
            self._process.stdin.flush()
        try:
            reply = self._reply_within(seconds)
        except TimeoutError as stuck:
            failure = f"did not return within {seconds} seconds, and may be in an endless loop or recursion{stuck}"
        else:
            if reply is not None:
                return None if reply == "null" else list(filter(None, reply.split("\t")))
            exception = traces.exception_in(list(self._output), self._code)
            failure = f"failed with {exception}" if exception else "ended the program instead of returning"
        self.stop()
        raise PlayerError(f"your {method} {failure}")

    def stop(self) -> None:
        assert self._process.stdin
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._process.stdin.close()

    def _reply_within(self, seconds: int) -> str | None:
        """None if its output ends first. Raises TimeoutError, whose text is the student's line if that is known."""
        with suppress(queue.Empty):
            return self._replies.get(timeout=seconds)
        self._places = queue.SimpleQueue()
        if sys.platform != "win32":
            self._process.send_signal(signal.SIGQUIT)  # on which both languages print their stacks, innermost first
        with suppress(queue.Empty):
            raise TimeoutError(self._places.get(timeout=_SECONDS_FOR_A_STACK))
        # It is in none of their code, so it may be making the trace of an endless recursion, which is slow.
        self._places = None
        with suppress(queue.Empty):
            return self._replies.get(timeout=_SECONDS_FOR_A_TRACE)
        raise TimeoutError

    def _read(self) -> None:
        assert self._process.stdout
        is_blank_held = False  # the driver starts a new line for each reply, and that one is not the student's
        with io.TextIOWrapper(self._process.stdout, encoding="utf-8", errors="replace") as output:
            while line := output.readline(_LONGEST_REPLY):
                if line.startswith(REPLY):
                    self._replies.put(line[1:].rstrip("\n"))
                else:
                    if is_blank_held:
                        self._take("")
                    if line != "\n":
                        self._take(line[:_LONGEST_PRINTED].rstrip("\n"))
                is_blank_held = line == "\n"
        self._replies.put(None)

    def _take(self, line: str) -> None:
        is_repeated_frame = line.startswith("\tat ") and self._last_line == line
        self._last_line = line
        if line:
            self._output.append(line)
        if places := self._places:
            if place := traces.place_in(line, self._code):
                places.put(place)
        elif self._lines_left >= 0 and not (is_repeated_frame or traces.is_the_drivers(line)):
            enough = f"(only the first {MAX_PRINTED_LINES} lines that a call prints are shown)"
            self._show((line and printable(line.expandtabs(4))) if self._lines_left else enough)
            self._lines_left -= 1
