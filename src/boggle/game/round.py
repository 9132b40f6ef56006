"""One round: players, a board, rules and a clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from boggle.board import Path
from boggle.errors import BoggleError, WorkLimitError, quote
from boggle.game.clock import Clock
from boggle.game.opponents import OPPONENTS, Find
from boggle.game.puzzle import Answer, Puzzle
from boggle.game.standings import Standing, settle
from boggle.rules import Rules
from boggle.solver import Fault

MAX_DISPUTES = 200  # for one player in one round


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
    min_length: int | None = None  # a handicap; see level_the_field


class Round:
    def __init__(self, puzzle: Puzzle, players: Sequence[Player], clock: Clock, seed: int = 0) -> None:
        """`seed` decides what the computer players find."""
        self.puzzle = puzzle
        self.clock = clock
        self.seed = seed
        self.players: dict[str, Player] = {}
        self.entered: dict[str, list[Answer]] = {}
        self.disputed: dict[str, list[str]] = {}  # on the board and in time, but not in the list
        self._handed_over = False
        for player in players:
            self.seat(player)

    def seat(self, player: Player) -> None:
        """A person may join a round that has begun."""
        self.players[player.name] = player
        if not player.opponent:
            self.entered[player.name], self.disputed[player.name] = [], []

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
            return Entry(
                self.puzzle.board.language.lower(word.strip()), Verdict.TOO_LATE, "too late: the round is over"
            )
        try:
            check = self.puzzle.check(word, self.players[name].min_length)
        except WorkLimitError:
            # Only a word that is not among the answers needs a search.
            return Entry(
                self.puzzle.board.language.lower(word.strip()), Verdict.NOT_IN_LIST, "not among this board's words"
            )
        answer = self.puzzle.answer(word)
        if check.fault or not answer:
            verdict = _VERDICTS.get(check.fault or Fault.NOT_IN_LIST, Verdict.NOT_ON_BOARD)
            reason = f"not on the board: {check.reason}" if verdict is Verdict.NOT_ON_BOARD else check.reason
            if verdict is Verdict.NOT_IN_LIST:
                self._dispute(name, check.word)
            return Entry(check.word, verdict, reason, check.path)
        if answer in self.entered[name]:
            return Entry(answer.word, Verdict.ALREADY_ENTERED, "already entered", answer.path)
        self.entered[name].append(answer)
        return Entry(answer.word, Verdict.ACCEPTED, "", answer.path, answer.points)

    def restore(self, name: str, word: str) -> None:
        """Put back a word that was accepted or disputed earlier, whatever the clock says now."""
        if answer := self.puzzle.answer(word):
            self.entered[name].append(answer)
        else:
            self._dispute(name, word)

    def allow(self, word: str) -> None:
        """Overrule the list: a disputed word counts for everyone who entered it, and is shared like any other."""
        word = self.puzzle.board.language.lower(word.strip())
        fold = self.puzzle.board.language.fold
        claimants = {name: w for name, words in self.disputed.items() for w in words if fold(w) == fold(word)}
        if not claimants:
            raise BoggleError(f"{quote(word)} is not a word that somebody entered and that only the list refused")
        self.puzzle = self.puzzle.allowing(word)
        for name, spelling in claimants.items():
            self.disputed[name].remove(spelling)
            self.restore(name, word)

    def _dispute(self, name: str, word: str) -> None:
        fold = self.puzzle.board.language.fold
        if fold(word) not in map(fold, self.disputed[name]) and len(self.disputed[name]) < MAX_DISPUTES:
            self.disputed[name].append(word)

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
    def beatable(self) -> list[str]:
        """All but the computers that miss nothing."""
        return [name for name, p in self.players.items() if not (p.opponent and OPPONENTS[p.opponent].misses_nothing)]

    def standings(self) -> list[Standing]:
        """The result, once the round is over. Before that it would give away who has which word."""
        found = {name: self.found(name) for name in self.players}
        return settle(found, self.puzzle.rules.shared_words, self.plans, found.keys() - self.beatable)

    def scores(self) -> dict[str, int]:
        return {standing.name: standing.score for standing in self.standings()}

    @cached_property
    def plans(self) -> dict[str, list[Find]]:
        """What each computer player finds, and when."""
        return {
            name: OPPONENTS[p.opponent].plan(self.puzzle.from_length(p.min_length), self.clock.limit, self.seed + seat)
            for seat, (name, p) in enumerate(self.players.items())
            if p.opponent
        }


def level_the_field(rules: Rules, players: Sequence[Player]) -> tuple[Rules, list[Player]]:
    """Rules loose enough for the player with the lowest minimum, and the players, each held to their own."""
    held = [replace(player, min_length=player.min_length or rules.min_length) for player in players]
    return rules.with_min_length(min(rules.min_length, *(p.min_length or rules.min_length for p in held))), held
