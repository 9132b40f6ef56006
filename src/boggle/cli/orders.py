"""The flags that `make` and `book` share: what a board must meet, and how it is printed."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence

from boggle.board import Size
from boggle.board.dice import DiceSet
from boggle.cli import loading, options, output
from boggle.errors import BoggleError
from boggle.solver import Solver
from boggle.workshop import Order
from boggle.workshop.puzzles.book import why_unprintable
from boggle.workshop.puzzles.difficulty import DIFFICULTIES
from boggle.workshop.puzzles.sheet import Sheet
from boggle.workshop.puzzles.themes import MAX_TITLE, tidy_title


def title(text: str) -> str:
    """The same text, unless the shell gave bytes that are not UTF-8."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ArgumentTypeError("it is not UTF-8 text; check your terminal's encoding") from None
    return text


def printable_title(text: str) -> str:
    """The title as a PDF has it. Raises BoggleError if it cannot be printed."""
    from boggle.workshop.printing.typesetting import unprintable

    tidy = tidy_title(text)
    if len(tidy) > MAX_TITLE:
        raise BoggleError(f"the title is too long: the limit is {MAX_TITLE} characters")
    if unprintable([tidy]):
        raise BoggleError(why_unprintable(tidy))
    return tidy


def add_demands(parser: ArgumentParser) -> None:
    parser.add_argument("--fit", action="store_true", help="include as many words as fit, and name the rest")
    parser.add_argument(
        "--difficulty", type=str.lower, choices=DIFFICULTIES, metavar="LEVEL", help=", ".join(DIFFICULTIES)
    )
    options.add_word_flag(parser, "--avoid", "words that a board must not hold")
    for measure in "words", "score":
        parser.add_argument(f"--min-{measure}", type=options.whole_number(0), default=0, metavar="N")
        parser.add_argument(f"--max-{measure}", type=options.whole_number(0), metavar="N")
    parser.add_argument("--every-die", action="store_true", help="have no die that no word uses")
    parser.add_argument("--dice", metavar="NAME|FILE", help="keep to boards that these dice can roll")
    options.add_seed(parser)
    options.add_solver(parser)
    options.add_shape(parser)
    options.add_unfiltered(parser)


def add_printing(parser: ArgumentParser) -> None:
    parser.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4", help="default: a4")
    parser.add_argument("--large-print", action="store_true", help="set the PDF's text at 16 points or more")
    parser.add_argument("--app", metavar="ADDRESS", help="print a QR code that opens the puzzle in the app there")


def load_dice(args: Namespace) -> DiceSet | None:
    return loading.load_dice(args) if args.dice else None


def load_order(args: Namespace, dice: DiceSet | None, usual_size: Size, include: Sequence[str] = ()) -> Order:
    demands = "fit", "difficulty", "avoid", "min_words", "max_words", "min_score", "max_score", "every_die", "plain_q"
    size = args.size or (dice.size if dice else usual_size)
    return Order(
        size=size, include=include, family=not args.unfiltered, **{name: getattr(args, name) for name in demands}
    )


def load_app(args: Namespace) -> str | None:
    """The address that --app gives. Raises BoggleError."""
    if args.app is None:
        return None
    from boggle.service.links import app_address

    return app_address(args.app)


def links_to(sheets: Sequence[Sheet], app: str | None, args: Namespace) -> list[str | None]:
    """For each sheet, the link that opens it with its theme and house words, or None if there is no app."""
    if app is None:
        return [None] * len(sheets)
    from boggle.game.puzzle import HouseWords, Puzzle
    from boggle.service.links import link_from_paper, notes_on_paper_links

    lexicon = loading.load_bare_list(args)
    list_id = loading.list_id(args, lexicon)
    solver = Solver(lexicon, loading.load_rules(args), work_limit=args.work_limit)
    house = HouseWords(*map(tuple, loading.load_house_words(args)))
    for note in notes_on_paper_links(list_id):
        output.note(note)
    links: list[str | None] = []
    for sheet in sheets:
        puzzle = Puzzle.solved(
            solver, sheet.solution.board, not args.unfiltered, house.with_theme(sheet.theme, lexicon)
        )
        links.append(link_from_paper(app, puzzle, list_id))
    return links
