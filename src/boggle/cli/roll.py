"""Roll boards and print them one a line, in a form that `boggle score` reads."""

from argparse import ArgumentParser, Namespace

from boggle.cli import loading, options, output
from boggle.dice.model import new_seed

EXAMPLES = """\
  boggle roll
  boggle roll --count 1000 --seed 1 --dice big
  boggle roll --dice my-dice.txt --size 3x4"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--count", type=options.whole_number(0), default=1, metavar="N", help="how many boards")
    options.add_rules(parser)
    options.add_words(parser)
    options.add_dice(parser)
    options.add_shape(parser)
    options.add_json(parser, "print a JSON object a line")


def run(args: Namespace) -> int:
    dice = loading.load_dice(args)
    seed = new_seed() if args.seed is None else args.seed
    for index in range(args.count):
        board = dice.roll(seed, size=args.size, index=index)
        if args.json:
            output.print_json({"board": board.rows})
        else:
            print(board.to_text(plain_q=args.plain_q))
    return 0
