"""Boards, and their text forms."""

from boggle.board.faces import BLOCKED, MAX_CELLS, Size, check_size, parse_size
from boggle.board.model import Board, Path

__all__ = ["BLOCKED", "MAX_CELLS", "Board", "Path", "Size", "check_size", "parse_size"]
