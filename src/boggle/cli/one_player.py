"""The contest's OnePlayer: print a 5x5 board, all of its words, their points, and the time taken with loading."""

import time
from argparse import ArgumentParser, Namespace

from boggle.cli import loading, options
from boggle.compat import contest
from boggle.wordsets import SearchTree, Trie

EXAMPLES = """\
  boggle one-player 0
  boggle one-player 10 --structure bst"""

_STRUCTURES: dict[str, type[Trie | SearchTree]] = {"trie": Trie, "bst": SearchTree}


def configure(parser: ArgumentParser) -> None:
    options.add_contest(parser)
    parser.add_argument("--structure", choices=_STRUCTURES, help="run the Python search on this, not the kernel")


def run(args: Namespace) -> int:
    start = time.perf_counter()
    lexicon = loading.load_lexicon(args.words or contest.default_words(), args)
    board = contest.Board(loading.contest_seed(args), lexicon, structure=_STRUCTURES.get(args.structure))
    words = board.allWords()
    print("\n".join([str(board), "", *words, f"{board.countPoints(words)} points"]))
    print(f"{time.perf_counter() - start:.3f} seconds")
    return 0
