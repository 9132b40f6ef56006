"""Code that Notepad saved as a .txt file, or that was renamed to get past a mail filter."""

from pathlib import Path

from boggle.teaching.grader.intake.archives import on_disk
from boggle.teaching.grader.intake.file_kinds import CODE_SUFFIXES, names_as_code
from boggle.teaching.grader.intake.submissions import files_in
from boggle.teaching.grader.running.sources import HANDOUTS, classes_in


def restore_names_of_code(folder: Path) -> None:
    """Only if a handout's class is in no other file. Otherwise, such files are drafts that were put aside."""
    files = sorted(files_in(folder), key=lambda file: len(file.name))
    declared = {name for file in files if file.suffix in CODE_SUFFIXES for name in classes_in(file, file.name)}
    names = {file: names_as_code(on_disk(file)) for file in files}
    classes = {file: set(classes_in(file, choices[0])) for file, choices in names.items() if choices}
    work = [file for file, own in classes.items() if own.isdisjoint(declared)]
    if any(classes[file].intersection(HANDOUTS) for file in work):
        for file in work:
            if free := [name for name in names[file] if not file.with_name(name).exists()]:
                file.rename(file.with_name(free[0]))
