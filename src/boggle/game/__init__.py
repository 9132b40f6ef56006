"""The game core. It does no I/O, and is handed its clock and its seeds. Every verdict and score comes from here."""

from boggle.game.clock import Clock
from boggle.game.dealer import CUSTOM_BOARD, Dealer
from boggle.game.entries import Entry, Verdict
from boggle.game.opponents import OPPONENTS
from boggle.game.players import Player
from boggle.game.puzzle import Answer, Puzzle
from boggle.game.round import Round
from boggle.game.standings import Standing

__all__ = [
    "CUSTOM_BOARD",
    "OPPONENTS",
    "Answer",
    "Clock",
    "Dealer",
    "Entry",
    "Player",
    "Puzzle",
    "Round",
    "Standing",
    "Verdict",
]
