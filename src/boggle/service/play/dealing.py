"""Turns a request for a solo game into that game, before anything is stored."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Literal

from annotated_types import Interval

from boggle.board import Board
from boggle.board.dice import new_seed
from boggle.coach import drills
from boggle.game import Clock, Dealer, Mode, Puzzle, Round, daily, duel, find_all
from boggle.game.clock import Now
from boggle.game.dealer import notes_on_deal
from boggle.rules import Scoring
from boggle.service.catalogue import Catalogue, check_opponent
from boggle.service.fields import BoardText, Doc, HouseText, LongText, Name
from boggle.service.play.challenges import notes_on_challenge, words_in
from boggle.service.play.coaching import Coach
from boggle.service.play.solo import SoloGame
from boggle.service.requests import Settings


@dataclass(frozen=True, kw_only=True)
class NewGame(Settings):
    board: Annotated[BoardText | None, Doc("Leave it out to roll one")] = None
    opponent: Annotated[Name, Doc("One of the options' opponents, or none")] = "perfect"
    seed: Annotated[int, Interval(ge=-(2**63), le=2**63 - 1)] | None = None
    daily: Annotated[bool, Doc("Today's board, by UTC, with the classic rules; one game a day")] = False
    mode: Annotated[
        Literal["find-all", "drill"] | None,
        Doc("Find them all has no clock or opponent, and a daily board of its own. A drill heeds only the seed."),
    ] = None
    house: HouseText = None
    challenger: Annotated[Name | None, Doc("A challenge link's `from`. That friend is then the opponent.")] = None
    found: Annotated[LongText | None, Doc("A challenge link's `found`")] = None


@dataclass(frozen=True)
class Deal:
    game: SoloGame  # its clock has not started
    word_list: str
    seed: int
    notes: list[str]
    day: date | None = None  # if it is that day's daily board


class Deals:
    def __init__(self, catalogue: Catalogue, daily_catalogue: Catalogue, coach: Coach, now: Now) -> None:
        self._catalogue = catalogue
        self._daily_catalogue = daily_catalogue
        self._coach = coach
        self._now = now

    def deal(self, asked: NewGame, today: date) -> Deal:
        """The game that was asked for."""
        if asked.mode == "drill":
            return self._drill(_seed_of(asked))
        if asked.challenger is None and asked.found is None:
            return self._deal_or_daily(asked, today)
        words = words_in(asked.found)
        deal = self._deal_or_daily(replace(asked, opponent=duel.NOBODY, mode=None), today)
        alone = deal.game.round
        round_ = duel.challenge(alone.puzzle, asked.challenger or "", words, alone.clock)
        return replace(deal, game=SoloGame(round_), notes=deal.notes + notes_on_challenge(round_, alone.puzzle, words))

    def _drill(self, seed: int) -> Deal:
        puzzle, word_list = self._coach.drill(seed)
        game = SoloGame.new(puzzle, duel.NOBODY, Clock(self._now, drills.SECONDS), seed)
        return Deal(game, word_list, seed, notes=[])

    def _deal_or_daily(self, asked: NewGame, today: date) -> Deal:
        """The daily game's own link gives the daily game, for as long as it is today's."""
        if asked.daily:
            return self._daily(asked, today)
        deal = self._deal(asked, self._catalogue.with_house_words(asked.house))
        may_be_daily = asked.board is not None and deal.word_list == daily.WORD_LIST
        if may_be_daily and deal.game.round.puzzle.rules.text == daily.RULES:
            todays = self._daily(asked, today)
            if terms_of(todays.game.round) == terms_of(deal.game.round):
                return todays
        return deal

    def _daily(self, asked: NewGame, day: date) -> Deal:
        """A day's game. Only the mode and the opponent are the player's choice."""
        rules = NewGame(rules=daily.RULES, min_length=daily.MIN_LENGTH, words=daily.WORD_LIST)
        seed = daily.seed_of(day, Mode(asked.mode) if asked.mode else None)
        todays = replace(rules, seed=seed, opponent=asked.opponent, mode=asked.mode)
        return replace(self._deal(todays, self._daily_catalogue), day=day)

    def _deal(self, asked: NewGame, catalogue: Catalogue) -> Deal:
        board, notes = (None, []) if asked.board is None else catalogue.board(asked, asked.board)
        if asked.opponent != duel.NOBODY:
            check_opponent(asked.opponent)
        seed = _seed_of(asked)
        if asked.mode:
            asked = replace(asked, opponent=duel.NOBODY, seconds=0)
        puzzle_of = _find_all_puzzle if asked.mode else _usual_puzzle
        puzzle, notes_on_puzzle = puzzle_of(catalogue.dealer(asked), board, seed)
        notes += notes_on_puzzle + Scoring(puzzle.rules).notes_on(puzzle.board)
        if asked.house is not None:
            notes += _notes_on_links_house_words(puzzle)
        game = SoloGame.new(puzzle, asked.opponent, Clock(self._now, catalogue.time_limit(asked)), seed)
        return Deal(game, catalogue.list_id(asked), seed, notes)


def _seed_of(asked: NewGame) -> int:
    return new_seed() if asked.seed is None else asked.seed


def _usual_puzzle(dealer: Dealer, board: Board | None, seed: int) -> tuple[Puzzle, list[str]]:
    """The puzzle for that board, or with none for the seed's, and notes on it."""
    if board:
        return dealer.set_up(board), []
    puzzle = dealer.deal(seed)
    return puzzle, notes_on_deal(puzzle)


def _find_all_puzzle(dealer: Dealer, board: Board | None, seed: int) -> tuple[Puzzle, list[str]]:
    puzzle = find_all.set_up(dealer, board) if board else find_all.deal(dealer, seed)
    return puzzle, find_all.notes_on_list(dealer.solver.lexicon)


def terms_of(round_: Round) -> tuple[Board, str, int, float | None, Mode | None]:
    """What two rounds must share to be the same game: the board, rules, shortest word, time limit and mode."""
    puzzle = round_.puzzle
    return puzzle.board, puzzle.rules.text, puzzle.rules.min_length, round_.clock.limit, puzzle.mode


def _notes_on_links_house_words(puzzle: Puzzle) -> list[str]:
    """It counts them, since to name them would give answers away."""
    house = puzzle.house
    if not house or not (house.added or house.banned):
        return []
    return [f"this link's house words hold in place of yours: {len(house.added)} added and {len(house.banned)} banned"]
