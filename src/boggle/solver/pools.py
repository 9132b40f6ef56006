"""Where a Runner's chunks run. This is imported only when needed, because one board needs neither."""

import logging
import pickle
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Any, TypeVar

from boggle.errors import BoggleError, quote
from boggle.solver.engine import StopCheck, never_stop

Item = TypeVar("Item")
Result = TypeVar("Result")

CONNECT_SECONDS = 5
WORKER_WAIT_SECONDS = 30


class ThreadPool:
    def __init__(self, context: object, threads: int) -> None:
        self._context = context
        self._executor = ThreadPoolExecutor(threads)
        self._closed = False

    def submit(self, work: Callable[[Any, Item, StopCheck], Result], chunk: Item) -> Callable[[], Result]:
        return self._executor.submit(work, self._context, chunk, self._stop_if_closed).result

    def close(self) -> None:
        self._closed = True
        self._executor.shutdown(cancel_futures=True)

    def _stop_if_closed(self) -> None:
        if self._closed:
            raise CancelledError


class ClusterPool:
    def __init__(self, context: object, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise BoggleError(
                "a scheduler needs the cluster extra; in the project, run: pip install '.[cluster]'"
            ) from None
        self._address = quote(address)
        try:
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise BoggleError(f"cannot reach a Dask scheduler at {self._address}: {error}") from None
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # we report its failures, more briefly
        try:
            self._client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
        except TimeoutError:
            self.close()
            raise BoggleError(f"the scheduler at {self._address} has no workers") from None
        self.workers: int = sum(self._client.nthreads().values())
        # Each worker gets the context once. As a task's result, unlike scattered data, it outlives any worker.
        self._context = self._client.submit(pickle.loads, pickle.dumps(context))

    def submit(self, work: Callable[[Any, Item, StopCheck], Result], chunk: Item) -> Callable[[], Result]:
        # Dask would look through a chunk, item by item, for tasks of its own.
        future = self._explained(
            lambda: self._client.submit(_call, self._context, pickle.dumps((work, chunk)), pure=False)
        )
        return lambda: self._explained(future.result)

    def close(self) -> None:
        self._client.close()

    def _explained(self, action: Callable[[], Any]) -> Any:
        """What the action gives. A failure of the cluster becomes a BoggleError."""
        try:
            return action()
        except BoggleError:
            raise
        except Exception as error:
            raise BoggleError(f"the cluster at {self._address} failed: {type(error).__name__}: {error}") from None


def _call(context: object, task: bytes) -> object:
    work, chunk = pickle.loads(task)
    return work(context, chunk, never_stop)
