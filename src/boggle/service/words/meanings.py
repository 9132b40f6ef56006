"""What a word means."""

from dataclasses import dataclass
from typing import Annotated

from boggle.lexicon.definitions import define
from boggle.service.requests import Doc
from boggle.text.language import ENGLISH


@dataclass(frozen=True, kw_only=True)
class SenseView:
    headword: Annotated[str, Doc("The word itself, or the one that it is a form of")]
    part_of_speech: str
    meaning: str
    model_written: Annotated[bool, Doc("A language model wrote it. Any other is from WordNet.")]


def meanings(word: str, language: str = ENGLISH.code) -> list[SenseView]:
    """Up to three senses of the word, the likeliest first. There are none but for English."""
    if language != ENGLISH.code:
        return []
    return [SenseView(**sense._asdict()) for sense in define(ENGLISH.fold(word))]


def meaning_lines(word: str, language: str) -> list[str]:
    """The same senses, a line each, for a terminal."""
    lines = []
    for sense in meanings(word, language):
        stem = "" if sense.headword == ENGLISH.fold(word) else f", from {sense.headword}"
        mark = " [model-written]" if sense.model_written else ""
        lines.append(f"({sense.part_of_speech}{stem}) {sense.meaning}{mark}")
    return lines
