"""A round's clock."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from boggle.rules import Rules

MAX_SECONDS = 24 * 60 * 60
MAX_STORED_SECONDS = 60 * 60  # for a round that is stored, whose clock costs a write each second

# Gives the seconds since any fixed moment.
Now = Callable[[], float]


def time_limit(rules: Rules, asked: float | None) -> float | None:
    """A round's seconds, or None for no clock. Asking for 0 means no clock, and for None, the rules' own."""
    if asked is None:
        return rules.seconds
    return asked or None


@dataclass
class Clock:
    """A stopwatch with an optional limit. A new one is paused."""

    now: Now
    limit: float | None
    banked: float = 0.0  # the time used before the last pause
    running_since: float | None = None

    def start(self, delay: float = 0.0) -> "Clock":
        """This clock, running from `delay` seconds hence unless it runs already."""
        if self.paused:
            self.running_since = self.now() + delay
        return self

    def pause(self, at: float = math.inf) -> None:
        """Stop the clock. `at` is an earlier reading to take it back to."""
        self.banked = min(self.elapsed, at)
        self.running_since = None

    @property
    def paused(self) -> bool:
        return self.running_since is None

    @property
    def starts_in(self) -> float:
        """The seconds that are left of a delayed start."""
        if self.running_since is None:
            return 0.0
        return max(0.0, self.running_since - self.now())

    @property
    def elapsed(self) -> float:
        """The seconds played, up to the limit."""
        running = 0.0 if self.running_since is None else max(0.0, self.now() - self.running_since)
        return min(self.banked + running, self.limit or math.inf)

    @property
    def remaining(self) -> float | None:
        """The seconds left, or None if there is no limit."""
        return None if self.limit is None else self.limit - self.elapsed

    @property
    def expired(self) -> bool:
        return self.remaining == 0
