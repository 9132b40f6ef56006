"""Scores a game that was played on paper."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from boggle.errors import BoggleError, quote
from boggle.game.clock import Clock
from boggle.game.entries import Entry
from boggle.game.players import Player, apply_handicaps
from boggle.game.puzzle import Puzzle
from boggle.game.round import Round
from boggle.game.sheets import Sheet, check_table_has_names
from boggle.game.standings import Standing, winners
from boggle.rules import Rules
from boggle.solver import Fault

MAX_PLAYERS = 100
MAX_WORDS = 20_000


@dataclass(frozen=True)
class RefereedGame:
    puzzle: Puzzle
    standings: list[Standing]
    refused: dict[str, list[Entry]]  # by player
    winners: list[str]


def referee(
    puzzle_under: Callable[[Rules], Puzzle], rules: Rules, sheets: Sequence[Sheet], accept: Iterable[str] = ()
) -> RefereedGame:
    """The result of the game. Words in `accept` count, listed or not.

    `puzzle_under` solves the board under the rules that it is given, which handicaps may have loosened.
    """
    _check_limits(sheets)
    rules, players = apply_handicaps(rules, [Player(sheet.name, min_length=sheet.min_length) for sheet in sheets])
    puzzle = puzzle_under(rules)
    check_table_has_names(sheets, puzzle)
    _check_names_differ(sheets)
    for word in accept:
        puzzle = _accepting(puzzle, word)

    round_ = Round(puzzle, players, Clock(lambda: 0.0, limit=None))
    refused = {}
    for sheet in sheets:
        entries = [round_.enter(sheet.name, word) for word in sheet.words]
        refused[sheet.name] = [entry for entry in entries if not entry.accepted]
    round_.finish()
    return RefereedGame(puzzle, round_.standings(), refused, winners(round_.scores()))


def with_handicaps(sheets: Sequence[Sheet], min_lengths: Mapping[str, int]) -> list[Sheet]:
    """The sheets, each with the minimum length that is given for its name in any case."""
    players = {sheet.name.casefold() for sheet in sheets}
    strangers = [name for name in min_lengths if name.casefold() not in players]
    if strangers:
        names = ", ".join(quote(sheet.name) for sheet in sheets)
        raise BoggleError(f"no player is called {quote(strangers[0])}; they are {names}")
    by_player = {name.casefold(): length for name, length in min_lengths.items()}
    return [replace(sheet, min_length=by_player.get(sheet.name.casefold())) for sheet in sheets]


def _accepting(puzzle: Puzzle, word: str) -> Puzzle:
    """The puzzle with this word among its answers."""
    check = puzzle.check(word)
    if check.fault is Fault.NOT_IN_LIST:
        return puzzle.allowing(check.word)
    if check.fault:
        raise BoggleError(f"{quote(word)} cannot be accepted: {check.reason}")
    return puzzle


def _check_limits(sheets: Sequence[Sheet]) -> None:
    if not 1 <= len(sheets) <= MAX_PLAYERS:
        raise BoggleError(f"a game needs from 1 to {MAX_PLAYERS} players, not {len(sheets)}")
    if sum(len(sheet.words) for sheet in sheets) > MAX_WORDS:
        raise BoggleError(f"the lists are too long: the limit is {MAX_WORDS:,} words in all")


def _check_names_differ(sheets: Sequence[Sheet]) -> None:
    counts = Counter(sheet.name.casefold() for sheet in sheets)
    repeated = [sheet.name for sheet in sheets if counts[sheet.name.casefold()] > 1]
    if repeated:
        raise BoggleError(f"two players are called {quote(repeated[0])}")
