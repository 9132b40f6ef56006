"""Give each word's path and points, or say why it fails. Exits 1 if any word fails."""

from argparse import ArgumentParser, Namespace

from boggle.board import Board
from boggle.cli import loading, options, output
from boggle.lexicon import Lexicon
from boggle.solver import Fault, WordCheck
from boggle.text.display import path_text, plural, printable

EXAMPLES = """\
  boggle check pers/latg/sine/ters plates pest
  boggle check --file board.txt --rules big strain"""


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] BOARD WORD..."
    parser.add_argument("given", nargs="+", metavar="BOARD WORD", help="the board, unless a flag gives it, then words")
    options.add_file(parser)
    options.add_solver(parser)
    options.add_shape(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    board, words = loading.load_board_and_rest(args, "at least one word")
    solver = loading.load_solver(args)
    checks = [solver.check(board, word) for given in words for word in given.split(",") if word or not given]
    if args.json:
        output.print_json({"board": board.rows, "words": [{"ok": not c.fault, **c._asdict()} for c in checks]})
    else:
        for check in checks:
            print(f"{printable(check.word)}: {_verdict(check, board, solver.lexicon)}")
    return int(any(check.fault for check in checks))


def _verdict(check: WordCheck, board: Board, lexicon: Lexicon) -> str:
    """The word's points and path, or why it fails."""
    if check.path and not check.fault:
        return f"{plural(check.points, 'point')}, {path_text(check.path, board.size[1])}"
    also_unlisted = check.fault not in (Fault.TOO_SHORT, Fault.NOT_IN_LIST) and check.word not in lexicon
    return check.reason + ("; it is also not in the word list" if also_unlisted else "")
