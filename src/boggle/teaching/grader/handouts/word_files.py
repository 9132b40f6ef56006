"""Where a contest entry looks for its word list. A student who uses an IDE often moves the file."""

import os
import re
from pathlib import Path

from boggle.teaching.grader.intake.submissions import files_in
from boggle.teaching.grader.running.sources import Source, text_of

_WORD_FILE = "american-english"
_NAME = rf"{_WORD_FILE}(?:\.txt)?"
_QUOTED_PATH = re.compile(rf"""["']([\w ./\\-]{{0,100}}{_NAME})["']""", re.ASCII)
_MOST_PLACES = 8


def places_for_word_list(folder: Path, source: Source) -> list[Path]:
    """The handout's place, each path that the code names, and each copy of the student's own."""
    files = list(files_in(folder))
    code = (text_of(file) for file in files if file.suffix == source.file.suffix)
    # Windows's src\american-english is, anywhere else, a plain file's name.
    named = [path.replace("\\\\", "\\") for text in code for path in _QUOTED_PATH.findall(text)]
    beside_code = [] if source.is_java else [source.file.with_name(_WORD_FILE)]  # for a path made from __file__
    copies = [file for file in files if re.fullmatch(_NAME, file.name)]
    places = dict.fromkeys(
        Path(os.path.normpath(folder / path)) for path in (_WORD_FILE, *named, *beside_code, *copies)
    )
    writable = [place for place in places if _can_be_written(place, folder)]
    return [place for place in writable if places.keys().isdisjoint(place.parents)][:_MOST_PLACES]


def _can_be_written(place: Path, folder: Path) -> bool:
    """Only in the folder, or just above it. A build could have left a link on the way, to have us write elsewhere."""
    if not place.is_relative_to(folder):
        return place.parent == folder.parent
    folders = place.parents[: len(place.relative_to(folder).parts) - 1]
    return not any(each.is_symlink() or (each.exists() and not each.is_dir()) for each in folders)
