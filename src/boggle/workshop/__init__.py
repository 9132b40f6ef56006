"""The board workshop: puzzles to order, record boards and their proofs, and dice statistics."""

from boggle.workshop.dice_stats import Stats, stats
from boggle.workshop.maker import OrderNotMetError, make
from boggle.workshop.order import ImpossibleOrderError, Order
from boggle.workshop.proof.ledger import Cost
from boggle.workshop.proof.proving import Proof, prove
from boggle.workshop.record import Record, best
from boggle.workshop.sheet_html import puzzle_sheet

__all__ = [
    "Cost",
    "ImpossibleOrderError",
    "Order",
    "OrderNotMetError",
    "Proof",
    "Record",
    "Stats",
    "best",
    "make",
    "prove",
    "puzzle_sheet",
    "stats",
]
