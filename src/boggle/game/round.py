"""One round: players, a board, rules and a clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from boggle.board import Path
from boggle.errors import WorkLimitError
from boggle.game.clock import Clock
from boggle.game.opponents import OPPONENTS, Find
from boggle.game.puzzle import Answer, Puzzle
from boggle.game.standings import Standing, settle
from boggle.rules import SharedWords
from boggle.solver import Fault
from boggle.text import lower


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    TOO_SHORT = "too-short"
    ALREADY_ENTERED = "already-entered"
    NOT_ON_BOARD = "not-on-board"
    NOT_IN_LIST = "not-in-list"
    TOO_LATE = "too-late"


_VERDICTS = {Fault.TOO_SHORT: Verdict.TOO_SHORT, Fault.NOT_IN_LIST: Verdict.NOT_IN_LIST}


@dataclass(frozen=True)
class Entry:
    word: str
    verdict: Verdict
    reason: str = ""
    path: Path | None = None
    points: int = 0

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED


@dataclass(frozen=True)
class Player:
    name: str
    opponent: str | None = None  # a key of OPPONENTS, for a computer
    min_length: int | None = None  # a handicap: more than the rules ask


class Round:
    def __init__(self, puzzle: Puzzle, players: Sequence[Player], clock: Clock, seed: int = 0) -> None:
        """`seed` decides what the computer players find."""
        self.puzzle = puzzle
        self.players = {player.name: player for player in players}
        self.clock = clock
        self.seed = seed
        self.entered: dict[str, list[Answer]] = {player.name: [] for player in players if not player.opponent}
        self._handed_over = False

    @property
    def over(self) -> bool:
        return self._handed_over or self.clock.expired

    def pause(self) -> None:
        self.clock.pause()

    def resume(self) -> None:
        if not self.over:
            self.clock.start()

    def finish(self) -> None:
        """End the people's turn. Computers still get all of their time, so stopping early gains nothing."""
        self._handed_over = True
        self.clock.pause()

    def enter(self, name: str, word: str) -> Entry:
        if self.over:
            return Entry(lower(word.strip()), Verdict.TOO_LATE, "too late: the round is over")
        try:
            check = self.puzzle.check(word, self.players[name].min_length)
        except WorkLimitError:
            # Only a word that is not among the answers needs a search.
            return Entry(lower(word.strip()), Verdict.NOT_IN_LIST, "not among this board's words")
        answer = self.puzzle.answer(word)
        if check.fault or not answer:
            verdict = _VERDICTS.get(check.fault or Fault.NOT_IN_LIST, Verdict.NOT_ON_BOARD)
            reason = f"not on the board: {check.reason}" if verdict is Verdict.NOT_ON_BOARD else check.reason
            return Entry(check.word, verdict, reason, check.path)
        if answer in self.entered[name]:
            return Entry(answer.word, Verdict.ALREADY_ENTERED, "already entered", answer.path)
        self.entered[name].append(answer)
        return Entry(answer.word, Verdict.ACCEPTED, "", answer.path, answer.points)

    def restore(self, name: str, word: str) -> None:
        """Put back a word that was accepted earlier, whatever the clock says now."""
        if answer := self.puzzle.answer(word):
            self.entered[name].append(answer)

    def found(self, name: str) -> list[Answer]:
        """A player's words so far, before any is struck out."""
        if name in self.entered:
            return self.entered[name]
        # With no clock, a computer takes its turn after the people.
        over, elapsed = self.over, self.clock.elapsed if self.clock.limit else 0
        return [find.answer for find in self.plans[name] if over or find.seconds <= elapsed]

    def running_score(self, name: str) -> int:
        return sum(answer.points for answer in self.found(name))

    @property
    def shared_words(self) -> SharedWords:
        """Cancelling against a computer that misses nothing would leave the people nothing."""
        unbeatable = any(p.opponent and OPPONENTS[p.opponent].misses_nothing for p in self.players.values())
        rule = self.puzzle.rules.shared_words
        return SharedWords.HUMAN_KEEPS if unbeatable and rule is SharedWords.CANCEL else rule

    def standings(self) -> list[Standing]:
        """The result, once the round is over. Before that it would give away who has which word."""
        return settle({name: self.found(name) for name in self.players}, self.plans, self.shared_words)

    @cached_property
    def plans(self) -> dict[str, list[Find]]:
        """What each computer player finds, and when."""
        return {
            player.name: OPPONENTS[player.opponent].plan(self.puzzle, self.clock.limit, self.seed + seat)
            for seat, player in enumerate(self.players.values())
            if player.opponent
        }
