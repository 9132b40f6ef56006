"""Score a game on paper. Give each player's words as NAME=WORDS or in a file, or one CSV with a column a player."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import cache
from pathlib import Path

from boggle.cli import loading, options, output, referee_report
from boggle.errors import BoggleError, quote
from boggle.game import Puzzle, Verdict
from boggle.game.referee import referee, why_unused, with_handicaps
from boggle.game.sheets import MAX_SHEET_TEXT, Sheet, read_file
from boggle.game.written_words import words_in
from boggle.rules import Rules
from boggle.solver import Solver
from boggle.text.files import read_text

EXAMPLES = """\
  boggle referee pers/latg/sine/ters ann.txt bo.txt
  boggle referee --photo table.jpg ann=plates,lap bo="lap tin"
  boggle referee --file board.txt lists.csv --min-length 4 --handicap bo=3 --accept yeet"""


def _handicap(text: str) -> tuple[str, int]:
    """The name and the length in NAME=N."""
    name, _, length = text.rpartition("=")
    if not name:
        raise ArgumentTypeError(f"expected NAME=N, such as bo=3, not {quote(text)}")
    return name, options.whole_number(1)(length)


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] BOARD LIST..."
    parser.add_argument("given", nargs="+", metavar="BOARD LIST", help="the board, unless a flag gives it, then lists")
    options.add_file(parser)
    options.add_solver(parser)
    options.add_shape(parser)
    parser.add_argument(
        "--handicap", type=_handicap, action="append", default=[], metavar="NAME=N", help="one player's shortest word"
    )
    options.add_word_flag(parser, "--accept", "count these although the list lacks them")
    parser.add_argument(
        "--missed",
        type=options.whole_number(0),
        default=10,
        metavar="N",
        help="how many of the words that nobody found get a path and a meaning (default: 10)",
    )
    options.add_unfiltered(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    board, lists = loading.load_board_and_rest(args, "each player's file, or their words as NAME=WORDS")
    lexicon = loading.load_words(args)

    @cache
    def puzzle_under(rules: Rules) -> Puzzle:
        return Puzzle.solved(Solver(lexicon, rules, work_limit=args.work_limit), board, not args.unfiltered)

    rules = loading.load_rules(args)
    sheets = [sheet for given in lists for sheet in _sheets_in(given, puzzle_under(rules), len(lists) == 1)]
    game = referee(puzzle_under, rules, with_handicaps(sheets, dict(args.handicap)), args.accept)
    for entry in game.accepted:
        if entry.verdict is Verdict.NOT_ON_BOARD:  # most likely a slip in typing it, or the board
            raise BoggleError(why_unused(entry))
        if not entry.accepted:
            output.note(why_unused(entry))
    if args.json:
        output.print_json(referee_report.as_json(game))
    else:
        print("\n".join(referee_report.lines(game, args.missed)))
    return 0


def _sheets_in(given: str, puzzle: Puzzle, is_only_list: bool) -> list[Sheet]:
    """The sheets of one argument, which is NAME=WORDS unless a file has that name."""
    name, equals, words = given.partition("=")
    if equals and not os.path.exists(given) and not given.lower().endswith((".txt", ".csv", ".tsv")):
        if not name.strip():
            raise BoggleError(f"{quote(given)} has no player's name before its =")
        return [Sheet(name.strip(), words_in(words))]
    path = Path(given)
    read = read_file(path.name, read_text(path, MAX_SHEET_TEXT, BoggleError), puzzle, is_only_list)
    output.note_on_file(path.name, read.notes)
    return read.sheets
