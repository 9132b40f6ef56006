"""Writes self-check.txt, which has a self-check's steps and their answers. The runners in templates/shared read it."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from boggle.board import Path
from boggle.errors import WorkLimitError
from boggle.teaching.case_files import lines_text
from boggle.teaching.mistakes import MISTAKES
from boggle.teaching.moves import READING_ORDER
from boggle.teaching.reference_solver import RIGHT, SearchSettings

Line = tuple[object, ...]  # the name of a step, and its fields

SECONDS = 10  # for one step, unless its check says otherwise
_MOST_VARIANTS = 12  # of one mistake; the commonest come first
_BY_COLUMNS = tuple((down, across) for across, down in READING_ORDER)


class CheckList:
    def __init__(self) -> None:
        self._lines: list[Line] = [("# The self-check's boards and answers. Do not change this file.",)]

    def add(self, part: str, title: str, steps: Iterable[Line], advice: str = "", seconds: int = SECONDS) -> None:
        """Add a check. The advice is shown if it fails, and `seconds` is the limit for each step."""
        self._lines += [("check", part, title, seconds, advice), *steps]

    def text(self) -> str:
        return lines_text("\t".join(map(str, line)) for line in self._lines)


def path_field(path: Path) -> str:
    return ",".join(map(str, path))


def answers_field(finds: Iterable[tuple[str, Path]]) -> str:
    """The words with their paths. The shortest come first, since the first that is missed is the one shown."""
    return " ".join(f"{word}={path_field(path)}" for word, path in sorted(finds, key=lambda find: (len(find[0]), find)))


def mistake_lines(words_given: Callable[[SearchSettings], Iterable[list[str]]]) -> Iterator[Line]:
    """For each known mistake, a checksum of the words that it gives on a check's boards, and what to say about it."""

    def checksum(settings: SearchSettings) -> int:
        return zlib.crc32(lines_text(" ".join(sorted(words)) for words in words_given(settings)).encode())

    seen = {checksum(RIGHT)}
    for mistake in MISTAKES.values():
        variants = list(mistake.variants[:_MOST_VARIANTS])
        if mistake.name == "never-unmarks":  # what it loses depends on the order of the neighbours
            variants += [replace(settings, steps=_BY_COLUMNS) for settings in variants]
        for settings in variants:
            with suppress(WorkLimitError):
                if (number := checksum(settings)) not in seen:
                    seen.add(number)
                    yield (
                        "mistake",
                        number,
                        f"These are the answers of a program that {mistake.meaning}. {mistake.advice}",
                    )
