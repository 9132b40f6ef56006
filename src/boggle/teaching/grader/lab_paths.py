"""The lab's first part: whether isOnBoard gives a word's path."""

from collections.abc import Sequence
from itertools import pairwise

from boggle.board import Board


def fault_in_path(reply: Sequence[str], board: Board, word: str) -> str | None:
    """Why the dice that isOnBoard gave are no path of the word, or None if they are one."""
    if not all(cell.isdecimal() and int(cell) < len(board.faces) for cell in reply):
        return f"the dice are numbered from 0 to {len(board.faces) - 1}"
    path = [int(cell) for cell in reply]
    letters = "".join(board.faces[cell] for cell in path)
    if letters != word:
        return f'that spells "{letters[:40]}"'
    if len(set(path)) < len(path):
        return f"that uses die {max(path, key=path.count)} twice"
    apart = [(before, after) for before, after in pairwise(path) if after not in board.neighbours(before)]
    return "dice {} and {} do not touch".format(*apart[0]) if apart else None
