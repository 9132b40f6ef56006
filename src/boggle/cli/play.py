"""Play against the computer. Type words, or ? for a hint. An empty line hands over: it ends your turn."""

import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from datetime import UTC, date, datetime

from boggle.board import Board
from boggle.board.dice import seed_or_new
from boggle.cli import loading, options, output, own_player
from boggle.cli.terminal import line_game
from boggle.cli.terminal.deals import Deals
from boggle.cli.terminal.grid import ShownBoard
from boggle.errors import BoggleError, quote
from boggle.game import OPPONENTS, Dealer, days
from boggle.game.clock import MAX_SECONDS, time_limit
from boggle.game.modes import MODES, TIMED, Choices, Mode
from boggle.game.modes.daily import RULES, Daily, check_is_out
from boggle.service.requests import day_from
from boggle.text.language import language_for

EXAMPLES = """\
  boggle play
  boggle play --opponent casual --time 90
  boggle play --find-all
  boggle play --daily --language fr
  boggle play pers/latg/sine/ters --rules lab
  boggle play --player BogglePlayer.java --custom-board
  printf 'cat\\ncats\\n' | boggle play ca/ts"""

_USUAL_OPPONENT = "perfect"
# What would make a daily board another board, or another game.
_NOT_FOR_DAILY = (
    "board", "file", "photo", "words", "add_words", "ban_words", "min_length", "size", "plain_q", "dice", "seed", "raw",
    "time", "unfiltered", "player",
)  # fmt: skip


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
    parser.add_argument("--daily", action="store_true", help="today's sprint, or with --find-all, today's puzzle")
    parser.add_argument("--day", metavar="DATE", help="as --daily, for an earlier day such as 2026-01-05")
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
    daily = _daily(mode, args) if args.daily or args.day else None
    own_player.settle_rules(args)
    board = loading.load_board_to_score(" ".join(args.board) if args.board else None, args)
    if args.custom_board and (board or not args.player):
        raise BoggleError("--custom-board plays your getCustomBoard's board, so it needs --player and no other board")
    dice = loading.load_dice(args)
    size = board.size if board else args.size
    dealer = Dealer(loading.load_solver(args), dice, size, family=not args.unfiltered, raw=args.raw)
    if daily:
        return _play(Deals(mode, _choices(dealer, None, args), daily), args.review)
    if not args.player:
        return play(mode, dealer, board, args)

    from boggle.cli.terminal.player_deals import PlayerDeals
    from boggle.teaching.player.bench import Workbench

    with closing(Workbench(args.player, own_player.show_printed)) as bench:
        return _play(PlayerDeals(mode, _choices(dealer, board, args), bench, args.custom_board), args.review)


def _daily(mode: Mode, args: Namespace) -> Daily:
    """That day's mode. The flags are left naming the language of its board."""
    given = [name for name in _NOT_FOR_DAILY if (value := getattr(args, name)) not in (None, []) and value is not False]
    if args.rules not in (None, RULES):
        given.append("rules")
    if given:
        what = "the board" if given[0] == "board" else f"--{given[0].replace('_', '-')}"
        raise BoggleError(f"a daily board is the same for everyone; drop {what}")
    day = day_from(args.day) if args.day else max(date.today(), days.FIRST_DAY)
    check_is_out(day, datetime.now(UTC))
    wanted = language_for(args.language)
    daily = mode.daily(day, wanted)
    assert isinstance(daily, Daily)  # each mode that has a flag has one
    if daily.language.code != wanted.code:
        output.note(f"there are no daily boards in {wanted.name}, so this one is in {daily.language.name}")
    args.language = daily.language.code
    return daily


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
    seed = seed_or_new(args.seed)
    limit = time_limit(dealer.solver.rules, args.time)
    return Choices(dealer=dealer, seed=seed, board=board, opponent=args.opponent, time_limit=limit)
