"""The board workshop: puzzles to order, record boards and their proofs, and dice statistics."""

from boggle.workshop.printing.sheet_html import puzzle_sheet
from boggle.workshop.proof.proving import Proof, prove
from boggle.workshop.proof.run import Cost
from boggle.workshop.puzzles.maker import OrderNotMetError, make
from boggle.workshop.puzzles.order import ImpossibleOrderError, Order
from boggle.workshop.records.best import Record, best
from boggle.workshop.records.stats import Stats, stats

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
