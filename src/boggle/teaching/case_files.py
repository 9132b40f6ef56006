"""A set of cases as a folder of plain files."""

import json
from collections.abc import Iterable
from pathlib import Path

from boggle.board import BLOCKED, Board
from boggle.board.parser import MAX_BOARD_TEXT
from boggle.errors import BoardError, BoggleError, WorkLimitError, quote
from boggle.lexicon import Lexicon
from boggle.rules import Rules
from boggle.teaching.cases import Case, CaseSet
from boggle.teaching.reference_solver import ReferenceSolver
from boggle.text.files import file_name, json_in, read_text, write_text
from boggle.text.language import AS_WRITTEN

_ABOUT = "cases.json"
_VERSION = 1
_MOST_CELLS = 2500
_README = """\
Test boards for a Boggle solver

words.txt         The word list, a word on each line. Some are too short to count.
all-words.txt     A longer list, for timing. It gives the same words on these boards.
boards/NAME.txt   A line with the rows and the columns, and then a line for each row, with spaces between its faces.
                  A face may have more than one letter: qu is one die.
keys/NAME.txt     The words on that board that have {min_length} letters or more, each once, in alphabetical order.
before/NAME.txt   If your solver is a class, have the same object solve this board first.

A word's dice touch in turn, at a side or a corner, and no die is used twice.
Most of the boards are named after a mistake that they catch.
"""


def board_text(board: Board) -> str:
    """The board as a student's program is given it."""
    return lines_text(["{} {}".format(*board.size), *map(" ".join, board.rows)])


def lines_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def write_cases(folder: Path, cases: CaseSet) -> None:
    """Write the set into a folder that is new or empty. Another set's boards would not suit its list."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BoggleError(f"{file_name(folder)} is not an empty folder; name a new one")
    reference = ReferenceSolver(cases.words, cases.rules.min_length)
    about = {"version": _VERSION, "rules": cases.rules.text, "min_length": reference.min_length, "seed": cases.seed}
    files = {
        "README.txt": _README.format(min_length=reference.min_length),
        "words.txt": lines_text(cases.words),
        "all-words.txt": lines_text(cases.all_words),
    }
    for case in cases.cases:
        files[f"boards/{case.name}.txt"] = board_text(case.board)
        files[f"keys/{case.name}.txt"] = lines_text(sorted(reference.answers(case.board)))
        if case.before:
            files[f"before/{case.name}.txt"] = board_text(case.before)
    files[_ABOUT] = json.dumps(about) + "\n"  # last, so that half a set is not taken for a whole one
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_text(folder / name, text)


def read_cases(folder: Path) -> CaseSet:
    """The set in a folder, to which a teacher may have added boards. Raises BoggleError if a key is wrong."""
    if not (folder / _ABOUT).is_file():
        raise BoggleError(f"{file_name(folder)} has no {_ABOUT}; make the folder with `boggle cases`")
    match json_in(read_text(folder / _ABOUT, 10_000, BoggleError)):
        case {"version": 1, "rules": str(name), "min_length": int(min_length), "seed": int(seed)}:
            rules = Rules.from_text(name, min_length=min_length)
        case _:
            raise BoggleError(f"{file_name(folder / _ABOUT)} is damaged, or is from a later version")
    reference = ReferenceSolver(_words_in(folder / "words.txt"), rules.min_length)
    paths = [path for path in sorted(folder.glob("boards/*")) if not path.name.startswith(".")]
    if not paths:
        raise BoggleError(f"{file_name(folder / 'boards')} has no boards")
    cases = [_read_case(path, reference) for path in paths]
    cases.sort(key=lambda case: len(case.board.faces))
    whole = folder / "all-words.txt"
    return CaseSet(rules, seed, cases, reference.words, _words_in(whole) if whole.exists() else reference.words)


def _read_case(path: Path, reference: ReferenceSolver) -> Case:
    before, key = (path.parent.with_name(kind) / path.name for kind in ("before", "keys"))
    case = Case(path.stem, _read_board(path), _read_board(before) if before.exists() else None)
    try:
        answers = set(reference.answers(case.board))
    except WorkLimitError:
        raise BoggleError(f"{file_name(path)} takes too long to search") from None
    if key.exists():
        wrong = answers.symmetric_difference(read_text(key, MAX_BOARD_TEXT, BoggleError).lower().split())
        if wrong:
            raise BoggleError(
                f"{file_name(key)} disagrees with its board and words.txt about {quote(min(wrong))}; "
                "mend it, or delete it to have it worked out"
            )
    return case


def _read_board(path: Path) -> Board:
    text = read_text(path, MAX_BOARD_TEXT, BoardError)
    try:
        board = Board.parse(text, plain_q=True, language=AS_WRITTEN)
    except BoardError as error:
        raise BoardError(f"{file_name(path)}: {error}") from None
    if BLOCKED in board.faces or len(board.faces) > _MOST_CELLS:
        raise BoardError(f"{file_name(path)}: a case may have up to {_MOST_CELLS:,} cells, and no blocked one")
    return board


def _words_in(file: Path) -> list[str]:
    """As a student's program reads them, which folds no accent."""
    return Lexicon.load(file, language=AS_WRITTEN).sorted_keys
