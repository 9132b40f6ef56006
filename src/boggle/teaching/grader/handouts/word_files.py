"""Where a contest entry looks for its word list, and in what form. A student who uses an IDE often moves the file."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from boggle.compat.contest import HANDOUT_LIST
from boggle.teaching.grader.intake.submissions import files_in
from boggle.teaching.grader.running.building import CLASSES
from boggle.teaching.grader.running.sources import JavaFile, Source, text_of

_NAME = rf"{HANDOUT_LIST}(?:\.txt)?"
_BETWEEN_PARTS = r"""["'] ?[,/] ?["']"""  # as in Paths.get("src", "american-english")
_QUOTED_PATH = re.compile(rf"""["']((?:[\w ./\\-]{{0,100}}(?:[/\\]|{_BETWEEN_PARTS}))?{_NAME})["']""", re.ASCII)
_MOST_PLACES = 12


class ListCopy(NamedTuple):
    path: Path
    in_capitals: bool = False
    in_order: bool = False

    def holding(self, words: list[str]) -> list[str]:
        words = [word.upper() for word in words] if self.in_capitals else words
        return sorted(words) if self.in_order else words


def word_files(folder: Path, source: Source) -> list[ListCopy]:
    """The handout's file, one at each path that the code names, and one for each copy of the student's own."""
    files = list(files_in(folder))
    code = "\n".join(text_of(file) for file in files if file.suffix == source.file.suffix)
    handouts = folder / HANDOUT_LIST
    copies = [file for file in files if re.fullmatch(_NAME, file.name) and file != handouts]
    paths = dict.fromkeys([HANDOUT_LIST, *map(_as_path, _QUOTED_PATH.findall(code))])
    named = (Path(os.path.normpath(start / path)) for start in _starts(folder, source, code) for path in paths)
    places = dict.fromkeys([handouts, *copies, *named])
    usable = [place for place in places if _can_be_written(place, folder) and places.keys().isdisjoint(place.parents)]
    return [_like(place) if place in copies else ListCopy(place) for place in usable[:_MOST_PLACES]]


def _as_path(quoted: str) -> str:
    """A / at the start follows some folder's name. Windows's src\\american-english is, elsewhere, a file's name."""
    return re.sub(_BETWEEN_PARTS, "/", quoted).replace("\\\\", "\\").lstrip("/")


def _starts(folder: Path, source: Source, code: str) -> list[Path]:
    """The folders that a path may be counted from."""
    main = folder / source.file
    if not source.is_java:
        return [folder, main.parent]
    classes = folder / CLASSES
    return [folder, classes, classes / JavaFile.read(main).place.parent] if "getResource" in code else [folder]


def _can_be_written(place: Path, folder: Path) -> bool:
    """Only in the folder, or just above it. A build could have left a link on the way, to have us write elsewhere."""
    if not place.is_relative_to(folder):
        return place.parent == folder.parent
    folders = place.parents[: len(place.relative_to(folder).parts) - 1]
    return not any(each.is_symlink() or (each.exists() and not each.is_dir()) for each in folders)


def _like(copy: Path) -> ListCopy:
    """The entry may count on how the student prepared their copy."""
    text = text_of(copy)
    words = text.split()
    return ListCopy(copy, text.isupper(), len(words) > 1 and words == sorted(words))
