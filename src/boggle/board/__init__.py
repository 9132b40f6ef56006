"""Boards, their text forms, and in `dice`, the dice that roll them."""

from boggle.board.adjacency import Adjacency
from boggle.board.faces import MAX_CELLS, Size, check_size, parse_size
from boggle.board.model import Board, Path
from boggle.board.tiles import BLOCKED

__all__ = ["BLOCKED", "MAX_CELLS", "Adjacency", "Board", "Path", "Size", "check_size", "parse_size"]
