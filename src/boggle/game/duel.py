"""The game of one person against one computer."""

from boggle.game.clock import Clock
from boggle.game.opponents import OPPONENTS
from boggle.game.puzzle import Puzzle
from boggle.game.round import Player, Round
from boggle.game.standings import winners
from boggle.rules import SharedWords

YOU, COMPUTER = "You", "Computer"

_SHARED_WORD_RULES = {
    SharedWords.CANCEL: "Words that you both find are struck out.",
    SharedWords.HUMAN_KEEPS: "You keep your words; the computer takes the rest.",
    SharedWords.BOTH_SCORE: "You both score every word that you find.",
}


def duel(puzzle: Puzzle, opponent: str, clock: Clock, seed: int) -> Round:
    return Round(puzzle, [Player(YOU), Player(COMPUTER, opponent)], clock, seed)


def shared_word_rule(round_: Round) -> str:
    rule = round_.puzzle.rules.shared_words
    if rule is SharedWords.CANCEL and OPPONENTS[opponent_of(round_)].misses_nothing:
        rule = SharedWords.HUMAN_KEEPS
    return _SHARED_WORD_RULES[rule]


def opponent_of(round_: Round) -> str:
    return round_.players[COMPUTER].opponent or ""


def computer_plays_live(round_: Round) -> bool:
    return round_.clock.limit is not None and not OPPONENTS[opponent_of(round_)].misses_nothing


def outcome(round_: Round) -> str:
    won = winners(round_.scores())
    return "A tie." if len(won) > 1 else "You win!" if won == [YOU] else "The computer wins."
