"""Score a game played on paper. Give a file of words for each player, or one CSV with a column a player."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from boggle.cli import loading, options, output
from boggle.display import printable, wrap_words
from boggle.errors import BoggleError, quote
from boggle.game import Answer, Puzzle
from boggle.game.referee import Ruling, Sheet, referee
from boggle.game.sheets import MAX_SHEET_TEXT, read_sheet, read_table
from boggle.rules import Rules
from boggle.solver import Solver
from boggle.text import plural, read_text

EXAMPLES = """\
  boggle referee pers/latg/sine/ters ann.txt bo.txt
  boggle referee --file board.txt lists.csv --min-length 4 --handicap bo=3 --accept yeet"""


def _handicap(text: str) -> tuple[str, int]:
    name, _, length = text.rpartition("=")
    if not name:
        raise ArgumentTypeError(f"expected NAME=N, such as bo=3, not {quote(text)}")
    return name, options.whole_number(1)(length)


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] BOARD LIST..."
    parser.add_argument("given", nargs="+", metavar="BOARD LIST", help="the board, unless --file gives it, then files")
    options.add_file(parser)
    options.add_solver(parser)
    options.add_shape(parser)
    parser.add_argument(
        "--handicap", type=_handicap, action="append", default=[], metavar="NAME=N", help="one player's shortest word"
    )
    options.add_word_flag(parser, "--accept", "count these although the list lacks them")
    options.add_unfiltered(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    board, files = loading.load_board_and_rest(args, "each player's file")
    lexicon = loading.load_words(args)

    @cache
    def set_up(rules: Rules) -> Puzzle:
        return Puzzle.solved(Solver(lexicon, rules, work_limit=args.work_limit), board, not args.unfiltered)

    puzzle = set_up(Rules.named(args.rules, min_length=args.min_length))
    sheets = [sheet for name in files for sheet in _read_sheets(Path(name), puzzle, alone=len(files) == 1)]
    sheets = _with_handicaps(sheets, dict(args.handicap))
    ruling = referee(set_up, puzzle.rules, sheets, args.accept)
    if args.json:
        output.print_json(_as_json(ruling))
    else:
        print("\n".join(_report(ruling)))
    return 0


def _read_sheets(path: Path, puzzle: Puzzle, alone: bool) -> list[Sheet]:
    """A CSV may be one player's words or a table of players. Its first row tells which."""
    text = read_text(path, MAX_SHEET_TEXT, BoggleError)
    own = read_sheet(path.stem, text)
    if path.suffix.lower() not in (".csv", ".tsv") or (not alone and any(map(puzzle.answer, own.words[:2]))):
        return [own]
    table = read_table(text)
    if not any(sheet.words for sheet in table):
        return [own]
    words = [sheet.name for sheet in table if puzzle.answer(sheet.name)]
    if len(words) == len(table) or 2 * sum(word.islower() for word in words) >= len(table):
        raise BoggleError(
            f"the table's first row has {quote(words[0])}, a word on the board; "
            "give each player a column, and put their names at the top, with capitals"
        )
    return table


def _with_handicaps(sheets: list[Sheet], handicaps: dict[str, int]) -> list[Sheet]:
    lengths = {name.casefold(): length for name, length in handicaps.items()}
    for name in lengths.keys() - {sheet.name.casefold() for sheet in sheets}:
        raise BoggleError(f"no player is called {quote(name)}; they are {', '.join(quote(s.name) for s in sheets)}")
    return [replace(sheet, min_length=lengths.get(sheet.name.casefold())) for sheet in sheets]


def _as_json(ruling: Ruling) -> dict[str, object]:
    def listed(answers: tuple[Answer, ...]) -> list[dict[str, object]]:
        return [{"word": answer.word, "points": answer.points, "path": answer.path} for answer in answers]

    players = [
        {
            "name": standing.name,
            "score": standing.score,
            "words": listed(standing.words),
            "struck": listed(standing.struck),
            "refused": [
                {"word": e.word, "verdict": e.verdict, "reason": e.reason} for e in ruling.refused[standing.name]
            ],
        }
        for standing in ruling.standings
    ]
    return {"board": ruling.puzzle.board.rows, "players": players, "winners": ruling.winners}


def _report(ruling: Ruling) -> Iterator[str]:
    yield ruling.puzzle.board.to_grid()
    for standing in ruling.standings:
        yield f"\n{printable(standing.name)}: {plural(standing.score, 'point')}"
        yield from wrap_words(f"{answer.word}({answer.points})" for answer in standing.words)
        if standing.struck:
            yield from wrap_words(["Shared, so struck out:", *(answer.word for answer in standing.struck)])
        yield from (f"  Refused {printable(entry.word)}: {entry.reason}" for entry in ruling.refused[standing.name])
    names = " and ".join(map(printable, ruling.winners))
    yield f"\n{names} {'wins' if len(ruling.winners) == 1 else 'tie'}."
