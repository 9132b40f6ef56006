"""Hill climbing for record boards. A climber keeps a pool of its best boards, and starts afresh when that stalls.

The best boards are narrow peaks, which simulated annealing seldom finds in as many tries.
"""

import random
import time
from dataclasses import dataclass, field, replace

from boggle.solver import Solver, StopCheck
from boggle.workshop.records.space import BoardSpace

Scored = tuple[int, str]  # a score, and an encoded board

_TRIES_EACH = 8
_CELLS_A_BATCH = 4000  # between readings of the clock
_MOST_REMEMBERED = 500_000


@dataclass(frozen=True)
class HillClimber:
    """Plain data, so that it can cross to a worker and go in a checkpoint."""

    name: str  # seeds its random choices
    generation: int = 0
    pool: list[Scored] = field(default_factory=list)
    stalled: int = 0
    best: Scored = (-1, "")
    boards_tried: int = 0


@dataclass
class Target:
    """Climbers on threads share one, so all stop when any reaches it. On a cluster, each has its own copy."""

    value: float
    reached: bool = False


def pool_size(cells: int) -> int:
    """The boards that a climber keeps. A wide pool escapes more local maxima, but a large board has no time for one."""
    if cells <= 20:
        return 100
    if cells <= 25:
        return 300
    return max(2, 100 * 36**3 // cells**3)


def _most_stalled(cells: int) -> int:
    """Generations with no new best before the pool is given up."""
    return max(20, cells * cells // 25)


def climb(
    solver: Solver,
    climber: HillClimber,
    stop_check: StopCheck,
    space: BoardSpace,
    by_words: bool,
    seconds: float,
    target: Target,
) -> HillClimber:
    """The climber after about `seconds` more, or when the target is reached."""
    deadline = time.monotonic() + seconds
    batch = _CELLS_A_BATCH // space.cells + 1
    size = pool_size(space.cells)
    seen: set[str] = set()

    def score(boards: list[str]) -> list[Scored]:
        """Each board with its score, or its number of words. It gives up on the rest if the time is long past."""
        scored: list[Scored] = []
        for start in range(0, len(boards), batch):
            some = boards[start : start + batch]
            scored += zip(space.measure(solver, some, by_words, stop_check), some, strict=True)
            if time.monotonic() > deadline + seconds:
                break
        return scored

    while True:
        rng = random.Random(f"{climber.name} {climber.generation}")
        has_stalled = climber.stalled > _most_stalled(space.cells)
        pool = [] if has_stalled else climber.pool
        if pool:
            near = space.neighbours([board for _, board in pool], _TRIES_EACH, rng)
            fresh = [board for board in dict.fromkeys(near) if board not in seen]
        else:
            fresh = [space.random_board(rng) for _ in range(size)]
        if not pool or len(seen) > _MOST_REMEMBERED:
            seen.clear()
        seen.update(fresh)

        scored = score(fresh)
        kept = _fittest(pool, scored, size)
        is_no_better = bool(pool) and kept[0][0] == pool[0][0]
        climber = replace(
            climber,
            generation=climber.generation + 1,
            pool=kept,
            stalled=climber.stalled + 1 if is_no_better else 0,
            best=max(climber.best, kept[0]),
            boards_tried=climber.boards_tried + len(scored),
        )
        if climber.best[0] >= target.value:
            target.reached = True
        if target.reached or time.monotonic() > deadline:
            return climber


def _fittest(pool: list[Scored], scored: list[Scored], size: int) -> list[Scored]:
    """The best `size` boards. Of those with one score and the same faces, which are reflections, one is kept."""
    floor = pool[-1][0] if len(pool) == size else 0
    distinct = {(value, "".join(sorted(board))): board for value, board in pool + scored if value >= floor}
    return sorted(((value, board) for (value, _), board in distinct.items()), reverse=True)[:size]
