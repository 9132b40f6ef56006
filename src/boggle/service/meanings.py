"""What a word means."""

from dataclasses import dataclass
from typing import Annotated

from boggle.definitions import define
from boggle.language import ENGLISH
from boggle.service.fields import Doc
from boggle.text import lower


@dataclass(frozen=True, kw_only=True)
class SenseView:
    headword: Annotated[str, Doc("The word itself, or the one that it is a form of")]
    part_of_speech: str
    meaning: str


def meanings(word: str, language: str = ENGLISH.code) -> list[SenseView]:
    """Up to three senses of the word, the likeliest first. There are none but for English."""
    if language != ENGLISH.code:
        return []
    return [SenseView(**sense._asdict()) for sense in define(lower(word))]
