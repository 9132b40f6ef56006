"""Roll boards and print them one a line, in a form that `boggle score` reads."""

from argparse import ArgumentParser, Namespace

from boggle.board.dice import seed_or_new
from boggle.board.lines import LineWriter
from boggle.cli import loading, options, output
from boggle.solver import roll_batches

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
    seed = seed_or_new(args.seed)
    size = args.size or dice.size
    for boards in roll_batches(dice, seed, args.count, size):
        if args.json:
            output.print_lines(_as_json(faces, size[1]) for faces in boards)
        else:
            writer = LineWriter(set().union(*boards), size, args.plain_q or dice.language.plain_q)
            output.print_lines(map(writer.line, boards))
    return 0


def _as_json(faces: tuple[str, ...], cols: int) -> str:
    return output.json_text({"board": [faces[start : start + cols] for start in range(0, len(faces), cols)]})
