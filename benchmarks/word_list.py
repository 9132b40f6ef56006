"""How far the bundled list and its meanings can be trusted, on rolled 4x4 boards."""

from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean

from timing import print_table

from boggle import DiceSet, Lexicon, Solver
from boggle.lexicon.definitions import define
from boggle.lexicon.family import is_offensive

BOARDS = 5000
ORDINARY = Path(__file__).with_name("ordinary-words.txt")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--enable", required=True, metavar="FILE", help="the ENABLE2K list")
    parser.add_argument("--tournament", nargs="+", default=[], metavar="FILE", help="lists that vouch for a word")
    args = parser.parse_args()

    bundled, everyday, enable = (set(Lexicon.load(source)) for source in ("full", "everyday", args.enable))
    vouched = enable.union(*map(Lexicon.load, args.tournament))
    ordinary = set(" ".join(line for line in ORDINARY.read_text().splitlines() if line[:1] != "#").split())
    dice = DiceSet.load()
    solver = Solver(Lexicon(bundled | enable | ordinary))
    solutions = solver.solve_many(dice.roll(seed=1, index=index) for index in range(BOARDS))
    # Games refuse what the family filter hides, and mean to.
    boards = [{word for word in solution.words if not is_offensive(word)} for solution in solutions]
    defined = set(filter(define, bundled.intersection(set().union(*boards))))

    def mean_count(words: set[str]) -> float:
        return fmean(len(board & words) for board in boards)

    def share_with_any(words: set[str]) -> float:
        return fmean(not board.isdisjoint(words) for board in boards)

    figures = {
        "Words that count, a board": f"{mean_count(bundled):.1f}",
        "Everyday words, a board": f"{mean_count(everyday):.1f}",
        "ENABLE2K's words that are refused, a board": f"{mean_count(enable - bundled):.3f}",
        "Boards with an ordinary word that is refused": f"{share_with_any(ordinary - bundled):.1%}",
        "Words on boards that have a meaning": f"{mean_count(defined) / mean_count(bundled):.1%}",
        "Everyday words that have a meaning": f"{fmean(bool(define(word)) for word in everyday):.1%}",
    }
    if args.tournament:
        figures["Boards with a word that no reference list has"] = f"{share_with_any(bundled - vouched):.1%}"
    print_table(["Measure", "Figure"], {name: [figure] for name, figure in figures.items()})


if __name__ == "__main__":
    main()
