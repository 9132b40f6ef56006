"""What a word means."""

from dataclasses import dataclass
from typing import Annotated

from boggle.definitions import define
from boggle.service.fields import Doc
from boggle.text import lower


@dataclass(frozen=True, kw_only=True)
class SenseView:
    headword: Annotated[str, Doc("The word itself, or the one that it is a form of")]
    part_of_speech: str
    meaning: str


def meanings(word: str) -> list[SenseView]:
    """Up to three senses of an English word, the likeliest first. Empty where there is none."""
    return [SenseView(**sense._asdict()) for sense in define(lower(word))]
