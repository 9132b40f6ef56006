"""Score a game played on paper. Give a file of words for each player, or one CSV with a column a player."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from boggle.cli import loading, options, output
from boggle.display import printable, wrap_words
from boggle.errors import BoggleError, quote
from boggle.game import Answer, Puzzle
from boggle.game.referee import RefereedGame, referee, with_handicaps
from boggle.game.sheets import MAX_SHEET_TEXT, Sheet, read_file
from boggle.rules import Rules
from boggle.solver import Solver
from boggle.text import plural, read_text

EXAMPLES = """\
  boggle referee pers/latg/sine/ters ann.txt bo.txt
  boggle referee --file board.txt lists.csv --min-length 4 --handicap bo=3 --accept yeet"""


def _handicap(text: str) -> tuple[str, int]:
    """The name and the length in NAME=N."""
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
    def puzzle_under(rules: Rules) -> Puzzle:
        return Puzzle.solved(Solver(lexicon, rules, work_limit=args.work_limit), board, not args.unfiltered)

    rules = Rules.named(args.rules, min_length=args.min_length)
    sheets: list[Sheet] = []
    for path in map(Path, files):
        text = read_text(path, MAX_SHEET_TEXT, BoggleError)
        read = read_file(path.name, text, puzzle_under(rules), is_only_file=len(files) == 1)
        output.note_on_file(path.name, read.notes)
        sheets += read.sheets
    game = referee(puzzle_under, rules, with_handicaps(sheets, dict(args.handicap)), args.accept)
    if args.json:
        output.print_json(_as_json(game))
    else:
        print("\n".join(_report(game)))
    return 0


def _as_json(game: RefereedGame) -> dict[str, object]:
    """What --json prints."""

    def listed(answers: tuple[Answer, ...]) -> list[dict[str, object]]:
        return [{"word": answer.word, "points": answer.points, "path": answer.path} for answer in answers]

    def refused(name: str) -> list[dict[str, object]]:
        return [{"word": entry.word, "verdict": entry.verdict, "reason": entry.reason} for entry in game.refused[name]]

    players = [
        {
            "name": standing.name,
            "score": standing.score,
            "words": listed(standing.words),
            "struck": listed(standing.struck),
            "refused": refused(standing.name),
        }
        for standing in game.standings
    ]
    return {"board": game.puzzle.board.rows, "players": players, "winners": game.winners}


def _report(game: RefereedGame) -> Iterator[str]:
    """The lines for people: the board, each player's words, and the winner."""
    yield game.puzzle.board.to_grid()
    for standing in game.standings:
        yield f"\n{printable(standing.name)}: {plural(standing.score, 'point')}"
        yield from wrap_words(f"{answer.word}({answer.points})" for answer in standing.words)
        if standing.struck:
            yield from wrap_words(["Shared, so struck out:", *(answer.word for answer in standing.struck)])
        for entry in game.refused[standing.name]:
            yield f"  Refused {printable(entry.word)}: {entry.reason}"
    names = " and ".join(map(printable, game.winners))
    yield f"\n{names} wins." if len(game.winners) == 1 else f"\n{names} tie."
