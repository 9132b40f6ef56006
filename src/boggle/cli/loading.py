"""Turns the shared flags into boards, word lists, dice and solvers."""

import os
from argparse import Namespace
from collections.abc import Iterable
from functools import partial

from boggle.board import Board
from boggle.board.dice import DiceSet
from boggle.board.parser import MAX_BOARD_TEXT, read_board
from boggle.cli.output import note, note_on_file, offer_tiles
from boggle.errors import BoardError, BoggleError, WordListError
from boggle.lexicon import LIST_NAMES, Lexicon, names_a_list
from boggle.lexicon.family import is_offensive, why_hidden
from boggle.lexicon.report import report_on
from boggle.lexicon.wordlist import MAX_LIST_TEXT
from boggle.rules import Rules, Scoring
from boggle.solver import BoardFormat, Solver, choose_dice, format_in, shortlist
from boggle.text.files import STANDARD_INPUT, TABLE_SUFFIXES, file_name, read_table
from boggle.text.language import language_for
from boggle.text.titles import title_note


def load_table(path: str, max_characters: int, error: type[BoggleError] = BoggleError) -> str:
    """The text of a file or of a worksheet. This first says how a workbook was read."""
    text, notes = read_table(path, max_characters, error)
    note_on_file(path, notes)
    return text


def load_columns(args: Namespace, source: str | None) -> list[str]:
    """What --column names. Raises BoggleError if neither the list `source` nor any other file could have a column."""
    has_tables = any(getattr(args, flag, None) for flag in ("add_words", "ban_words", "themes"))
    if args.column and not has_tables and (not source or names_a_list(source)):
        raise BoggleError("--column names a column of a word list or a table of themes, and no such file was given")
    columns: list[str] = args.column
    return columns


def load_lexicon(source: str | None, args: Namespace) -> Lexicon:
    lexicon = Lexicon.load(source, language=getattr(args, "language", None), columns=load_columns(args, source))
    return _with_notes_shown(lexicon, source)


def _with_notes_shown(lexicon: Lexicon, source: str | None) -> Lexicon:
    """The same lexicon. Unless its file was simply a word on each line, this first says how it was read."""
    if source and (lexicon.notes or lexicon.left_out):
        note_on_file(source, report_on(lexicon))
    return lexicon


def _house_words(path: str, args: Namespace) -> Iterable[str]:
    """The words in a file of house words. Unlike a whole list, it may be empty, and is never a bundled name."""
    text = load_table(path, MAX_LIST_TEXT, WordListError)
    if not text.strip():
        return []
    return _with_notes_shown(Lexicon.parse(text, language=args.language, file=path, columns=args.column), path)


def load_house_words(args: Namespace) -> tuple[list[str], list[str]]:
    """The words of --add-words, and those of --ban-words. They may be pipes, so they are read only once."""
    if "house_words" not in args:
        files = args.add_words, args.ban_words
        args.house_words = [[word for file in some for word in _house_words(file, args)] for some in files]
    add, ban = args.house_words
    return add, ban


def with_house_words(lexicon: Lexicon, args: Namespace) -> Lexicon:
    """The lexicon with the words of --add-words and without those of --ban-words."""
    add, ban = load_house_words(args)
    is_filtered = "unfiltered" in args and not args.unfiltered
    for word in add:
        if is_filtered and is_offensive(word, lexicon.language):
            note(f"{why_hidden(word)}, although it was added; --unfiltered keeps it")
    return lexicon.amended(add, ban) if add or ban else lexicon


def load_bare_list(args: Namespace) -> Lexicon:
    """The list that the flags name, with no house words. It may be a pipe, so it is read only once."""
    if "bare_list" not in args:
        args.bare_list = load_lexicon(args.words, args)
    lexicon: Lexicon = args.bare_list
    return lexicon


def load_words(args: Namespace) -> Lexicon:
    """The list that the flags describe."""
    if "lexicon" not in args:
        args.lexicon = with_house_words(load_bare_list(args), args)
    lexicon: Lexicon = args.lexicon
    return lexicon


def list_id(args: Namespace, lexicon: Lexicon, is_amended: bool = False) -> str:
    """How a link names the list: by its name if that is a standard one, and otherwise by its words."""
    from boggle.service.words.word_lists import id_for_bundled, id_for_list

    name: str = id_for_bundled(args.words or "full", lexicon.language)
    is_file = args.words and not (names_a_list(args.words) and args.words in LIST_NAMES)
    stem, _ = os.path.splitext(os.path.basename(args.words or name))
    return id_for_list(stem, lexicon) if is_file or is_amended else name


def load_rules(args: Namespace) -> Rules:
    """The rules that the flags describe. Their file may be a pipe, so it is read only once."""
    if "loaded_rules" not in args:
        named = Rules.load(args.rules, min_length=getattr(args, "min_length", None))
        args.loaded_rules = named.in_language(getattr(args, "language", None))
    rules: Rules = args.loaded_rules
    return rules


def load_solver(args: Namespace, only_board: Board | None = None) -> Solver:
    """The solver that the flags describe. For an `only_board`, it may lack the words that cannot be on that one."""
    rules, lexicon = load_rules(args), load_words(args)
    return Solver(shortlist(lexicon, only_board, rules) if only_board else lexicon, rules, work_limit=args.work_limit)


def load_dice(args: Namespace) -> DiceSet:
    """The dice that --dice names, or else those that suit the rules and the list."""
    words = partial(load_words, args) if args.words else None
    dice = choose_dice(args.dice, load_rules(args), language_for(args.language), words, args.plain_q)
    note_on_file(args.dice, dice.notes)
    if dice.title:
        note(title_note(dice.title, not_as="dice"))
    return dice


def load_board_and_rest(args: Namespace, rest: str, must_be_sure: bool = False) -> tuple[Board, list[str]]:
    """The board, and the arguments after it. `given` is a board, unless a flag has it, and then at least one more."""
    others = list(args.given)
    typed = others.pop(0) if args.file is None and args.photo is None else None
    board = load_board_to_score(typed, args, must_be_sure)
    if board is None or not others:
        raise BoggleError(f"give the board, and then {rest}")
    side = len(typed or "")
    if side > 1 and [len(other) for other in others[: side - 1]] == [side] * (side - 1):
        note(f"the board is {board}; if its rows are split by spaces, put it in quotes")
    return board, others


def load_board_format(args: Namespace) -> BoardFormat:
    return format_in(language_for(args.language), args.size, args.plain_q)


def note_scoring(board: Board, args: Namespace) -> None:
    """Say what a user should know about the flags' rules on this board."""
    scoring = Scoring(load_rules(args))
    if scoring.ignores_bonuses_on(board):
        offer_tiles()
    else:
        for line in scoring.notes_on(board):
            note(line)


def load_board_to_score(typed: str | None, args: Namespace, must_be_sure: bool = False) -> Board | None:
    """As `load_board`, with a note if the rules do not suit the board."""
    board = load_board(typed, args, must_be_sure)
    if board:
        note_scoring(board, args)
    return board


def load_board(typed: str | None, args: Namespace, must_be_sure: bool = False) -> Board | None:
    """The board that was typed, or that --file or --photo names, if one was given.

    With `must_be_sure`, a person has to settle each doubt about a photo.
    """
    sources = {"a board": typed, "--file": args.file, "--photo": args.photo}
    given = [name for name, source in sources.items() if source is not None]
    if len(given) > 1:
        raise BoggleError(f"give {given[0]} or {given[1]}, not both")
    if args.photo is not None:
        return _board_in_photo(args, must_be_sure)
    if typed and typed.lower().endswith((".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif")):
        raise BoardError(f"{file_name(typed)} is a picture's name; to read a board from it, use --photo")
    if typed and (typed.lower().endswith(TABLE_SUFFIXES) or (not typed.isalpha() and os.path.isfile(typed))):
        raise BoardError(f"{file_name(typed)} is a file's name; to read a board from it, use --file")
    path = STANDARD_INPUT if typed == STANDARD_INPUT else args.file
    text = typed if path is None else load_table(path, MAX_BOARD_TEXT, BoardError)
    if text is None:
        return None
    form = load_board_format(args)
    rows, notes = read_board(text, form.size, form.plain_q, form.language)
    for line in notes:
        note(line)
    return Board(rows, language=form.language)


def _board_in_photo(args: Namespace, must_be_sure: bool) -> Board:
    from boggle.cli import photos

    form = load_board_format(args)
    scan = photos.in_language(photos.scan_file(args.photo), form.language)
    if args.size:
        scan = photos.of_size(scan, args.size)
    if must_be_sure and (scan.doubtful or scan.notes):
        return photos.settle_doubts(scan, form.plain_q)
    photos.note_doubts(scan)
    return scan.board


def contest_seed(args: Namespace) -> int | None:
    """The seed, whether it came as an argument or as --seed."""
    if None not in (args.seed, args.seed_flag):
        raise BoggleError("give the seed once")
    seed: int | None = args.seed if args.seed_flag is None else args.seed_flag
    return seed
