"""Turns a request for a solo game into that game, before anything is stored."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated

from annotated_types import Interval

from boggle.board import Board
from boggle.board.dice import seed_or_new
from boggle.errors import BoggleError
from boggle.game import Puzzle, Round, days, duel, ladder
from boggle.game.clock import Now
from boggle.game.friends import Friend
from boggle.game.group import identity_of
from boggle.game.modes import MODES, TIMED, Choices, Mode, mode_named
from boggle.game.modes.challenge import Challenge
from boggle.game.modes.daily import check_is_out, daily_language, may_be_daily
from boggle.rules import Scoring
from boggle.service import limits
from boggle.service.catalogue import Catalogue, check_opponent
from boggle.service.checking import FieldError
from boggle.service.play.challenges import others_in, words_in
from boggle.service.play.coaching import Coach
from boggle.service.requests import BoardText, Day, Doc, HouseText, LongText, Name, Settings, day_from
from boggle.service.storage import MOST_HINTS
from boggle.service.words.word_lists import usual_list
from boggle.text.language import Language
from boggle.text.strings import t

USUAL_OPPONENT = "perfect"


@dataclass(frozen=True, kw_only=True)
class NewGame(Settings):
    board: Annotated[BoardText | None, Doc("Leave it out to roll one")] = None
    opponent: Annotated[
        Name | None,
        Doc(
            "One of the options' opponents; none; ladder, for the player's rung; a rung, such as ladder-3; or auto, "
            "for the rules' `usual_opponent`. The default is perfect, or with `day`, none."
        ),
    ] = None
    seed: Annotated[int, Interval(ge=-(2**63), le=2**63 - 1)] | None = None
    daily: Annotated[
        bool,
        Doc(
            "A day's board in `language`, or else in the host's, with the classic rules. A language that has no daily "
            "boards gets the English ones. Each can be played once."
        ),
    ] = False
    day: Annotated[Day | None, Doc("For a daily board: the player's own date, or an earlier one")] = None
    today: Annotated[Day | None, Doc("The player's own date, which tells whether a daily board is late")] = None
    paused: Annotated[bool, Doc("Whether a clock waits for the player to resume it")] = False
    mode: Annotated[Name | None, Doc(f"One of {', '.join(MODES)}. Leave it out for the timed game.")] = None
    house: HouseText = None
    challenger: Annotated[Name | None, Doc("A challenge link's `from`. That friend is then the opponent.")] = None
    found: Annotated[LongText | None, Doc("A challenge link's `found`")] = None
    from_game: Annotated[Name | None, Doc("A challenge link's `game`, which names the friend's game")] = None
    from_day: Annotated[Day | None, Doc("A challenge link's `day`, whose sprint its board may be")] = None
    reply_to: Annotated[Name | None, Doc("A challenge link's `re`, which names the game that it answers")] = None
    hints: Annotated[int, Interval(ge=0, le=MOST_HINTS), Doc("A challenge link's `hints`, which the friend took")] = 0
    replay: Annotated[Name | None, Doc("A challenge link's `replay`, which names the friend's first try")] = None
    others: Annotated[LongText | None, Doc("A challenge link's `others`, the rest of the friend's table")] = None


@dataclass(frozen=True)
class DealtGame:
    mode: Mode
    round: Round  # its clock has not started
    choices: Choices
    notes: list[str]
    late: bool  # whether it is the daily board of a day that has ended for the player
    friends: tuple[Friend, ...]  # those in a challenge's link, its sender first


@dataclass(frozen=True)
class Dealing:
    """One request's deal. It is the `Chooser` that the mode takes its choices from."""

    asked: NewGame
    catalogue: Catalogue
    coach: Coach
    now: Now
    moment: datetime

    def game(self) -> DealtGame:
        """A daily game's own link gives the daily game, while it is that day anywhere, or if it names the day."""
        dealt = self._deal(self._mode(self._day(), self.catalogue.language_named(self.asked.language)))
        language = daily_language(dealt.round.puzzle.board.language)
        if not dealt.mode.day and dealt.choices.word_list == usual_list(language) and may_be_daily(dealt.choices):
            for day in self._days_to_try():
                with suppress(BoggleError):  # a host's list may leave that day nothing to find
                    daily = self._deal(self._mode(day, language))
                    if identity_of(daily.round) == identity_of(dealt.round):
                        return daily
        return dealt

    def as_asked(self) -> Choices:
        asked = self.asked
        catalogue = self.catalogue.with_house_words(asked.house)
        board, notes = (None, []) if asked.board is None else catalogue.board(asked, asked.board)
        return self._choices(catalogue, asked, self._seed(), board, notes)

    def for_everyone(self, rules: str, min_length: int, language: Language, seed: int) -> Choices:
        settings = Settings(rules=rules, min_length=min_length, words=usual_list(language))
        return self._choices(self.catalogue.with_house_words(""), settings, seed, None, [])

    def from_coach(self) -> Choices:
        return self.coach.drill_choices(self._seed())

    def _days_to_try(self) -> list[date]:
        todays = days.todays(self.moment)
        named = self.asked.from_day and day_from(self.asked.from_day)
        return [named, *todays] if named and named < todays[0] else todays

    def _day(self) -> date | None:
        asked = self.asked
        if asked.day is None and not asked.daily:
            return None
        named = asked.today if asked.day is None else asked.day
        day = days.day_in_utc(self.moment) if named is None else day_from(named)
        check_is_out(day, self.moment)
        return day

    def _is_late(self, day: date | None) -> bool:
        """Without the player's own date, a day lasts as long as it does anywhere."""
        today = self.asked.today
        return day is not None and (day < days.todays(self.moment)[0] or (today is not None and day < day_from(today)))

    def _mode(self, day: date | None, language: Language) -> Mode:
        asked = self.asked
        if asked.mode is not None and asked.mode not in MODES:
            raise FieldError(("mode",), "not a choice", " or ".join(map(repr, MODES)))
        is_challenge = asked.challenger is not None or asked.found is not None
        mode = TIMED if is_challenge else mode_named(asked.mode)
        if day:
            mode = mode.daily(day, language)
        if not is_challenge:
            return mode
        sender = Friend(asked.challenger or "", words_in(asked.found), asked.from_game, asked.hints, asked.replay)
        return Challenge(mode, sender, others_in(asked.others), asked.reply_to)

    def _deal(self, mode: Mode) -> DealtGame:
        choices = mode.choose(self)
        deal = mode.deal(choices, self.now)
        limits.checked_bytes(deal.round)
        puzzle = deal.round.puzzle
        notes = [*choices.notes, *deal.notes, *Scoring(puzzle.rules).notes_on(puzzle.board)]
        if self.asked.house is not None:
            notes += _notes_on_links_house_words(puzzle)
        return DealtGame(mode, deal.round, choices, notes, self._is_late(mode.day), deal.friends)

    def _choices(
        self, catalogue: Catalogue, settings: Settings, seed: int, board: Board | None, notes: list[str]
    ) -> Choices:
        opponent = self.asked.opponent
        if opponent is None:
            opponent = USUAL_OPPONENT if self.asked.day is None else duel.NOBODY
        if opponent != duel.NOBODY and not ladder.rung_of(opponent):
            check_opponent(opponent, others=[ladder.LADDER])
        return Choices(
            dealer=catalogue.dealer(settings),
            seed=seed,
            board=board,
            opponent=opponent,
            time_limit=catalogue.time_limit(settings),
            word_list=catalogue.list_id(settings),
            notes=notes,
        )

    def _seed(self) -> int:
        return seed_or_new(self.asked.seed)


def _notes_on_links_house_words(puzzle: Puzzle) -> list[str]:
    """It counts them, since to name them would give answers away."""
    house = puzzle.house
    if not house or not (house.added or house.banned):
        return []
    return [
        t(
            "this link's house words hold in place of yours: {added} added and {banned} banned",
            added=len(house.added),
            banned=len(house.banned),
        )
    ]
