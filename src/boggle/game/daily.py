"""The daily board: the same for everyone, so no setting or house word touches it. Each player gets one game on it.

Find them all has a daily board of its own.
"""

from datetime import UTC, date, datetime

from boggle.game.modes import Mode

RULES = "classic"
MIN_LENGTH = 3
WORD_LIST = "full"
_FIND_ALL_SEEDS = 10**8  # beyond any date's digits, so that the two boards of a day have nothing in common


def day_of(moment: datetime) -> date:
    """The day whose board is in play. It changes at midnight UTC, so that the whole world shares it."""
    return moment.astimezone(UTC).date()


def seed_of(day: date, mode: Mode | None = None) -> int:
    """The seed that deals the day's board and plans its computer: the date's digits, as in 20261225."""
    return int(day.strftime("%Y%m%d")) + (_FIND_ALL_SEEDS if mode else 0)
