"""Runs chunks of work on threads, in order and in constant memory."""

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sized
from itertools import islice
from typing import TypeVar

from boggle.errors import BoggleError
from boggle.solver.engine import Checkpoint, carry_on

MAX_THREADS = 1024
_SMALLEST_CHUNK, _LARGEST_CHUNK = 64, 8192

Item = TypeVar("Item")
Result = TypeVar("Result")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def chunks_of(items: Iterable[Item], threads: int) -> Iterator[tuple[Item, ...]]:
    """Large chunks save hand-overs between threads. They shrink towards a known end, so that all finish together."""
    left = len(items) if isinstance(items, Sized) else sys.maxsize
    remaining = iter(items)
    while chunk := tuple(islice(remaining, min(max(left // (3 * threads), _SMALLEST_CHUNK), _LARGEST_CHUNK))):
        left -= len(chunk)
        yield chunk


def run_in_order(
    work: Callable[[Item, Checkpoint], Result], chunks: Iterable[Item], threads: int
) -> Generator[Result, None, None]:
    """Each chunk's result. Closing this, or Ctrl-C, stops the threads at their next checkpoint."""
    if not 1 <= threads <= MAX_THREADS:
        raise BoggleError(f"the number of threads must be from 1 to {MAX_THREADS}, not {threads}")
    if threads == 1:
        yield from (work(chunk, carry_on) for chunk in chunks)
        return

    from concurrent.futures import CancelledError, Future, ThreadPoolExecutor

    stopped = False

    def checkpoint() -> None:
        if stopped:
            raise CancelledError

    pool = ThreadPoolExecutor(threads)
    in_flight: deque[Future[Result]] = deque()
    try:
        for chunk in chunks:
            in_flight.append(pool.submit(work, chunk, checkpoint))
            if len(in_flight) > 4 * threads:
                yield in_flight.popleft().result()
        while in_flight:
            yield in_flight.popleft().result()
    finally:
        stopped = True
        pool.shutdown(cancel_futures=True)
