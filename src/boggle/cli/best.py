"""Search for the highest-scoring board, from random starts. Ctrl-C prints the best so far."""

from argparse import ArgumentParser, Namespace

from boggle.cli import INTERRUPTED, loading, options, output
from boggle.cli.files import check_outputs
from boggle.cli.progress import progress_bar
from boggle.cli.solve import print_solution
from boggle.workshop import best

EXAMPLES = """\
  boggle best
  boggle best --size 5x5 --seconds 300 --checkpoint best.json
  boggle best --dice new --most-words"""


def configure(parser: ArgumentParser) -> None:
    options.add_seconds(parser, 10)
    parser.add_argument("--most-words", action="store_true", help="count words, not points")
    parser.add_argument("--target", type=options.whole_number(1), metavar="N", help="stop on reaching this")
    parser.add_argument("--dice", metavar="NAME|FILE", help="keep to boards that these dice can roll")
    options.add_seed(parser)
    options.add_long_run(parser)


def run(args: Namespace) -> int:
    check_outputs(args)
    dice = loading.load_dice(args) if args.dice else None
    flags = "size", "most_words", "plain_q", "target", "seed", "threads", "scheduler", "checkpoint"
    solver = loading.load_solver(args)
    with progress_bar() as progress:
        record = best(
            solver, args.seconds, dice=dice, progress=progress, **{name: getattr(args, name) for name in flags}
        )
    print_solution(record.solution, args.json)
    output.note(f"{record.solution.board} is the best of {record.boards_tried:,} boards, in {record.seconds:.1f} s")
    return INTERRUPTED if record.interrupted else 0
