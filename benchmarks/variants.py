"""What other rules and special faces cost, on one thread: variants.py [WORDS]."""

import random
import sys
from functools import partial
from statistics import median

from timing import best_times, print_table
from workloads import workloads

from boggle import Board, DiceSet, Lexicon, Rules, Solver

ROUNDS = 7
BOARDS_WITH_BLANKS = 200
RICHEST = "p e:2w r s/l ? t:3l g/s i:2l ? e/t e:3w r s:2l"  # from the best plain board
VARIANTS = {
    "`classic`": "classic",
    "`hunt`": "hunt",
    "`tiles`, with no bonus on the board": "tiles",
    "A torus": '{adjacency="torus"}',
    "Sides only": '{adjacency="sides"}',
}


def time_plain_faces(lexicon: Lexicon) -> None:
    boards = workloads()["dice4"]
    solvers = {name: Solver(lexicon, Rules.from_text(text)) for name, text in VARIANTS.items()}
    times = best_times({name: partial(solver.score_many, boards, 1) for name, solver in solvers.items()}, ROUNDS)
    rows = {name: [f"{len(boards) / seconds / 1000:,.0f}k"] for name, seconds in times.items()}
    print_table(["Rules", "Boards scored a second"], rows)


def with_two_blanks(board: Board, rng: random.Random) -> Board:
    """The board with blanks for two of its faces that have no bonus."""
    blanks = rng.sample([cell for cell, face in enumerate(board.faces) if face.isalpha()], 2)
    return board.with_faces("?" if cell in blanks else face for cell, face in enumerate(board.faces))


def solve_whole(solver: Solver, board: Board) -> object:
    solution = solver.solve(board)
    return solution.words, solution.points, solution.paths


def time_special_faces(lexicon: Lexicon) -> None:
    solver = Solver(lexicon, "tiles")
    dice = DiceSet.load(solver.rules.dice).dealing(solver.rules.bonuses)
    rng = random.Random(1)
    rolled = [dice.roll(1, index=index) for index in range(BOARDS_WITH_BLANKS)]
    kinds = {
        "Bonuses": rolled,
        "Bonuses and two blanks": [with_two_blanks(board, rng) for board in rolled],
        f"`{RICHEST}`": [Board.parse(RICHEST)],
    }
    rows = {}
    for kind, boards in kinds.items():
        times = best_times({str(board): partial(solve_whole, solver, board) for board in boards}, ROUNDS).values()
        rows[kind] = [f"{1000 * median(times):.2f}", f"{1000 * max(times):.2f}"]
    print_table(["Words, points and best paths", "Median ms", "Worst ms"], rows)


def main() -> None:
    lexicon = Lexicon.load(sys.argv[1] if sys.argv[1:] else "full")
    time_plain_faces(lexicon)
    time_special_faces(lexicon)


if __name__ == "__main__":
    main()
