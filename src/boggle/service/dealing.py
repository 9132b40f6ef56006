"""Turns a request for a solo game into that game, before anything is stored."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from annotated_types import Interval

from boggle.board import Board
from boggle.dice import new_seed
from boggle.game import Clock, Puzzle, daily
from boggle.game.clock import Now
from boggle.game.dealer import notes_on_deal
from boggle.service.catalogue import Catalogue, check_opponent
from boggle.service.fields import BoardText, Doc, HouseText, Name
from boggle.service.requests import Settings
from boggle.service.solo import SoloGame


@dataclass(frozen=True, kw_only=True)
class NewGame(Settings):
    board: Annotated[BoardText | None, Doc("Leave it out to roll one")] = None
    opponent: Name = "perfect"
    seed: Annotated[int, Interval(ge=-(2**63), le=2**63 - 1)] | None = None
    daily: Annotated[bool, Doc("Today's board, by UTC, with the classic rules; one game a day")] = False
    house: HouseText = None


@dataclass(frozen=True)
class Deal:
    game: SoloGame  # its clock has not started
    word_list: str
    seed: int
    notes: list[str]
    day: date | None = None  # if it is that day's daily board


class Deals:
    def __init__(self, catalogue: Catalogue, daily_catalogue: Catalogue, now: Now) -> None:
        self._catalogue = catalogue
        self._daily_catalogue = daily_catalogue
        self._now = now

    def deal(self, asked: NewGame, today: date) -> Deal:
        """The game that was asked for. The daily game's own link gives the daily game, for as long as it is today's."""
        if asked.daily:
            return self._daily(asked.opponent, today)
        deal = self._deal(asked, self._catalogue.with_house_words(asked.house))
        may_be_daily = asked.board is not None and deal.word_list == daily.WORD_LIST
        if may_be_daily and deal.game.round.puzzle.rules.name == daily.RULES:
            todays = self._daily(asked.opponent, today)
            if _terms_of(todays) == _terms_of(deal):
                return todays
        return deal

    def _daily(self, opponent: str, day: date) -> Deal:
        """A day's game. Only the opponent is the player's choice."""
        rules = NewGame(rules=daily.RULES, min_length=daily.MIN_LENGTH, words=daily.WORD_LIST)
        asked = replace(rules, seed=daily.seed_of(day), opponent=opponent)
        return replace(self._deal(asked, self._daily_catalogue), day=day)

    def _deal(self, asked: NewGame, catalogue: Catalogue) -> Deal:
        board, notes = (None, []) if asked.board is None else catalogue.board(asked, asked.board)
        check_opponent(asked.opponent)
        seed = new_seed() if asked.seed is None else asked.seed
        dealer = catalogue.dealer(asked)
        puzzle = dealer.set_up(board) if board else dealer.deal(seed)
        if not board:
            notes += notes_on_deal(puzzle)
        if asked.house is not None:
            notes += _notes_on_links_house_words(puzzle)
        game = SoloGame.new(puzzle, asked.opponent, Clock(self._now, catalogue.time_limit(asked)), seed)
        return Deal(game, catalogue.list_id(asked), seed, notes)


def _terms_of(deal: Deal) -> tuple[Board, int, float | None]:
    """The board, the shortest word and the time limit."""
    round_ = deal.game.round
    return round_.puzzle.board, round_.puzzle.rules.min_length, round_.clock.limit


def _notes_on_links_house_words(puzzle: Puzzle) -> list[str]:
    """It counts them, since to name them would give answers away."""
    house = puzzle.house
    if not house or not (house.added or house.banned):
        return []
    return [f"this link's house words hold in place of yours: {len(house.added)} added and {len(house.banned)} banned"]
