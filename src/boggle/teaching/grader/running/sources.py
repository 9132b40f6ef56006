"""Finds a handout's class among a student's files, and reads what the grader must know of their Java."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from boggle.errors import quote_some
from boggle.teaching.grader.intake.file_kinds import CODE_SUFFIXES, bare_java
from boggle.teaching.grader.intake.submissions import UnrunnableError, files_in
from boggle.teaching.starter_templates import STARTER_TEMPLATES

# Each class's handout. In this order, since a solution to one may have a class with a later name as well.
HANDOUTS = {"OnePlayer": "contest", "BogglePlayer": "lab", "BoggleSolver": "princeton", "Board": "contest"}
_CLASS = r"\b(?:class|interface|enum|record)\s+(\w+)"


class NoClassError(UnrunnableError):
    """A submission has none of the handouts' classes."""


@dataclass(frozen=True)
class Source:
    class_name: str
    file: Path  # from the student's folder
    others: tuple[Path, ...] = ()  # that have a different class of that name

    @property
    def handout(self) -> str:
        return HANDOUTS[self.class_name]

    @property
    def is_java(self) -> bool:
        return self.file.suffix == ".java"


def find_source(folder: Path, handouts: Collection[str] = HANDOUTS.values()) -> Source:
    """Raises NoClassError if the folder has none of those handouts' classes."""
    everything = list(files_in(folder))
    classes = {file: classes_in(file, file.name) for file in everything if file.suffix in CODE_SUFFIXES}
    names = [name for name, handout in HANDOUTS.items() if handout in handouts]
    for name in names:
        files = [file for file, declared in classes.items() if name in declared]
        if name == "Board":  # which any program may have
            files = [file for file in files if re.search("all_?words", text_of(file), re.IGNORECASE)]
        if files:
            # A copy such as "Board (1).java", or a backup, comes after the plain one. A later part is longer.
            work = [file for file in files if not _is_untouched_starter(file, HANDOUTS[name])] or files
            best = min(work, key=lambda file: (file.stem.lower() != name.lower(), len(file.parts), -len(text_of(file))))
            others = (file.relative_to(folder) for file in files if text_of(file) != text_of(best))
            return Source(name, best.relative_to(folder), tuple(others))
    has = quote_some([file.name for file in everything])
    raise NoClassError(f"the submission has no Java or Python class called {' or '.join(names)}; its files are {has}")


def _is_untouched_starter(file: Path, handout: str) -> bool:
    """A contest's OnePlayer is seldom changed, so there the files beside it must be as they were too."""
    templates = {text_of(each) for each in STARTER_TEMPLATES.glob("*/*/*")}
    files = [each for each in file.parent.glob(f"*{file.suffix}") if each.is_file()] if handout == "contest" else [file]
    return all(text_of(each) in templates for each in files)


def classes_in(file: Path, name: str) -> list[str]:
    """Those that it declares, when it is read as a file of that name."""
    if name.endswith(".java"):
        return JavaFile.read(file).classes
    if name.replace("_", "").lower() == "oneplayer.py":  # which in Python is a script
        return ["OnePlayer"]
    return re.findall(r"^class\s+(\w+)", text_of(file), re.MULTILINE)


def text_of(file: Path) -> str:
    """A file from Windows may start with a mark, or have a comment in another encoding."""
    return file.read_text(encoding="utf-8-sig", errors="replace")


@dataclass(frozen=True)
class JavaFile:
    path: Path
    text: str

    @classmethod
    def read(cls, path: Path) -> "JavaFile":
        return cls(path, text_of(path))

    @cached_property
    def code(self) -> str:
        return bare_java(self.text)

    @cached_property
    def package(self) -> str:
        """With its final dot, or empty."""
        found = re.search(r"\bpackage\s+([\w.]+)", self.code)
        return f"{found[1]}." if found else ""

    @cached_property
    def classes(self) -> list[str]:
        """Those at the top level, with the public one first."""
        names: list[str] = []
        depth, is_public = 0, False
        for token in re.finditer(rf"[{{}}]|\bpublic\b|{_CLASS}", self.code):
            if token[1] and depth <= 0:
                names.insert(0 if is_public else len(names), token[1])
            depth += (token[0] == "{") - (token[0] == "}")
            is_public = token[0] == "public"
        return names

    @cached_property
    def wants(self) -> set[str]:
        """The names that it uses, and that may be classes of other files."""
        return set(re.findall(r"\w+", self.code)).difference(re.findall(_CLASS, self.code))

    @property
    def place(self) -> Path:
        """Where javac looks for its class. A course's site often changes a file's name."""
        name = self.classes[0]
        if self.path.stem in self.classes and not re.search(rf"\bpublic\s+(\w+\s+)+{name}\b", self.code):
            name = self.path.stem
        return Path(*self.package.split("."), f"{name}.java")


def java_files(folder: Path, source: Source) -> list[JavaFile]:
    """One file for each place, with the source's first. Of two copies, the one that is nearer to it is taken."""
    main = folder / source.file
    files = [file for path in files_in(folder) if path.suffix == ".java" and (file := JavaFile.read(path)).classes]
    files.sort(
        key=lambda file: (
            file.path != main,
            file.path.parent != main.parent,
            file.path.stem not in file.classes,
            len(file.path.parts),
        )
    )
    by_place: dict[Path, JavaFile] = {}
    for file in files:
        by_place.setdefault(file.place, file)
    return list(by_place.values())


def files_used(files: Iterable[JavaFile]) -> list[JavaFile]:
    """The first file, and those that it needs. Tests, a GUI and old attempts are left out, and need not compile."""
    main, *others = files
    used = [main]
    while True:
        wanted = set().union(*(file.wants for file in used)).difference(*(file.classes for file in used))
        # A file that is named for a class comes before one that only holds a class of that name.
        named = [file for file in others if file.place.stem in wanted]
        more = named or [file for file in others if wanted.intersection(file.classes)][:1]
        if not more:
            return used
        used += more
