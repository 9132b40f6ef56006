"""Code that Notepad saved as a .txt file, or that was renamed to get past a mail filter."""

import re
from pathlib import Path

from boggle.teaching.grader.intake.submissions import files_in
from boggle.teaching.grader.running.sources import CODE_SUFFIXES, HANDOUTS, classes_in, text_of

# A browser or a course's site numbers a second copy.
_NAME = re.compile(r"(?P<stem>.+?)(?P<suffix>\.java|\.py)?((?P<number>-\d+| \(\d+\))?\.txt)?", re.IGNORECASE)


def restore_names_of_code(folder: Path) -> None:
    """Only if a handout's class is in no other file. Otherwise, such files are drafts that were put aside."""
    files = sorted(files_in(folder), key=lambda file: len(file.name))
    declared = {name for file in files if file.suffix in CODE_SUFFIXES for name in classes_in(file, file.name)}
    names = {file: _names_as_code(file) for file in files if file.suffix not in CODE_SUFFIXES}
    classes = {file: set(classes_in(file, choices[0])) for file, choices in names.items() if choices}
    work = [file for file, own in classes.items() if own.isdisjoint(declared)]
    if any(classes[file].intersection(HANDOUTS) for file in work):
        for file in work:
            if free := [name for name in names[file] if not file.with_name(name).exists()]:
                file.rename(file.with_name(free[0]))


def _names_as_code(file: Path) -> list[str]:
    """The plain name, and then the numbered one. There are none if it is not code."""
    named = _NAME.fullmatch(file.name)
    if not named or named["stem"] == file.name:
        return []
    stem, suffix = named["stem"], (named["suffix"] or "").lower()
    if not suffix:
        is_python = re.search(rf"^class {re.escape(stem)}(\(.*\))?:", text_of(file), re.MULTILINE)
        suffix = ".py" if is_python else ".java"
        if stem not in classes_in(file, stem + suffix):
            return []
    return [stem + suffix, f"{stem}{named['number'] or ''}{suffix}"]
