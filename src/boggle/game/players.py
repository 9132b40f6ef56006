"""The players of a round, and their handicaps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from boggle.game.opponents import OPPONENTS
from boggle.rules import Rules


@dataclass(frozen=True)
class Player:
    name: str
    opponent: str | None = None  # a key of OPPONENTS, for a computer
    min_length: int | None = None  # a handicap; see apply_handicaps

    @property
    def misses_nothing(self) -> bool:
        return self.opponent is not None and OPPONENTS[self.opponent].misses_nothing


def apply_handicaps(rules: Rules, players: Sequence[Player]) -> tuple[Rules, list[Player]]:
    """Rules loose enough for the player with the lowest minimum, and the players, each held to their own."""
    minimums = [player.min_length or rules.min_length for player in players]
    held = [replace(player, min_length=minimum) for player, minimum in zip(players, minimums, strict=True)]
    return rules.with_min_length(min([rules.min_length, *minimums])), held
