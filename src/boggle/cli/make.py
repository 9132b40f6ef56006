"""Make a board to order. Exits 2 if the order is impossible, and 1 if time runs out before it is met."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from boggle.cli import INTERRUPTED, loading, options, output
from boggle.cli.files import check_outputs
from boggle.cli.progress import progress_bar
from boggle.cli.solve import print_solution
from boggle.dice import DiceSet
from boggle.text import write_text
from boggle.workshop import Order, OrderNotMetError, make, puzzle_sheet
from boggle.workshop.sheet import DEFAULT_TITLE

EXAMPLES = """\
  boggle make --size 5x5 --include planet,orbit,comet --min-words 150 --max-words 300
  boggle make --words common --include otter --avoid rat --every-die --sheet puzzle.html --title "River life" """


def _title(text: str) -> str:
    """The same text, unless the shell gave bytes that are not UTF-8."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ArgumentTypeError("it is not UTF-8 text; check your terminal's encoding") from None
    return text


def configure(parser: ArgumentParser) -> None:
    options.add_word_flag(parser, "--include", "words that the board must hold")
    options.add_word_flag(parser, "--avoid", "words that it must not hold")
    for figure in "words", "score":
        parser.add_argument(f"--min-{figure}", type=options.whole_number(0), default=0, metavar="N")
        parser.add_argument(f"--max-{figure}", type=options.whole_number(0), metavar="N")
    parser.add_argument("--every-die", action="store_true", help="have no die that no word uses")
    parser.add_argument("--sheet", metavar="FILE", help="also write a sheet and answer key to print, as HTML")
    parser.add_argument("--title", type=_title, default=DEFAULT_TITLE, help="the sheet's title")
    options.add_seconds(parser, 10)
    options.add_seed(parser)
    options.add_solver(parser)
    options.add_shape(parser)
    options.add_unfiltered(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    check_outputs(args)
    solver = loading.load_solver(args)
    wishes = "include", "avoid", "min_words", "max_words", "min_score", "max_score", "every_die", "plain_q"
    size = args.size or DiceSet.load(solver.rules.dice).size
    order = Order(size=size, family=not args.unfiltered, **{name: getattr(args, name) for name in wishes})
    try:
        with progress_bar() as progress:
            solution = make(solver, order, seed=args.seed, seconds=args.seconds, progress=progress)
    except OrderNotMetError as error:
        output.note(str(error))
        return INTERRUPTED if error.interrupted else 1
    print_solution(solution, args.json)
    if args.sheet:
        write_text(args.sheet, puzzle_sheet(solution, solver.rules, title=args.title, theme=args.include))
    return 0
