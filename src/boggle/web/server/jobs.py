"""Does heavy work in a process of its own, which stalls no game, gives its memory back, and may crash alone."""

import faulthandler
import multiprocessing
import os
import signal
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from boggle.errors import BoggleError, TooManyError
from boggle.service.host import Given, Job, Result

_TURNS: defaultdict[Job, threading.Lock] = defaultdict(threading.Lock)


def run(job: Job, work: Callable[[Given], Result], given: Given) -> Result:
    """What a module's function gives or raises. All passes through pipes, and reaches no disk."""
    fresh = multiprocessing.get_context("spawn")  # a fork would copy the locks that other threads hold
    with (
        turn(_TURNS[job], job.waiting_seconds, "the server is busy with other work of that kind"),
        ProcessPoolExecutor(1, fresh, _prepare, (job.seconds,)) as pool,
    ):
        try:
            return pool.submit(work, given).result(job.seconds)
        except TimeoutError:
            raise BoggleError(job.too_slow) from None
        except BrokenProcessPool:
            raise BoggleError(job.crashed) from None


@contextmanager
def turn(lock: threading.Lock, waiting_seconds: float, busy: str) -> Iterator[None]:
    """A block that holds the lock. Raises TooManyError, which says `busy`, if that is not had in time."""
    if not lock.acquire(timeout=waiting_seconds):
        raise TooManyError(f"{busy}; try again in a moment")
    try:
        yield
    finally:
        lock.release()


def _prepare(seconds: float) -> None:
    """A pool cannot stop a process that is at work, so the process ends itself: in time, or with the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    faulthandler.dump_traceback_later(seconds, exit=True)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
