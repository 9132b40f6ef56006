"""The board workshop: puzzles to order, record boards, and dice statistics."""

from boggle.workshop.dice_stats import Stats, stats
from boggle.workshop.maker import OrderNotMetError, make
from boggle.workshop.order import ImpossibleOrderError, Order
from boggle.workshop.record import Record, best
from boggle.workshop.sheet_html import puzzle_sheet

__all__ = [
    "ImpossibleOrderError",
    "Order",
    "OrderNotMetError",
    "Record",
    "Stats",
    "best",
    "make",
    "puzzle_sheet",
    "stats",
]
