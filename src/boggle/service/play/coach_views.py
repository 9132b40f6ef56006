"""The coach's report, as a page shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from boggle.coach.evidence import Habit
from boggle.coach.misses import Family, FamilyKind, Miss
from boggle.coach.progress import Progress, Trend
from boggle.coach.records import Terms
from boggle.service.fields import Doc

_MOST_WORDS = 12
_MOST_FAMILIES = 6
_LEAST_MISSES = 2  # once is not "keep missing"


@dataclass(frozen=True, kw_only=True)
class MissView:
    word: str
    missed: Annotated[int, Doc("In how many games")]
    found: int
    points_lost: int
    chance: Annotated[float, Doc("The share of rolled boards that have it")]


@dataclass(frozen=True, kw_only=True)
class FamilyView:
    kind: FamilyKind
    stem: Annotated[str | None, Doc("Null for anagrams")]
    members: Annotated[list[MissView], Doc("Those that are missed more often than found")]


@dataclass(frozen=True, kw_only=True)
class ProgressView:
    rules_title: str
    size: Annotated[str, Doc("Such as 4x4")]
    time_limit: float | None
    shares: Annotated[list[float], Doc("Of the words that were there, in each game on those terms, the oldest first")]
    stretch: Annotated[int, Doc("How many games `latest` and `before` are each the mean of")]
    latest: float
    before: float | None
    trend: Trend


@dataclass(frozen=True, kw_only=True)
class DrillsView:
    due: Annotated[int, Doc("Words that have been drilled, and are due again")]
    new: Annotated[int, Doc("Missed words that have not been drilled")]
    resting: Annotated[int, Doc("Words that are not due yet")]
    next_due: Annotated[str | None, Doc("When the first of those is, in ISO 8601")]


@dataclass(frozen=True, kw_only=True)
class CoachView:
    games: Annotated[int, Doc("How many the report rests on")]
    words: Annotated[list[MissView], Doc("By points lost times chance, the highest first")]
    families: list[FamilyView]
    habits: list[Habit]
    games_needed: Annotated[int, Doc("How many more games it takes before a habit can be told from chance")]
    progress: ProgressView | None
    drills: DrillsView


def empty_view(games_needed: int) -> CoachView:
    drills = DrillsView(due=0, new=0, resting=0, next_due=None)
    return CoachView(games=0, words=[], families=[], habits=[], games_needed=games_needed, progress=None, drills=drills)


def miss_views(ranked: Sequence[Miss]) -> list[MissView]:
    return [_miss_view(miss) for miss in ranked if miss.missed >= _LEAST_MISSES][:_MOST_WORDS]


def family_views(ranked: Sequence[Family]) -> list[FamilyView]:
    return [
        FamilyView(kind=family.kind, stem=family.stem, members=list(map(_miss_view, family.members)))
        for family in ranked[:_MOST_FAMILIES]
    ]


def _miss_view(miss: Miss) -> MissView:
    return MissView(
        word=miss.word, missed=miss.missed, found=miss.found, points_lost=miss.points_lost, chance=miss.chance
    )


def progress_view(progress: Progress | None, terms: Terms) -> ProgressView | None:
    if not progress:
        return None
    size = "{}x{}".format(*terms.size)
    return ProgressView(rules_title=terms.rules.title, size=size, time_limit=terms.time_limit, **vars(progress))


def drills_view(due_dates: Mapping[str, datetime], waiting: Sequence[str], now: datetime) -> DrillsView:
    later = [date for date in due_dates.values() if date > now]
    due = len(due_dates) - len(later)
    next_due = min(later).isoformat(timespec="seconds") if later else None
    return DrillsView(due=due, new=len(waiting) - due, resting=len(later), next_due=next_due)
