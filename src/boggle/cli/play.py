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
from boggle.cli.terminal.grid import ShownBoard
from boggle.errors import BoggleError, quote
from boggle.game import OPPONENTS, Dealer
from boggle.game.clock import MAX_SECONDS, time_limit
from boggle.game.modes import MODES, TIMED, Choices, Mode
from boggle.game.modes.mode import Deal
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
    modes = parser.add_mutually_exclusive_group()
    for name, mode in MODES.items():
        if mode.summary:
            modes.add_argument(f"--{name}", dest="mode", action="store_const", const=mode, help=mode.summary)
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
    mode = args.mode or TIMED
    if not mode.has_opponent and (args.time or args.opponent != _USUAL_OPPONENT or args.raw):
        raise BoggleError(
            f"--{mode.name} has no clock or opponent, and picks its boards; drop --time, --opponent and --raw"
        )
    board = loading.load_board(" ".join(args.board) if args.board else None, args)
    dice = loading.load_dice(args)
    size = board.size if board else args.size
    dealer = Dealer(loading.load_solver(args), dice, size, family=not args.unfiltered, raw=args.raw)
    return play(mode, dealer, board, args)


def play(mode: Mode, dealer: Dealer, first_board: Board | None, args: Namespace) -> int:
    """The exit status, after play on the full screen if the board fits one, and otherwise line by line."""
    deals = _deals(mode, dealer, first_board, args)
    deal = next(deals)
    for line in deal.notes:
        output.note(line)
    first = SoloGame(deal.round)
    if sys.stdin.isatty() and sys.stdout.isatty():
        from boggle.cli.terminal import drawing
        from boggle.cli.terminal.screen_game import ScreenGame

        columns, lines = shutil.get_terminal_size()
        if drawing.fits(ShownBoard.of(first.view().board), lines, columns):
            ScreenGame(chain([first], (SoloGame(later.round) for later in deals))).play()
            return 0
    line_game.play(first, args.review)
    return 0


def _deals(mode: Mode, dealer: Dealer, board: Board | None, args: Namespace) -> Iterator[Deal]:
    """Endless games. The first is on the board, if one is given."""
    limit = time_limit(dealer.solver.rules, args.time)
    for seed in count(new_seed() if args.seed is None else args.seed):
        choices = Choices(dealer=dealer, seed=seed, board=board, opponent=args.opponent, time_limit=limit)
        yield mode.deal(choices, time.monotonic)
        board = None
