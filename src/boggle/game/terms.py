"""What makes two games comparable, for records and for the coach."""

from typing import NamedTuple

from boggle.board import Size
from boggle.rules import Rules
from boggle.text.display import clock_text


class Terms(NamedTuple):
    """What two games must share for their results to be compared."""

    rules: Rules
    size: Size
    time_limit: float | None

    def __str__(self) -> str:
        clock = clock_text(self.time_limit) if self.time_limit else "no clock"
        return "{}, {}x{}, {}, {}+ letters".format(self.rules.title, *self.size, clock, self.rules.min_length)
