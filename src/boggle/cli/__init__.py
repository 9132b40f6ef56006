"""The `boggle` command. Each subcommand is a module with `configure` and `run`, imported only when it is used."""

import argparse
import errno
import gc
import os
import sys
from importlib import import_module
from io import TextIOWrapper

from boggle.errors import BoggleError, WorkLimitError
from boggle.text.display import wrap_words

COMMANDS = {
    "solve": "print every word on one board",
    "check": "say whether words count on a board, and why not",
    "score": "score a file of boards, one a line",
    "scan": "read the board in a photo or a screenshot",
    "roll": "roll boards",
    "play": "play against the computer in the terminal",
    "serve": "play in a browser",
    "backup": "copy a server's store, even while it runs",
    "site": "write the app for phones, which needs no server",
    "referee": "score a game played on paper",
    "make": "make a board to order, and a sheet to print",
    "book": "make a booklet of puzzles from a table of themes",
    "best": "search for the highest-scoring board",
    "prove": "prove the best board, or list all that reach a score",
    "stats": "score statistics and word chances of a dice set",
    "words": "list the word lists, or say what a file holds",
    "starter": "write the files that a handout gives its students",
    "cases": "write test boards and keys for students",
    "grade": "mark students' solvers, and say what is wrong",
    "gradescope": "write an autograder to upload to Gradescope",
    "trace": "show the search step by step",
    "one-player": "the contest's timed search of a 5x5 board",
    "two-players": "the contest's one-minute game",
}

_LONG_RUNS = {"best", "book", "grade", "prove", "stats"}  # which have work to keep if they are stopped

EXAMPLES = """\
examples:
  boggle serve
  boggle play
  boggle solve pers/latg/sine/ters
  boggle check pers/latg/sine/ters plates pest
  boggle roll --count 1000 | boggle score -

Each command has its own --help."""

BAD_INPUT = 2
INTERRUPTED = 130
CLOSED_PIPE = 141


class _HelpFormatter(argparse.RawDescriptionHelpFormatter):
    """argparse makes one of these for every flag. With no width, each run would import shutil to find one."""

    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=80, max_help_position=26)


def wrapped(text: str) -> str:
    """The text as one paragraph that fits a terminal."""
    return "\n".join(wrap_words(text.split(), indent=""))


def program() -> int:
    """`main` for a process of its own.

    Imports make no garbage, and looking for it among them, on the way in or out, takes longer than solving a board.
    """
    gc.disable()
    try:
        if _LONG_RUNS.isdisjoint(sys.argv[1:2]):
            return main()
        from boggle.cli.stopping import stopping_as_at_ctrl_c

        with stopping_as_at_ctrl_c():
            return main()
    finally:
        gc.freeze()


def main(argv: list[str] | None = None) -> int:
    """The command's exit status. An error is printed, never raised."""
    for name in "stdin", "stdout", "stderr":
        if getattr(sys, name) is None:  # the shell closed it
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            return _dispatch(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except BoggleError as error:
        flag = " (--work-limit)" if isinstance(error, WorkLimitError) else ""
        print(f"boggle: {error}{flag}", file=sys.stderr)
        return BAD_INPUT
    except MemoryError:
        print("boggle: there is not enough memory for this; try a shorter list or a smaller board", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes again on exit, and would report the same failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return CLOSED_PIPE
        print(f"boggle: {error}", file=sys.stderr)
        return BAD_INPUT


def _is_closed_pipe(error: OSError) -> bool:
    """Whether our reader has gone. Windows calls that an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def _dispatch(argv: list[str]) -> int:
    """The exit status of the subcommand that the first argument names."""
    if not argv or argv[0] not in COMMANDS:
        return _overview(argv)
    if argv.count("-") > 1:
        raise BoggleError("standard input can be read only once, so only one file may be -")
    command = import_module(f"boggle.cli.{argv[0].replace('-', '_')}")
    parser = argparse.ArgumentParser(
        prog=f"boggle {argv[0]}",
        description=wrapped(command.__doc__ or ""),
        epilog=f"examples:\n{command.EXAMPLES}",
        formatter_class=_HelpFormatter,
        allow_abbrev=False,  # or a new flag could break a script that shortens an old one
    )
    command.configure(parser)
    # The parse that lets flags stand among the other arguments first lays out the usage, which takes a millisecond.
    args, left_over = parser.parse_known_args(argv[1:])
    if left_over:
        args = parser.parse_intermixed_args(argv[1:])
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
    status: int = command.run(args)
    return status


def _overview(argv: list[str]) -> int:
    """The exit status after printing the version or the list of commands."""
    parser = argparse.ArgumentParser(
        prog="boggle",
        description="Solve, score and play Boggle.",
        epilog=EXAMPLES,
        formatter_class=_HelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the version and the search engine")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    if not parser.parse_args(argv).version:
        parser.print_help()
        return 0

    from importlib.metadata import version

    from boggle.solver import default_engine

    engine = default_engine()
    print(f"boggle-kit {version('boggle-kit')} (engine: {engine if engine == 'python' else 'native, ' + engine})")
    return 0
