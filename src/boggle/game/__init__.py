"""The game core. It does no I/O, and is handed its clock and its seeds. Every front end gets its verdicts here."""

from boggle.game.clock import Clock
from boggle.game.dealer import CUSTOM_BOARD, Dealer
from boggle.game.opponents import OPPONENTS
from boggle.game.puzzle import Answer, Puzzle
from boggle.game.round import Entry, Player, Round, Verdict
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
