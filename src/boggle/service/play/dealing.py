"""Turns a request for a solo game into that game, before anything is stored."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from annotated_types import Interval

from boggle.board import Board
from boggle.board.dice import new_seed
from boggle.game import Puzzle, Round, duel
from boggle.game.clock import Now
from boggle.game.modes import MODES, TIMED, Choices, Mode, mode_named
from boggle.game.modes.challenge import Challenge, Sent
from boggle.game.modes.daily import may_be_daily
from boggle.rules import Scoring
from boggle.service.catalogue import Catalogue, check_opponent
from boggle.service.checking import FieldError
from boggle.service.play.challenges import words_in
from boggle.service.play.coaching import Coach
from boggle.service.requests import BoardText, Doc, HouseText, LongText, Name, Settings


@dataclass(frozen=True, kw_only=True)
class NewGame(Settings):
    board: Annotated[BoardText | None, Doc("Leave it out to roll one")] = None
    opponent: Annotated[Name, Doc("One of the options' opponents, or none")] = "perfect"
    seed: Annotated[int, Interval(ge=-(2**63), le=2**63 - 1)] | None = None
    daily: Annotated[bool, Doc("Today's board, by UTC, with the classic rules; one game a day")] = False
    mode: Annotated[Name | None, Doc(f"One of {', '.join(MODES)}. Leave it out for the timed game.")] = None
    house: HouseText = None
    challenger: Annotated[Name | None, Doc("A challenge link's `from`. That friend is then the opponent.")] = None
    found: Annotated[LongText | None, Doc("A challenge link's `found`")] = None
    from_game: Annotated[Name | None, Doc("A challenge link's `game`, which names the friend's game")] = None
    reply_to: Annotated[Name | None, Doc("A challenge link's `re`, which must name a game that is here")] = None


@dataclass(frozen=True)
class DealtGame:
    mode: Mode
    round: Round  # its clock has not started
    choices: Choices
    notes: list[str]
    from_game: str | None  # for a challenge, its link's reference to the friend's game


@dataclass(frozen=True)
class Dealing:
    """One request's deal. It is the `Chooser` that the mode takes its choices from."""

    asked: NewGame
    catalogue: Catalogue
    coach: Coach
    now: Now

    def game(self, today: date) -> DealtGame:
        """The daily game's own link gives the daily game, for as long as it is today's."""
        dealt = self._deal(self._mode(today if self.asked.daily else None))
        if not dealt.mode.day and may_be_daily(dealt.choices):
            todays = self._deal(self._mode(today))
            if identity_of(todays.round) == identity_of(dealt.round):
                return todays
        return dealt

    def as_asked(self) -> Choices:
        asked = self.asked
        catalogue = self.catalogue.with_house_words(asked.house)
        board, notes = (None, []) if asked.board is None else catalogue.board(asked, asked.board)
        return self._choices(catalogue, asked, self._seed(), board, notes)

    def for_everyone(self, rules: str, min_length: int, word_list: str, seed: int) -> Choices:
        settings = Settings(rules=rules, min_length=min_length, words=word_list)
        return self._choices(self.catalogue.with_house_words(""), settings, seed, None, [])

    def from_coach(self) -> Choices:
        return self.coach.drill_choices(self._seed())

    def _mode(self, day: date | None) -> Mode:
        asked = self.asked
        if asked.mode is not None and asked.mode not in MODES:
            raise FieldError(("mode",), "not a choice", " or ".join(map(repr, MODES)))
        is_challenge = asked.challenger is not None or asked.found is not None
        mode = TIMED if is_challenge else mode_named(asked.mode)
        if day:
            mode = mode.daily(day)
        if not is_challenge:
            return mode
        return Challenge(mode, Sent(asked.challenger or "", words_in(asked.found), asked.from_game, asked.reply_to))

    def _deal(self, mode: Mode) -> DealtGame:
        choices = mode.choose(self)
        deal = mode.deal(choices, self.now)
        puzzle = deal.round.puzzle
        notes = [*choices.notes, *deal.notes, *Scoring(puzzle.rules).notes_on(puzzle.board)]
        if self.asked.house is not None:
            notes += _notes_on_links_house_words(puzzle)
        return DealtGame(mode, deal.round, choices, notes, self.asked.from_game)

    def _choices(
        self, catalogue: Catalogue, settings: Settings, seed: int, board: Board | None, notes: list[str]
    ) -> Choices:
        if self.asked.opponent != duel.NOBODY:
            check_opponent(self.asked.opponent)
        return Choices(
            dealer=catalogue.dealer(settings),
            seed=seed,
            board=board,
            opponent=self.asked.opponent,
            time_limit=catalogue.time_limit(settings),
            word_list=catalogue.list_id(settings),
            notes=notes,
        )

    def _seed(self) -> int:
        return new_seed() if self.asked.seed is None else self.asked.seed


def identity_of(round_: Round) -> tuple[Board, str, int, float | None, str | None]:
    """What two rounds must share to be the same game: the board, rules, shortest word, time limit and mode."""
    puzzle = round_.puzzle
    return puzzle.board, puzzle.rules.text, puzzle.rules.min_length, round_.clock.limit, puzzle.mode


def _notes_on_links_house_words(puzzle: Puzzle) -> list[str]:
    """It counts them, since to name them would give answers away."""
    house = puzzle.house
    if not house or not (house.added or house.banned):
        return []
    return [f"this link's house words hold in place of yours: {len(house.added)} added and {len(house.banned)} banned"]
