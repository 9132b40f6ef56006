"""A round's clock."""

import math
from collections.abc import Callable
from dataclasses import dataclass

MAX_SECONDS = 24 * 60 * 60


@dataclass
class Clock:
    """A stopwatch with an optional limit. `now` gives seconds from any fixed moment."""

    now: Callable[[], float]
    limit: float | None
    banked: float = 0.0  # the time used before the last pause
    running_since: float | None = None

    def start(self) -> "Clock":
        if self.paused:
            self.running_since = self.now()
        return self

    def pause(self) -> None:
        self.banked, self.running_since = self.elapsed, None

    @property
    def paused(self) -> bool:
        return self.running_since is None

    @property
    def elapsed(self) -> float:
        running = 0.0 if self.running_since is None else max(0.0, self.now() - self.running_since)
        return min(self.banked + running, self.limit or math.inf)

    @property
    def remaining(self) -> float | None:
        return None if self.limit is None else self.limit - self.elapsed

    @property
    def expired(self) -> bool:
        return self.remaining == 0
