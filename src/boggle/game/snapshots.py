"""A round as plain values. `Round.snapshot` gives them, and `Round.restored` takes them back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from boggle.board import Path
from boggle.game.entries import Entry
from boggle.game.opponents import Find
from boggle.game.players import Player
from boggle.game.puzzle import Puzzle


@dataclass(frozen=True)
class Setup:
    """What is settled when a round starts. Only a late player, or a word that the host allows, changes it.

    It has the answers and the computers' plans, so a round's result outlives any change to the list or the opponents.
    """

    puzzle: Puzzle
    players: tuple[Player, ...]
    time_limit: float | None
    plans: Mapping[str, Sequence[Find]]


@dataclass(frozen=True)
class KeptWord:
    """A word that was accepted, or that only the list refused."""

    player: str
    word: str
    seconds: float | None  # on the round's clock; None for a word from before times were stored
    path: Path | None = None  # the one that the player traced, if they did not type it


@dataclass(frozen=True)
class Receipt:
    """The verdict that an entry with an id was given."""

    player: str
    entry_id: str
    entry: Entry


@dataclass(frozen=True)
class RoundSnapshot:
    """`words` and `receipts` only grow: those of a later snapshot start with those of an earlier one."""

    setup: Setup
    banked: float
    running_since: float | None
    finished: bool
    words: tuple[KeptWord, ...]
    receipts: tuple[Receipt, ...]
