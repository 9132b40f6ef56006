"""Play against the computer. Type words, or ? for a hint. An empty line hands over: it ends your turn."""

import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing

from boggle.board import Board
from boggle.board.dice import new_seed
from boggle.cli import loading, options, output, own_player
from boggle.cli.terminal import line_game
from boggle.cli.terminal.deals import Deals
from boggle.cli.terminal.grid import ShownBoard
from boggle.errors import BoggleError, quote
from boggle.game import OPPONENTS, Dealer
from boggle.game.clock import MAX_SECONDS, time_limit
from boggle.game.modes import MODES, TIMED, Choices, Mode

EXAMPLES = """\
  boggle play
  boggle play --opponent casual --time 90
  boggle play --find-all
  boggle play pers/latg/sine/ters --rules lab
  boggle play --player BogglePlayer.java --custom-board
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
    own_player.add_player(parser)
    parser.add_argument("--custom-board", action="store_true", help="with --player, start on its getCustomBoard")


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
    if args.player and args.opponent != _USUAL_OPPONENT:
        raise BoggleError("with --player, your getAllValidWords is the opponent; drop --opponent")
    own_player.settle_rules(args)
    board = loading.load_board(" ".join(args.board) if args.board else None, args)
    if args.custom_board and (board or not args.player):
        raise BoggleError("--custom-board plays your getCustomBoard's board, so it needs --player and no other board")
    dice = loading.load_dice(args)
    size = board.size if board else args.size
    dealer = Dealer(loading.load_solver(args), dice, size, family=not args.unfiltered, raw=args.raw)
    if not args.player:
        return play(mode, dealer, board, args)

    from boggle.cli.terminal.player_deals import PlayerDeals
    from boggle.teaching.player.bench import Workbench

    with closing(Workbench(args.player, own_player.show_printed)) as bench:
        return _play(PlayerDeals(mode, _choices(dealer, board, args), bench, args.custom_board), args.review)


def play(mode: Mode, dealer: Dealer, first_board: Board | None, args: Namespace) -> int:
    """The exit status, after play on the full screen if the board fits one, and otherwise line by line."""
    return _play(Deals(mode, _choices(dealer, first_board, args)), args.review)


def _play(deals: Deals, full_review: bool) -> int:
    first = deals.first()
    for line in deals.notes:
        output.note(line)
    if sys.stdin.isatty() and sys.stdout.isatty():
        from boggle.cli.terminal import drawing
        from boggle.cli.terminal.screen_game import ScreenGame

        columns, lines = shutil.get_terminal_size()
        if drawing.fits(ShownBoard.of(first.view().board), lines, columns):
            ScreenGame(first, deals).play()
            return 0
    line_game.play(first, full_review)
    return 0


def _choices(dealer: Dealer, board: Board | None, args: Namespace) -> Choices:
    seed = new_seed() if args.seed is None else args.seed
    limit = time_limit(dealer.solver.rules, args.time)
    return Choices(dealer=dealer, seed=seed, board=board, opponent=args.opponent, time_limit=limit)
