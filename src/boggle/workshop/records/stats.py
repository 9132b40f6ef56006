"""Rolls and scores a great many boards, and sums them up."""

import math
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from operator import add, itemgetter
from typing import Any

from boggle.board import Board, Size, check_size
from boggle.board.dice import DiceSet, check_dice
from boggle.errors import BoggleError, count_up_to
from boggle.solver import RollTotals, Runner, Solver, choose_dice
from boggle.text.files import FilePath
from boggle.workshop.runs import CheckpointFile, Progress, no_progress, solver_to_resume

MAX_BOARDS = 10**18
PERCENTILES = (1, 5, 10, 25, 50, 75, 90, 95, 99)


@dataclass(frozen=True)
class Stats:
    """The first `boards` boards of the seed's series. After Ctrl-C, that is fewer than were asked for."""

    seed: int
    boards: int
    boards_by_score: dict[int, int]
    empty_boards: int
    best_board: Board
    boards_by_word: dict[str, int] = field(repr=False)  # the likeliest first, and only words that came up

    @property
    def mean_score(self) -> float:
        return sum(score * count for score, count in self.boards_by_score.items()) / self.boards

    def percentile(self, percent: float) -> int:
        """The least score that this share of the boards do not pass."""
        at_most = list(accumulate(self.boards_by_score.values()))
        return list(self.boards_by_score)[bisect_left(at_most, percent * self.boards, key=lambda count: 100 * count)]

    def histogram(self, most_bins: int = 24) -> list[tuple[int, int, int]]:
        """Lowest score, highest score and boards. The last bin is wider: it takes the long tail."""
        span = (self.percentile(99.5) + 1) / most_bins
        width = next(step * 10**power for power in range(30) for step in (1, 2, 5) if step * 10**power >= span)
        first = min(self.boards_by_score) // width
        last = self.percentile(99.5) // width
        counts: Counter[int] = Counter()
        for score, count in self.boards_by_score.items():
            counts[min(score // width, last)] += count
        top = max(self.boards_by_score)
        return [(n * width, top if n == last else (n + 1) * width - 1, counts[n]) for n in range(first, last + 1)]

    def to_json(self) -> dict[str, object]:
        """What `boggle stats --json` prints. It has no timing, so equal seeds give equal bytes."""
        squares = sum(count * (score - self.mean_score) ** 2 for score, count in self.boards_by_score.items())
        return {
            "boards": self.boards,
            "seed": self.seed,
            "mean_score": self.mean_score,
            "standard_deviation": math.sqrt(squares / self.boards),
            "mean_words": sum(self.boards_by_word.values()) / self.boards,
            "percentiles": {str(percent): self.percentile(percent) for percent in PERCENTILES},
            "empty_share": self.empty_boards / self.boards,
            "best": {"board": self.best_board.rows, "score": max(self.boards_by_score)},
            "histogram": [{"from": low, "to": high, "boards": count} for low, high, count in self.histogram()],
        }


def _merged(earlier: RollTotals, later: RollTotals) -> RollTotals:
    """The totals of both runs of boards together."""
    better = later if max(later.boards_by_score) > max(earlier.boards_by_score, default=-1) else earlier
    return RollTotals(
        Counter(earlier.boards_by_score) + Counter(later.boards_by_score),
        earlier.empty_boards + later.empty_boards,
        better.best_index,
        list(map(add, earlier.boards_by_word, later.boards_by_word)) or later.boards_by_word,
    )


def _dumped(total: RollTotals) -> dict[str, object]:
    """The totals as JSON values, for a checkpoint."""
    return total._asdict() | {
        "boards_by_score": list(total.boards_by_score.items()),
        "boards_by_word": list(total.boards_by_word),
    }


def _loaded(state: Any) -> RollTotals:
    return (
        RollTotals(**state | {"boards_by_score": dict(state["boards_by_score"])}) if state else RollTotals({}, 0, 0, [])
    )


def _chunk_boards(solver: Solver, dice: DiceSet, size: Size, boards: int, workers: int) -> int:
    """The boards for one chunk: about a second of work. Each hands back a count for every word, so less would show."""
    native = 1_500_000 if dice.rolls_special_faces else 120_000_000
    most = (4000 if solver.engine == "python" else native) // (size[0] * size[1]) ** 2
    return max(1, min(most, 500_000, -(-boards // (2 * workers))))


def stats(
    solver: Solver,
    boards: int,
    *,
    dice: DiceSet | None = None,
    size: Size | None = None,
    seed: int | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    checkpoint: FilePath | None = None,
    progress: Progress = no_progress,
) -> Stats:
    """Sum up the boards that `dice.roll(seed, index=i)` gives. The result does not depend on who does the work.

    The dice deal the rules' bonuses, unless they have their own.
    """
    boards = count_up_to(MAX_BOARDS, boards, "the number of boards")
    check_dice(dice)
    solver = solver_to_resume(solver, checkpoint)
    dice = dice or choose_dice(None, solver.rules, solver.lexicon.language, lambda: solver.lexicon)
    dice = dice.dealing(dice.bonuses or solver.rules.bonuses)
    size = check_size(size or dice.size)
    file = CheckpointFile(checkpoint, solver, seed, command="stats", dice=dice.dice, size=size)
    total = _loaded(file.state)
    done = sum(total.boards_by_score.values())
    if done > boards:
        raise BoggleError(f"the checkpoint already has {done:,} boards; ask for at least that many")

    try:
        with Runner(solver, threads, scheduler) as runner:
            step = _chunk_boards(solver, dice, size, boards - done, runner.workers)
            chunks = (range(start, min(start + step, boards)) for start in range(done, boards, step))
            for chunk in runner.map(partial(Solver.score_rolls, dice=dice, size=size, seed=file.seed), chunks):
                total = _merged(total, chunk)
                done = sum(total.boards_by_score.values())
                progress(done / boards, f"{done:,} boards")
                file.save(partial(_dumped, total))
    except KeyboardInterrupt:
        if not total.boards_by_score:
            raise
    finally:
        if total.boards_by_score:
            file.save(partial(_dumped, total), now=True)

    seen = filter(itemgetter(1), zip(solver.lexicon, total.boards_by_word, strict=True))
    return Stats(
        file.seed,
        sum(total.boards_by_score.values()),
        dict(sorted(total.boards_by_score.items())),
        total.empty_boards,
        dice.roll(file.seed, size=size, index=total.best_index),
        dict(sorted(seen, key=itemgetter(1), reverse=True)),
    )
