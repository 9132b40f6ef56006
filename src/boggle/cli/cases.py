"""Write test boards, their word list and their keys. Each known mistake gets a small board that catches it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from boggle.board.dice import seed_or_new
from boggle.cli import loading, options, output
from boggle.errors import quote_some
from boggle.teaching.case_files import write_cases
from boggle.teaching.cases import CaseSet, make_cases
from boggle.text.display import plural
from boggle.text.files import file_name

EXAMPLES = """\
  boggle cases handout --seed 1
  boggle cases hidden --rules lab --words dict.txt
  boggle cases hidden --size 4x4"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new folder")
    options.add_words(parser)
    options.add_rules(parser)
    options.add_min_length(parser)
    options.add_dice(parser)
    options.add_shape(parser)
    options.add_unfiltered(parser)


def run(args: Namespace) -> int:
    cases = cases_for(args, seed_or_new(args.seed))
    write_cases(args.folder, cases)
    sizes = f"{plural(len(cases.cases), 'board')} with their keys, and {plural(len(cases.words), 'word')},"
    print(f"Wrote {sizes} to {file_name(args.folder)}. The seed is {cases.seed}.")
    return 0


def cases_for(args: Namespace, seed: int) -> CaseSet:
    """The set for the list, rules, dice and size that the flags name."""
    rules = loading.load_rules(args)
    cases = make_cases(loading.load_words(args), rules, loading.load_dice(args), seed, not args.unfiltered, args.size)
    if args.size and cases.untrapped:
        output.note("no trap for these mistakes fits {}x{}: {}".format(*args.size, ", ".join(cases.untrapped)))
    if cases.made_up:
        output.note(f"the list has no words for some of the traps, so these were made up: {quote_some(cases.made_up)}")
    return cases
