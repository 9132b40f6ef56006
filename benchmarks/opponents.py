"""Simulate each computer player alone on the same dealt classic boards, before any word is struck out."""

import statistics

from timing import print_table

from boggle import DiceSet, Solver
from boggle.game import OPPONENTS, Dealer

BOARDS = 500


def main() -> None:
    dealer = Dealer(Solver(), DiceSet.load())
    puzzles = [dealer.deal(seed) for seed in range(BOARDS)]
    rows, weaker = {}, None
    for name in "beginner", "casual", "expert", "handicapped", "perfect":
        plans = [OPPONENTS[name].plan(puzzle, 180, seed) for seed, puzzle in enumerate(puzzles)]
        scores = [sum(find.answer.points for find in plan) for plan in plans]
        low, *_, high = statistics.quantiles(scores, n=10)
        wins = f"{sum(a > b for a, b in zip(scores, weaker, strict=True)) / BOARDS:.0%}" if weaker else ""
        words = statistics.mean(map(len, plans))
        rows[name] = [f"{statistics.mean(scores):.1f}", f"{low:.0f} to {high:.0f}", f"{words:.1f}", wins]
        weaker = scores
    print_table(["Opponent", "Mean score", "10th to 90th percentile", "Mean words", "Beats the row above"], rows)


if __name__ == "__main__":
    main()
