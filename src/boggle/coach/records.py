"""A finished game, as the coach sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from boggle.game import Answer, Puzzle
from boggle.game.duel import YOU
from boggle.game.modes import mode_named
from boggle.game.snapshots import RoundSnapshot
from boggle.game.terms import Terms


@dataclass(frozen=True)
class PlayedGame:
    started: datetime
    puzzle: Puzzle
    found: Mapping[Answer, float | None]  # each with the clock's reading, unless that was not stored
    time_limit: float | None
    seconds_played: float
    hints_taken: int = 0

    @classmethod
    def of(cls, round_: RoundSnapshot, started: datetime, hints_taken: int) -> "PlayedGame":
        """The record of a solo round that is over."""
        puzzle = round_.setup.puzzle
        own = [(puzzle.answer(kept.word), kept.seconds) for kept in round_.words if kept.player == YOU]
        found = {answer: seconds for answer, seconds in own if answer}
        return cls(started, puzzle, found, round_.setup.time_limit, round_.banked, hints_taken)

    @property
    def is_race(self) -> bool:
        """Whether its aim was to score. A search for certain words says little of habits or progress."""
        return mode_named(self.puzzle.mode).is_race

    @property
    def terms(self) -> Terms:
        return Terms(self.puzzle.rules, self.puzzle.board.size, self.time_limit)

    @cached_property
    def there(self) -> list[Answer]:
        """The words that it is fair to hold against the player."""
        return [answer for answer in self.puzzle.answers if answer.everyday]
