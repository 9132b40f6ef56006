"""Score a file of boards, one a line. Prints board, score and word count, split by tabs, in input order."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from boggle.board import Board
from boggle.board.parser import MAX_BOARD_TEXT
from boggle.cli import loading, options, output
from boggle.errors import BoardError
from boggle.solver import BatchScores, Runner, Solver
from boggle.text.files import file_name, not_text, open_table

EXAMPLES = """\
  boggle score boards.txt
  boggle roll --count 100000 | boggle score - --words common | sort -k2 -n | tail"""

_LARGEST_GRID = 30  # in lines
_UNDECODED_BYTE = "[\udc80-\udcff]"  # as surrogateescape leaves it, so that its line is refused in its turn
_BLOCK_CHARACTERS = 131_072
_CLUSTER_BLOCK_CHARACTERS = 1_048_576  # a task should last over 100 ms


class _Block(NamedTuple):
    boards: tuple[str, ...]
    line_numbers: Sequence[int]


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one board a line; - is standard input")
    options.add_workers(parser)
    options.add_solver(parser)
    options.add_shape(parser)
    options.add_json(parser, "print a JSON object a line")


def run(args: Namespace) -> int:
    solver = loading.load_solver(args)
    unanswered: deque[_Block] = deque()
    unreadable: list[BoardError] = []

    def chunks() -> Iterator[tuple[str, ...]]:
        # A read error waits its turn, so that the boards before it are still printed.
        try:
            for block in _read_blocks(args.file, _CLUSTER_BLOCK_CHARACTERS if args.scheduler else _BLOCK_CHARACTERS):
                unanswered.append(block)
                yield block.boards
        except BoardError as error:
            unreadable.append(error)

    form = loading.load_board_format(args)
    with Runner(solver, args.threads, args.scheduler) as runner:
        for batch in runner.map(partial(Solver.score_batch, size=form.size, plain_q=form.plain_q), chunks()):
            block = unanswered.popleft()
            if not args.size and block.line_numbers and block.line_numbers[0] <= _LARGEST_GRID:
                _note_if_one_grid(args.file, block.boards)
            _print_rows(block.boards[: len(batch.scores)], batch, args.json)
            if batch.error:
                where = f"{file_name(args.file)}, line {block.line_numbers[len(batch.scores)]}"
                is_undecoded = re.search(_UNDECODED_BYTE, block.boards[len(batch.scores)])
                raise type(batch.error)(not_text(where) if is_undecoded else f"{where}: {batch.error}")
    if unreadable:
        raise unreadable[0]
    return 0


def _note_if_one_grid(path: str, lines: Sequence[str]) -> None:
    """The four rows of a grid are also four 2x2 boards, and whoever gave them most likely meant the grid."""
    if 1 < len(lines) <= _LARGEST_GRID and not any("/" in line for line in lines):
        with suppress(BoardError):
            rows, cols = Board.parse("\n".join(lines)).size
            if rows == cols and rows * cols > len(lines[-1]):  # or the last line is a whole board, below a title
                advice = f"if they are the rows of one {rows}x{cols} board, use `boggle solve --file`"
                output.note_on_file(path, [f"took each of its {len(lines)} lines as a board; {advice}"])


def _read_blocks(path: str, characters: int) -> Iterator[_Block]:
    """The file's boards, in blocks of about so many characters, without blank lines."""
    first = 1
    with open_table(path, BoardError, "surrogateescape") as (file, notes):
        output.note_on_file(path, notes)
        while text := file.read(characters):
            # An overlong line is cut just past the parser's limit, and the parser refuses it.
            text += file.readline(MAX_BOARD_TEXT + 1)
            lines = text.removesuffix("\n").split("\n")
            numbers = range(first, first + len(lines))
            first += len(lines)
            if all(lines) and not any(sign in text for sign in ' \t,;"\xa0'):
                yield _Block(tuple(lines), numbers)
            else:
                tidied = (
                    line.replace("\t", " " if "\t\t" not in line.strip() else ",").strip(' ,;"\xa0') for line in lines
                )
                kept = [(line, number) for line, number in zip(tidied, numbers, strict=True) if line]
                yield _Block(tuple(line for line, _ in kept), [number for _, number in kept])


def _print_rows(boards: Sequence[str], batch: BatchScores, as_json: bool) -> None:
    if as_json:
        for board, score, count in zip(boards, batch.scores, batch.word_counts, strict=True):
            output.print_json({"board": board, "score": score, "word_count": count})
        return
    # One format call for the block costs half of what a call for each row does.
    cells: list[object] = [None] * (3 * len(boards))
    cells[0::3], cells[1::3], cells[2::3] = boards, batch.scores, batch.word_counts
    sys.stdout.write("%s\t%d\t%d\n" * len(boards) % tuple(cells))
