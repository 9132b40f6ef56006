"""Progress, as the share of what was there."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, variance
from typing import Literal

from boggle.coach.records import PlayedGame
from boggle.game.terms import Terms

STRETCH = 10  # games, on each side of a comparison
_LEAST_STRETCH = 5
_LEAST_T = 2.5

Trend = Literal["up", "down", "level", "unknown"]


@dataclass(frozen=True)
class Progress:
    shares: list[float]  # for each game on the usual terms, the oldest first
    stretch: int  # how many games each of the next two is the mean of
    latest: float
    before: float | None  # None until there are games enough
    trend: Trend


def usual_terms(records: Sequence[PlayedGame]) -> Terms:
    """Those of most of the latest games, which come first. If there are any races, only those count."""
    usual = [record for record in records if record.is_race] or records
    ((terms, _),) = Counter(record.terms for record in usual[: 2 * STRETCH]).most_common(1)
    return terms


def progress(records: Sequence[PlayedGame], terms: Terms) -> Progress | None:
    """None if no game is on those terms. A longer clock or a smaller board would pass for skill."""
    alike = [record for record in records if record.terms == terms and record.there and record.is_race]
    shares = [fmean(answer in record.found for answer in record.there) for record in reversed(alike)]
    if not shares:
        return None
    stretch = min(STRETCH, len(shares) // 2)
    if stretch < _LEAST_STRETCH:
        return Progress(shares, len(shares), fmean(shares), before=None, trend="unknown")
    before, latest = shares[-2 * stretch : -stretch], shares[-stretch:]
    return Progress(shares, stretch, fmean(latest), fmean(before), _trend(before, latest))


def _trend(before: Sequence[float], latest: Sequence[float]) -> Trend:
    """By Welch's t."""
    change = fmean(latest) - fmean(before)
    noise = math.sqrt(variance(before) / len(before) + variance(latest) / len(latest))
    if abs(change) <= _LEAST_T * noise:
        return "level"
    return "up" if change > 0 else "down"
