"""Timing on a machine that others share."""

import time
from collections.abc import Callable, Iterable, Mapping


def best_times(contenders: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Alternate the contenders and keep each one's best, since a neighbour can halve any one run."""
    best = dict.fromkeys(contenders, float("inf"))
    for _ in range(rounds):
        for name, run in contenders.items():
            start = time.perf_counter()
            run()
            best[name] = min(best[name], time.perf_counter() - start)
    return best


def print_table(heading: Iterable[str], rows: Mapping[str, Iterable[str]]) -> None:
    columns = list(heading)
    print(f"| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for name, cells in rows.items():
        print(f"| {name} | {' | '.join(cells)} |")
    print()
