"""The types of fields in requests and replies, with their limits. A host checks a request against these."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from annotated_types import Interval, MaxLen

from boggle.game.clock import MAX_STORED_SECONDS

MAX_NAME = 40
MAX_WORD = 200
MAX_RULES = 1500
MAX_MIN_LENGTH = 20
MAX_TEXT = 131_072


@dataclass(frozen=True)
class Doc:
    """What a field means. It goes into the API's description, and from there into the page's types."""

    text: str

    def __get_pydantic_json_schema__(self, schema: object, describe: Callable[[object], dict[str, Any]]) -> object:
        """The field's description with this text. A host that uses pydantic finds this method by its name."""
        return describe(schema) | {"description": self.text}


Name = Annotated[str, MaxLen(MAX_NAME)]
Word = Annotated[str, MaxLen(MAX_WORD)]
LongText = Annotated[str, MaxLen(MAX_TEXT)]
BoardText = Annotated[str, MaxLen(4000), Doc("Board text, as the command line takes it")]
HouseText = Annotated[
    LongText | None,
    Doc("House words in place of the player's own, such as zorb,-cat. A hyphen bans, or alone is none."),
]
RulesText = Annotated[
    str, MaxLen(MAX_RULES), Doc("A preset's name, or the keys of a rules file as an inline table; never a path")
]
MinLength = Annotated[int, Interval(ge=1, le=MAX_MIN_LENGTH)]
Seconds = Annotated[int, Interval(ge=0, le=MAX_STORED_SECONDS)]
ClockReading = Annotated[float, Interval(ge=0, le=10**9)]  # the seconds that have been played
Notes = Annotated[list[str], Doc("How the text was read, to show to whoever gave it")]
