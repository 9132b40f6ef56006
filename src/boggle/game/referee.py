"""Scores a game that was played on paper."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from boggle.errors import BoggleError, quote
from boggle.game.clock import Clock
from boggle.game.entries import Entry, Verdict
from boggle.game.players import Player, apply_handicaps
from boggle.game.puzzle import Puzzle
from boggle.game.round import Round
from boggle.game.standings import Standing, winners
from boggle.rules import Rules

MAX_PLAYERS = 100
MAX_WORDS = 20_000


@dataclass(frozen=True)
class Sheet:
    """What one player wrote down."""

    name: str
    words: Sequence[str]
    min_length: int | None = None


@dataclass(frozen=True)
class Ruling:
    puzzle: Puzzle
    standings: list[Standing]
    refused: dict[str, list[Entry]]
    winners: list[str]


def referee(
    set_up: Callable[[Rules], Puzzle], rules: Rules, sheets: Sequence[Sheet], accept: Iterable[str] = ()
) -> Ruling:
    """`set_up` solves the board under the rules that it is given. Words in `accept` count, listed or not."""
    _check(sheets)
    rules, players = apply_handicaps(rules, [Player(sheet.name, min_length=sheet.min_length) for sheet in sheets])
    puzzle = set_up(rules)
    for word in accept:
        check = puzzle.check(word)
        if check.fault == Verdict.NOT_IN_LIST.value:
            puzzle = puzzle.allowing(check.word)
        elif check.fault:
            raise BoggleError(f"{quote(word)} cannot be accepted: {check.reason}")

    round_ = Round(puzzle, players, Clock(lambda: 0.0, None))
    entries = {sheet.name: [round_.enter(sheet.name, word) for word in sheet.words] for sheet in sheets}
    round_.finish()
    refused = {name: [entry for entry in written if not entry.accepted] for name, written in entries.items()}
    return Ruling(puzzle, round_.standings(), refused, winners(round_.scores()))


def _check(sheets: Sequence[Sheet]) -> None:
    if not 1 <= len(sheets) <= MAX_PLAYERS:
        raise BoggleError(f"a game needs from 1 to {MAX_PLAYERS} players, not {len(sheets)}")
    if sum(len(sheet.words) for sheet in sheets) > MAX_WORDS:
        raise BoggleError(f"the lists are too long: the limit is {MAX_WORDS:,} words in all")
    names = [sheet.name.casefold() for sheet in sheets]
    for sheet in sheets:
        if names.count(sheet.name.casefold()) > 1:
            raise BoggleError(f"two players are called {quote(sheet.name)}")
