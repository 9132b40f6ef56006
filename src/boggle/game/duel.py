"""The game of one person against one computer."""

from boggle.game.clock import Clock
from boggle.game.players import Player
from boggle.game.puzzle import Puzzle
from boggle.game.round import Round
from boggle.game.standings import takes_the_rest, winners
from boggle.rules import SharedWords

YOU = "You"
COMPUTER = "Computer"


def duel(puzzle: Puzzle, opponent: str, clock: Clock, seed: int) -> Round:
    """A round between YOU and the COMPUTER."""
    return Round(puzzle, [Player(YOU), Player(COMPUTER, opponent)], clock, seed)


def shared_word_rule(round_: Round) -> str:
    """A sentence that says what becomes of a word that both players have."""
    shared = round_.puzzle.rules.shared_words
    if takes_the_rest(round_.players[COMPUTER], shared):
        return "You keep your words; the computer takes the rest."
    if shared is SharedWords.CANCEL:
        return "Words that you both find are struck out."
    return "You both score every word that you find."


def opponent_of(round_: Round) -> str:
    """The computer's key in OPPONENTS."""
    return round_.players[COMPUTER].opponent or ""


def computer_plays_live(round_: Round) -> bool:
    """Whether the computer scores as the clock runs. If not, it takes its turn afterwards."""
    return round_.clock.limit is not None and not round_.players[COMPUTER].misses_nothing


def outcome(round_: Round) -> str:
    """A sentence that says who won."""
    won = winners(round_.scores())
    if len(won) > 1:
        return "A tie."
    return "You win!" if won == [YOU] else "The computer wins."
