"""The daily board: the same for everyone, so no setting or house word touches it. Each player gets one game on it."""

from datetime import UTC, date, datetime

RULES = "classic"
MIN_LENGTH = 3
WORD_LIST = "full"


def day_of(moment: datetime) -> date:
    """The day whose board is in play. It changes at midnight UTC, so that the whole world shares it."""
    return moment.astimezone(UTC).date()


def seed_of(day: date) -> int:
    """The seed that deals the day's board and plans its computer: the date's digits, as in 20261225."""
    return int(day.strftime("%Y%m%d"))
