"""The game of one person against one computer."""

from boggle.game.clock import Clock
from boggle.game.puzzle import Puzzle
from boggle.game.round import Player, Round
from boggle.game.standings import winners
from boggle.rules import SharedWords

YOU, COMPUTER = "You", "Computer"

SHARED_WORD_RULES = {
    SharedWords.CANCEL: "Words that you both find are struck out.",
    SharedWords.HUMAN_KEEPS: "You keep your words; the computer takes the rest.",
    SharedWords.BOTH_SCORE: "You both score every word that you find.",
}


def duel(puzzle: Puzzle, opponent: str, clock: Clock, seed: int) -> Round:
    return Round(puzzle, [Player(YOU), Player(COMPUTER, opponent)], clock, seed)


def outcome(round_: Round) -> str:
    won = winners(round_.standings())
    return "A tie." if len(won) > 1 else "You win!" if won == [YOU] else "The computer wins."
