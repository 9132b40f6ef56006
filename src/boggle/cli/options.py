"""Flags that mean the same in every command, and what they load."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from functools import partial

from boggle.board import Board, Size, parse_size
from boggle.board.parser import MAX_BOARD_TEXT, read_board
from boggle.dice import NAMED_SETS, DiceSet
from boggle.errors import BoardError, BoggleError, WordListError, quote
from boggle.language import language_for
from boggle.lexicon import Lexicon
from boggle.lexicon.wordlist import MAX_LIST_TEXT
from boggle.rules import PRESETS, Rules
from boggle.solver import Solver
from boggle.solver.dice_choice import AUTO, choose_dice
from boggle.solver.engine import Reading, reading_in
from boggle.text import STANDARD_INPUT, file_name, plural, read_text, split_fields


def note(message: str) -> None:
    print(f"boggle: {message}", file=sys.stderr)


def whole_number(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if (number := int(text.replace(",", ""))) >= least:
                return number
        except ValueError:
            pass
        raise ArgumentTypeError(f"expected a whole number of {least} or more, not {quote(text)}")

    return read


def _size(text: str) -> Size:
    try:
        return parse_size(text)
    except BoardError as error:
        raise ArgumentTypeError(str(error)) from None


def add_rules(parser: ArgumentParser, default: str = "classic") -> None:
    parser.add_argument("--rules", default=default, metavar="NAME", help=f"{', '.join(PRESETS)} (default: {default})")


def add_words(parser: ArgumentParser) -> None:
    parser.add_argument("--words", metavar="NAME|FILE", help="common, standard, full (the default), or a word a line")
    parser.add_argument("--language", metavar="CODE", help="en (the default), fr, de, es, it, nl or tr")
    parser.add_argument("--add-words", action="append", default=[], metavar="FILE", help="words that also count")
    parser.add_argument("--ban-words", action="append", default=[], metavar="FILE", help="words that do not")


def add_min_length(parser: ArgumentParser) -> None:
    parser.add_argument("--min-length", type=whole_number(1), metavar="N", help="the shortest word, in letters")


def add_solver(parser: ArgumentParser) -> None:
    add_words(parser)
    add_rules(parser)
    add_min_length(parser)
    parser.add_argument("--work-limit", type=whole_number(1), metavar="N", help="the most search steps for one board")


def add_shape(parser: ArgumentParser) -> None:
    parser.add_argument("--size", type=_size, metavar="RxC", help="rows and columns")
    parser.add_argument("--plain-q", action="store_true", help="a lone q is Q, not Qu")


def add_dice(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dice", metavar="NAME|FILE", help=f"{', '.join(NAMED_SETS)}, {AUTO} (default: those that suit)"
    )
    add_seed(parser)


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same boards")


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("--file", metavar="F", help="read the board from a file; - is standard input")


def add_unfiltered(parser: ArgumentParser) -> None:
    parser.add_argument("--unfiltered", action="store_true", help="keep slurs and obscenities in the list")


def add_workers(parser: ArgumentParser) -> None:
    parser.add_argument("--threads", type=whole_number(1), metavar="N", help="default: one for each core")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster, not on threads")


def add_checkpoint(parser: ArgumentParser) -> None:
    parser.add_argument("--checkpoint", metavar="F", help="save progress to this file, and resume from it")


def add_seconds(parser: ArgumentParser, default: float) -> None:
    parser.add_argument(
        "--seconds", type=float, default=default, metavar="S", help=f"the time limit (default: {default})"
    )


def add_json(parser: ArgumentParser, what: str = "print JSON") -> None:
    parser.add_argument("--json", action="store_true", help=what)


def print_json(value: object) -> None:
    import json

    print(json.dumps(value, ensure_ascii=False))


def load_lexicon(source: str | None, language: str | None = None) -> Lexicon:
    return _noting_left_out(Lexicon.load(source, language=language), source)


def _noting_left_out(lexicon: Lexicon, source: str | None) -> Lexicon:
    if source and (left_out := lexicon.left_out):
        count = plural(len(left_out), "entry that is not a word", "entries that are not words")
        note(f"{file_name(source)}: left out {count}, such as {quote(left_out[0])}")
    return lexicon


def _house_words(path: str, language: str | None) -> Iterable[str]:
    """Unlike a whole list, this may be empty, and is always a file."""
    text = read_text(path, MAX_LIST_TEXT, WordListError)
    if not text.strip():
        return []
    return _noting_left_out(Lexicon._parsed(text, path, language_for(language)), path)


def with_house_words(lexicon: Lexicon, args: Namespace) -> Lexicon:
    add, ban = (
        [word for file in files for word in _house_words(file, args.language)]
        for files in (args.add_words, args.ban_words)
    )
    return lexicon.amended(add, ban) if add or ban else lexicon


def load_words(args: Namespace) -> Lexicon:
    """The list that the flags describe. It may be a pipe, so it is read only once."""
    if "lexicon" not in args:
        args.lexicon = with_house_words(load_lexicon(args.words, args.language), args)
    lexicon: Lexicon = args.lexicon
    return lexicon


def load_solver(args: Namespace) -> Solver:
    rules = Rules.named(args.rules, min_length=args.min_length)
    return Solver(load_words(args), rules, work_limit=args.work_limit)


def load_dice(args: Namespace) -> DiceSet:
    words = partial(load_words, args) if args.words else None
    dice = choose_dice(args.dice, Rules.named(args.rules), language_for(args.language), words, args.plain_q)
    if dice.title:
        note(f"took {quote(dice.title)} as a title, not as dice")
    return dice


def load_board_and_rest(args: Namespace, rest: str) -> tuple[Board, list[str]]:
    """For a command whose `given` arguments are a board, unless --file has it, and then at least one thing more."""
    typed, others = (args.given[0], args.given[1:]) if args.file is None else (None, args.given)
    board = load_board(typed, args)
    if board is None or not others:
        raise BoggleError(f"give the board, and then {rest}")
    side = len(typed or "")
    if side > 1 and [len(other) for other in others[: side - 1]] == [side] * (side - 1):
        note(f"the board is {board}; if its rows are split by spaces, put it in quotes")
    return board, others


def load_reading(args: Namespace) -> Reading:
    return reading_in(language_for(args.language), args.size, args.plain_q)


def load_board(typed: str | None, args: Namespace) -> Board | None:
    """The board that was typed or that --file names, if either was given."""
    if typed is not None and args.file is not None:
        raise BoggleError("give a board or --file, not both")
    if typed and (typed.lower().endswith((".txt", ".csv", ".tsv")) or (not typed.isalpha() and os.path.isfile(typed))):
        raise BoardError(f"{file_name(typed)} is a file's name; to read a board from it, use --file")
    path = STANDARD_INPUT if typed == STANDARD_INPUT else args.file
    text = typed if path is None else read_text(path, MAX_BOARD_TEXT, BoardError)
    if text is None:
        return None
    reading = load_reading(args)
    rows, title = read_board(text, *reading)
    if title:
        note(f"took {quote(title)} as a title, not as a row")
    return Board(rows, language=reading.language)


def add_contest(parser: ArgumentParser) -> None:
    parser.add_argument("seed", nargs="?", type=int, metavar="SEED", help="rolls the board that the Java original does")
    parser.add_argument("--seed", type=int, dest="seed_flag", metavar="N", help="the same as SEED")
    parser.add_argument("--words", metavar="NAME|FILE", help="default: ./american-english if it is there, else full")


def contest_seed(args: Namespace) -> int | None:
    if None not in (args.seed, args.seed_flag):
        raise BoggleError("give the seed once")
    seed: int | None = args.seed if args.seed_flag is None else args.seed_flag
    return seed


def add_word_flag(parser: ArgumentParser, flag: str, meaning: str) -> None:
    """A flag that takes words split by commas, and may be repeated."""

    def words(text: str) -> list[str]:
        return [word for word in split_fields(text) if word]

    parser.add_argument(flag, type=words, action="extend", default=[], metavar="W,W", help=meaning)
