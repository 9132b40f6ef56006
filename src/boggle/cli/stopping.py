"""Lets a long run keep its work when it is told to end: by `kill`, a scheduler's time limit or a closed terminal."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_ENDINGS = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]


@contextmanager
def stopping_as_at_ctrl_c() -> Iterator[None]:
    """SIGTERM and SIGHUP raise KeyboardInterrupt in the block. After it, the signal ends the process as usual."""
    received: list[int] = []
    terminals = [output for output in (1, 2) if os.isatty(output)]

    def interrupt(number: int, _frame: object) -> None:
        received.append(number)
        for output in terminals:
            if not os.isatty(output):  # it has closed, and a write that failed would end the command before its files
                os.dup2(os.open(os.devnull, os.O_WRONLY), output)
        if len(received) == 1:  # `timeout` and shells send two, and the second would cut the saving short
            raise KeyboardInterrupt

    heeded = [number for number in _ENDINGS if signal.getsignal(number) == signal.SIG_DFL]  # nohup ignores one
    for number in heeded:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])


@contextmanager
def finishing_first() -> Iterator[None]:
    """KeyboardInterrupt is put off until the end of the block, which writes out what a run has made."""
    usual = {number: each for number in (signal.SIGINT, *_ENDINGS) if callable(each := signal.getsignal(number))}
    held: list[KeyboardInterrupt] = []

    def hold(number: int, frame: FrameType | None) -> None:
        try:
            usual[signal.Signals(number)](number, frame)
        except KeyboardInterrupt as interrupt:
            held.append(interrupt)

    for number in usual:
        signal.signal(number, hold)
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
    if held:
        raise held[0]
