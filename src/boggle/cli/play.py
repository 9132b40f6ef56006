"""Play against the computer. Type words, or ? for a hint. An empty line hands over: it ends your turn."""

import shutil
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from itertools import chain, count

from boggle.board import Board
from boggle.board.dice import new_seed
from boggle.cli import loading, options, output
from boggle.cli.terminal import line_game
from boggle.cli.terminal.grid import Grid
from boggle.errors import BoggleError, quote
from boggle.game import OPPONENTS, Clock, Dealer, duel, find_all
from boggle.game.clock import MAX_SECONDS, time_limit
from boggle.service.play.solo import SoloGame

EXAMPLES = """\
  boggle play
  boggle play --opponent casual --time 90
  boggle play --find-all
  boggle play pers/latg/sine/ters --rules lab
  printf 'cat\\ncats\\n' | boggle play ca/ts"""

_USUAL_OPPONENT = "perfect"


def _seconds(text: str) -> float:
    """The seconds in text such as 90, 1:30 or none."""
    try:
        minutes, _, seconds = text.rpartition(":")
        total = 0 if text.lower() == "none" else 60 * int(minutes or 0) + float(seconds)
        if 0 <= total <= MAX_SECONDS:
            return total
    except ValueError:
        pass
    raise ArgumentTypeError(f"expected seconds or minutes:seconds, up to a day, not {quote(text)}")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("board", nargs="*", metavar="BOARD", help="the first board; otherwise one is rolled")
    options.add_file(parser)
    options.add_solver(parser)
    options.add_shape(parser)
    options.add_dice(parser)
    parser.add_argument("--raw", action="store_true", help="take the first roll, even if it has few everyday words")
    parser.add_argument("--find-all", action="store_true", help="find every everyday word, with no clock or opponent")
    add_game(parser)


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--opponent", type=str.lower, choices=OPPONENTS, default=_USUAL_OPPONENT, help=f"default: {_USUAL_OPPONENT}"
    )
    parser.add_argument(
        "--time", type=_seconds, metavar="S", help="seconds or m:ss; 0 for no clock (default: the rules')"
    )
    parser.add_argument("--review", action="store_true", help="in piped play, explain every missed word")
    options.add_unfiltered(parser)


def run(args: Namespace) -> int:
    if "-" in (args.file, args.words, args.dice, *args.board, *args.add_words, *args.ban_words):
        raise BoggleError("standard input is for your words; type the board, or name files with --file and --words")
    if args.find_all and (args.time or args.opponent != _USUAL_OPPONENT or args.raw):
        raise BoggleError(
            "--find-all has no clock or opponent, and picks its boards; drop --time, --opponent and --raw"
        )
    board = loading.load_board(" ".join(args.board) if args.board else None, args)
    dice = loading.load_dice(args)
    size = board.size if board else args.size
    dealer = Dealer(loading.load_solver(args), dice, size, family=not args.unfiltered, raw=args.raw)
    if not args.find_all:
        return play(dealer, board, args)
    for line in find_all.notes_on_list(dealer.solver.lexicon):
        output.note(line)
    return _show(_games_of_find_all(dealer, board, args), args.review)


def play(dealer: Dealer, first_board: Board | None, args: Namespace) -> int:
    """The exit status, after games against the computer."""
    return _show(_games(dealer, first_board, args), args.review)


def _show(games: Iterator[SoloGame], full_review: bool) -> int:
    """The exit status, after play on the full screen if the board fits one, and otherwise line by line."""
    first = next(games)
    if sys.stdin.isatty() and sys.stdout.isatty():
        from boggle.cli.terminal import drawing
        from boggle.cli.terminal.screen_game import ScreenGame

        columns, lines = shutil.get_terminal_size()
        if drawing.fits(Grid.of(first.view().board), lines, columns):
            ScreenGame(chain([first], games)).play()
            return 0
    line_game.play(first, full_review)
    return 0


def _games(dealer: Dealer, board: Board | None, args: Namespace) -> Iterator[SoloGame]:
    """Endless games. The first is on the board, if one is given."""
    limit = time_limit(dealer.solver.rules, args.time)
    for seed in _seeds(args):
        puzzle = dealer.set_up(board) if board else dealer.deal(seed)
        yield SoloGame.new(puzzle, args.opponent, Clock(time.monotonic, limit), seed)
        board = None


def _games_of_find_all(dealer: Dealer, board: Board | None, args: Namespace) -> Iterator[SoloGame]:
    for seed in _seeds(args):
        puzzle = find_all.set_up(dealer, board) if board else find_all.deal(dealer, seed)
        yield SoloGame.new(puzzle, duel.NOBODY, Clock(time.monotonic, None), seed)
        board = None


def _seeds(args: Namespace) -> Iterator[int]:
    return count(new_seed() if args.seed is None else args.seed)
