"""Searches for the highest-scoring board, with a hill climber on each core."""

import math
import time
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from boggle.board import Size, check_size
from boggle.board.dice import DiceSet, check_dice
from boggle.errors import BoardError
from boggle.solver import Runner, Solution, Solver
from boggle.text.files import FilePath
from boggle.workshop.faces import face_bag
from boggle.workshop.puzzles.feasibility import MAX_CELLS, MAX_CELLS_WITH_DICE
from boggle.workshop.records.climb import NO_BOARD, HillClimber, Target, climb
from boggle.workshop.records.space import BoardSpace
from boggle.workshop.runs import CheckpointFile, Progress, check_seconds, no_progress, solver_to_resume
from boggle.workshop.symmetry import canonical

_SKEW = 1.3  # record boards lean on common letters more than words do


@dataclass(frozen=True)
class Record:
    solution: Solution
    boards_tried: int
    seconds: float
    interrupted: bool


def best(
    solver: Solver,
    seconds: float = 10,
    *,
    size: Size | None = None,
    most_words: bool = False,
    dice: DiceSet | None = None,
    plain_q: bool = False,
    target: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    checkpoint: FilePath | None = None,
    progress: Progress = no_progress,
) -> Record:
    """The best board found from random starts, in `seconds` or until one reaches `target`.

    With `dice`, it is one that they can roll. No bonuses are dealt.
    A resumed run's earlier time counts towards `seconds`.
    """
    check_seconds(seconds)
    check_dice(dice)
    solver = solver_to_resume(solver, checkpoint)
    space = _space(solver, size, dice, plain_q)
    job = {"size": space.size, "goal": most_words, "dice": dice and dice.dice, "q": plain_q}
    file = CheckpointFile(checkpoint, solver, seed, command="best", **job)
    climbers = [_loaded(state) for state in file.state["climbers"]] if file.state else []
    spent = file.state["seconds"] if file.state else 0.0
    goal = math.inf if target is None else target
    interrupted = False

    def state() -> dict[str, object]:
        return {"seconds": spent, "climbers": list(map(asdict, climbers))}

    def leader() -> tuple[int, str]:
        return max((climber.best for climber in climbers), default=NO_BOARD)

    try:
        with Runner(solver, threads, scheduler) as runner:
            climbers += [HillClimber(f"{file.seed} {n}") for n in range(len(climbers), runner.workers)]
            start = time.monotonic() - spent
            while spent < seconds and leader()[0] < goal:
                # Short slices of time answer quickly at first; longer ones waste less later.
                slice_seconds = min(seconds - spent, max(0.2, min(spent / 10, 2)))
                work = partial(climb, space=space, by_words=most_words, seconds=slice_seconds, target=Target(goal))
                climbers[: runner.workers] = list(runner.map(work, climbers[: runner.workers]))
                spent = time.monotonic() - start
                progress(min(1, spent / seconds), f"best so far: {leader()[0]:,}")
                file.save(state)
    except KeyboardInterrupt:
        if not leader()[1]:
            raise
        interrupted = True
    finally:
        if leader()[1]:
            file.save(state, now=True)

    claimed, encoded = leader()
    solution = solver.solve(canonical(space.decode(encoded)))
    if claimed != (len(solution.words) if most_words else solution.score):
        raise AssertionError(f"the search claimed {claimed} for {solution.board}, but its words do not bear that out")
    return Record(solution, sum(climber.boards_tried for climber in climbers), spent, interrupted)


def _space(solver: Solver, size: Size | None, dice: DiceSet | None, plain_q: bool) -> BoardSpace:
    """The boards that the search may visit."""
    rows, cols = check_size(size or (dice or DiceSet.load(solver.rules.dice)).size)
    if rows * cols > (limit := MAX_CELLS_WITH_DICE if dice else MAX_CELLS):
        raise BoardError(f"a {rows}x{cols} board is too large to search: the limit is {limit:,} cells")
    if not dice:
        return BoardSpace((rows, cols), face_bag(solver.lexicon, plain_q, _SKEW), None)
    dice = dice.folded(solver.lexicon.language).dealing(())
    return BoardSpace((rows, cols), [face for die in dice.dice for face in die], dice)


def _loaded(state: Any) -> HillClimber:
    scored = {name: tuple(state[name]) for name in ("best", "peak") if name in state}
    return HillClimber(**state | scored | {"pool": list(map(tuple, state["pool"]))})
