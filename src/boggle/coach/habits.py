"""All of a player's habits."""

from collections.abc import Sequence

from boggle.coach import endings, pace, sight
from boggle.coach.evidence import LEAST_GAMES, Habit
from boggle.coach.records import PlayedGame


def habits(records: Sequence[PlayedGame]) -> list[Habit]:
    """Those that the games bear out."""
    usual = [record for record in records if record.is_race]
    if len(usual) < LEAST_GAMES:
        return []
    return [*endings.habits(usual), *sight.habits(usual), *pace.habits(usual)]


def games_needed(records: Sequence[PlayedGame]) -> int:
    """How many more games there must be before any habit can be told."""
    return max(0, LEAST_GAMES - sum(record.is_race for record in records))
