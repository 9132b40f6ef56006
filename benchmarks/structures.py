"""The contest's comparison: a search tree, a trie and the kernel, on the same seeded boards: structures.py [WORDS]."""

import sys
from functools import partial

from timing import best_times, print_table

from boggle import Lexicon
from boggle.compat.contest import Board
from boggle.wordsets import SearchTree, Trie

BOARDS = 20


def search_boards(board: Board) -> None:
    for _ in range(BOARDS):
        board.initBoard()
        board.allWords()


def main() -> None:
    lexicon = Lexicon.load(sys.argv[1] if sys.argv[1:] else "full")
    structures: dict[str, type[Trie | SearchTree] | None] = {"SearchTree": SearchTree, "Trie": Trie, "kernel": None}
    makers = {name: partial(Board, 0, lexicon, structure=structure) for name, structure in structures.items()}
    loads = best_times(makers, rounds=3)
    searches = best_times({name: partial(search_boards, make()) for name, make in makers.items()}, rounds=3)
    rows = {name: [f"{loads[name] * 1000:.0f}", f"{searches[name] * 1000 / BOARDS:.2f}"] for name in structures}
    print_table(["Structure", "Building, ms", "One board, ms"], rows)


if __name__ == "__main__":
    main()
