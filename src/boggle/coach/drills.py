"""A drill: a minute on a board that is made to hide a few given words."""

import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime

from boggle.board.faces import join_qu, split_letters
from boggle.coach.misses import Miss
from boggle.game import Dealer, Mode, Puzzle
from boggle.lexicon.expected import is_everyday
from boggle.workshop.puzzles.placing import OutOfStepsError, place

SECONDS = 60
RULES = "classic"
MIN_LENGTH = 3
WORDS = 5  # in a drill, if so many are waiting and they fit
_SIZE = 4, 4
_MOST_TRIED = 4 * WORDS
_PLACING_STEPS = 2000


def waiting(due_dates: Mapping[str, datetime], ranked: Sequence[Miss], now: datetime) -> list[str]:
    """The keys to drill: those that are due, the earliest first, and then the costliest that were never drilled."""
    due = [key for key, date in due_dates.items() if date <= now]
    return due + [miss.key for miss in ranked if miss.key not in due_dates]


def can_hide(dealer: Dealer, key: str) -> bool:
    """Whether a drill's board could have the word and would count it, and it is fair to ask for."""
    lexicon = dealer.solver.lexicon
    is_banned = key in map(lexicon.language.fold, dealer.house.banned)
    rows, cols = _SIZE
    return MIN_LENGTH <= len(key) <= rows * cols and key in lexicon and is_everyday(key, lexicon) and not is_banned


def drill(dealer: Dealer, keys: Sequence[str], seed: int) -> Puzzle:
    """A puzzle that requires the first of these keys that fit together. Its other dice are rolled."""
    rng = random.Random(seed)
    language = dealer.solver.lexicon.language
    hidden: dict[str, list[str]] = {}
    laid: dict[int, str] = {}
    for key in keys[:_MOST_TRIED]:
        letters = split_letters(key)
        with_key = hidden | {key: letters if language.plain_q else join_qu(letters)}
        with suppress(OutOfStepsError):
            if placed := place(list(with_key.values()), _SIZE, dealer.solver.rules.adjacency, rng, _PLACING_STEPS):
                hidden, laid = with_key, placed
        if len(hidden) == WORDS:
            break
    roll = dealer.dice.roll(seed, size=_SIZE)
    board = roll.with_faces(laid.get(cell, face) for cell, face in enumerate(roll.faces))
    return dealer.set_up(board).requiring(Mode.DRILL, hidden)
