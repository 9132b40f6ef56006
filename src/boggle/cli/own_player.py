"""The --player flag, which `play` and `serve` share."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_player(parser: ArgumentParser) -> None:
    """It comes after --rules, whose default it decides."""
    about = "play on your own BogglePlayer, given its file or folder; the default rules are then lab"
    parser.add_argument("--player", type=Path, metavar="PATH", help=about)
    parser.set_defaults(rules=None, usual_rules=parser.get_default("rules"))


def settle_rules(args: Namespace) -> None:
    if args.rules is None:
        args.rules = "lab" if args.player else args.usual_rules


def show_printed(line: str) -> None:
    """A line that the student's code has printed."""
    print(line, file=sys.stderr, flush=True)
