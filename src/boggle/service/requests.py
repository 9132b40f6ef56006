"""The requests that several parts of the service share."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from annotated_types import MaxLen

from boggle.board import Path
from boggle.service.fields import (
    MAX_WORD,
    BoardText,
    ClockReading,
    Doc,
    HouseText,
    MinLength,
    Name,
    RulesText,
    Seconds,
    Word,
)


class Request:
    # For a host that checks with pydantic: a field that we do not know is most likely a misspelt one.
    __pydantic_config__: ClassVar = {"extra": "forbid"}


@dataclass(frozen=True, kw_only=True)
class WordRules(Request):
    """What is left out takes the host's default."""

    rules: RulesText | None = None
    min_length: MinLength | None = None
    words: Annotated[Name | None, Doc("One of the word lists in the options; never a path")] = None
    language: Annotated[Name | None, Doc("Without `words`, that language's usual list")] = None


@dataclass(frozen=True, kw_only=True)
class BoardRequest(WordRules):
    board: BoardText
    house: HouseText = None


@dataclass(frozen=True, kw_only=True)
class Settings(WordRules):
    dice: Name | None = None
    size: Annotated[Name | None, Doc("Rows by columns, such as 4x4")] = None
    seconds: Annotated[Seconds | None, Doc("0 for no clock")] = None


@dataclass(frozen=True, kw_only=True)
class EntryRequest(Request):
    word: Word
    id: Annotated[
        Name | None,
        Doc("The sender's own name for this entry. Sent again with the same id, it gets its first verdict again."),
    ] = None
    seconds: Annotated[
        ClockReading | None, Doc("The seconds played when it was entered, for a word that may be held up on its way")
    ] = None
    path: Annotated[
        Annotated[list[int], MaxLen(MAX_WORD)] | None,
        Doc("The cells that the player traced, which the word then scores. Without them it scores its best path."),
    ] = None

    @property
    def traced(self) -> Path | None:
        return tuple(self.path) if self.path else None
