"""What many requests share: the limits of their fields, and the choice of words, rules and dice.

A host checks a request against its annotations before it hands it on.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from annotated_types import Interval, MaxLen

from boggle.storage import LONGEST_ROUND

MAX_NAME = 40
MAX_WORD = 200

Name = Annotated[str, MaxLen(MAX_NAME)]
Word = Annotated[str, MaxLen(MAX_WORD)]
BoardText = Annotated[str, MaxLen(4000)]
MinLength = Annotated[int, Interval(ge=1, le=20)]
Seconds = Annotated[int, Interval(ge=0, le=LONGEST_ROUND)]


class Request:
    # For a host that checks with pydantic: a field that we do not know is most likely a misspelt one.
    __pydantic_config__: ClassVar = {"extra": "forbid", "use_attribute_docstrings": True}


@dataclass(frozen=True, kw_only=True)
class WordRules(Request):
    """What is left out takes the host's default."""

    rules: Name | None = None
    min_length: MinLength | None = None
    words: Name | None = None
    """One of the word lists in the options; never a path"""
    language: Name | None = None
    """Without `words`, that language's usual list"""


@dataclass(frozen=True, kw_only=True)
class BoardRequest(WordRules):
    board: BoardText
    """Board text, as the command line takes it"""


@dataclass(frozen=True, kw_only=True)
class Settings(WordRules):
    dice: Name | None = None
    size: Name | None = None
    """Rows by columns, such as 4x4"""
    seconds: Seconds | None = None
    """0 for no clock"""


@dataclass(frozen=True, kw_only=True)
class EntryRequest(Request):
    word: Word
    id: Name | None = None
    """The sender's own name for this entry. Sent again with the same id, it gets its first verdict again."""
