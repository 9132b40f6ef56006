"""The contest's TwoPlayers: one minute on a 5x5 board against the computer. This is `play` with the contest's rules."""

from argparse import ArgumentParser, Namespace

from boggle.board.dice import DiceSet
from boggle.cli import loading, options, play
from boggle.compat import contest
from boggle.compat.java_random import JavaRandom
from boggle.game import Dealer
from boggle.game.modes import TIMED
from boggle.solver import Solver

EXAMPLES = """\
  boggle two-players
  boggle two-players 10 --opponent casual"""


def configure(parser: ArgumentParser) -> None:
    options.add_contest(parser)
    play.add_game(parser)


def run(args: Namespace) -> int:
    args.seed = loading.contest_seed(args)
    board = None if args.seed is None else contest.roll(JavaRandom(args.seed))
    solver = Solver(loading.load_lexicon(args.words or contest.default_words(), args), contest.RULES)
    dealer = Dealer(solver, DiceSet.load(contest.RULES.dice), family=not args.unfiltered)
    return play.play(TIMED, dealer, board, args)
