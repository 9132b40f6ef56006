"""Tells a class from one student's work, and parts it by student."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from boggle.errors import warn
from boggle.teaching.grader.intake.archives import DAMAGE, MAX_FILES, Item, TooLargeError, files_of, on_disk, opened
from boggle.teaching.grader.intake.file_kinds import is_named_as_paperwork, is_paperwork, names_as_code
from boggle.teaching.grader.intake.site_names import SiteFile, site_files, under_own_names
from boggle.text.display import plural, printable
from boggle.text.tables import most

_DEEPEST = 4  # folders and archives that wrap a download
# What students call the parts of one project, and its copies.
_PROJECT_WORDS = re.compile(
    r"src|sources?|code|main|app|tests?|libs?|include|bin|build|out|target|dist|docs?|data|examples?|starter|printouts?|reports?"
    r"|old(er)?|new(er)?|orig(inal)?|backups?|bak|copy|draft|final|fixed|v|version|attempt|try"
    r"|part|step|stage|phase|task|hw|lab|contest|java|python|cpp|bst|tree|trie|fast|slow"
)


@dataclass(frozen=True)
class Work:
    """One student's."""

    name: str
    above: tuple[str, ...]  # the folders that it is in
    item: Item | None  # None if they gave only online text or a link
    paths: tuple[Path, ...]  # on the disk
    id: str | None = None
    is_late: bool = False


def work_at(paths: Sequence[Path], ours: Sequence[Path]) -> list[Work]:
    """Each student's work at these absolute paths, in their order. `ours` are the teacher's, and are passed over."""
    finder = _Finder({path.resolve() for path in ours})
    given = [on_disk(path) for path in paths]
    given = [item for item in finder.without_ours(given) if item.name != "__MACOSX"] or given
    by_folder: dict[Path, list[Item]] = {}
    for item in given:
        by_folder.setdefault(item.path.parent, []).append(item)
    everyone = []
    for folder, items in by_folder.items():  # A shell's * gives a download's files one by one.
        files = site_files(items, may_be_a_project=False)
        students = _by_student(files, folder.parts)
        if len(files) == 1 and files[0].attachment:
            students = [replace(students[0], name=files[0].item.name)]  # as any single file is named
        everyone += students
        for item in _others(items, files) if files else items:
            everyone += finder.work_in(item, folder.parts, is_alone=len(given) == 1)
    order = {path: place for place, path in enumerate(paths)}
    return sorted(
        everyone, key=lambda work: next(order[p] for p in (work.paths[0], *work.paths[0].parents) if p in order)
    )


class _Finder:
    def __init__(self, ours: set[Path]) -> None:
        self._ours = ours

    def without_ours(self, items: Sequence[Item]) -> list[Item]:
        return [item for item in items if item.is_packed or not self._ours or item.path.resolve() not in self._ours]

    def work_in(self, item: Item, above: tuple[str, ...], is_alone: bool) -> list[Work]:
        """A class's, or else the item as one student's. One that `is_alone` is all that the teacher gave."""
        try:
            if everyone := self._class_in(item, above, is_alone):
                return everyone
        except TooLargeError as limit:
            warn(f"did not look for a class in {printable(item.name)}, because the limit is {limit}")
        except DAMAGE:
            pass  # It is reported when the submission is unpacked.
        return [Work(item.name, above, item, (item.path,))]

    def _class_in(self, item: Item, above: tuple[str, ...], is_alone: bool) -> list[Work]:
        for _ in range(_DEEPEST):
            above = (*above, item.name)
            listing = (opened(item) if item.is_archive else item).listing
            inside = self.without_ours(listing() if listing else [])
            files = site_files(inside, may_be_a_project=True)
            others = _others(inside, files)
            if files or _is_a_class(others, is_alone):
                if not files:
                    warn(f"took {printable(item.name)} for a class, with {plural(len(others), 'submission')}")
                rest = [work for other in others for work in self.work_in(other, above, is_alone=False)]
                return _by_student(files, above) + rest
            if len(others) != 1 or others[0].name == "src":
                break
            (item,) = others
        return []


def _others(items: Sequence[Item], files: Sequence[SiteFile]) -> list[Item]:
    """The items that no site named, and that could be someone's program. A loose .txt is likely the teacher's."""
    named = {file.item for file in files}
    return [item for item in items if not (item in named or item.is_litter or is_named_as_paperwork(item))]


def _by_student(files: Sequence[SiteFile], above: tuple[str, ...]) -> list[Work]:
    students: dict[tuple[str, str | None], list[SiteFile]] = {}
    for file in files:
        students.setdefault((file.student, file.id), []).append(file)
    everyone = []
    for (name, user), own in students.items():
        paths = tuple(dict.fromkeys(file.item.path for file in own))
        has_files = any(file.own_name is not None for file in own)
        folder = Item(name, paths[0], listing=partial(under_own_names, own)) if has_files else None
        everyone.append(Work(name, above, folder, paths, user, any(file.is_late for file in own)))
    return everyone


def _is_a_class(items: Sequence[Item], is_alone: bool) -> bool:
    """Whether most are each a whole program, and are not named as the parts or the copies of one project are."""
    people = _named_for_people(items)
    if len(people) < (2 if is_alone else 3):
        return False
    if most(items, lambda item: item in people and _is_a_clone(item)):
        return True
    if not is_alone:
        return False
    # Answers to one assignment have a file name in common, and the packages of one program do not.
    loose = {item for item in items if not (item.listing or item.is_archive)}
    names = {item: _code_names(item) for item in people - loose}
    counts = Counter(name for own in names.values() for name in own)
    if any(counts[file.name] < 3 for file in loose):  # It is not the starter, so the folders may be its parts.
        return False
    return most(items, lambda item: item in names and (item.is_archive or any(counts[n] > 1 for n in names[item])))


def _named_for_people(items: Sequence[Item]) -> set[Item]:
    stems = {item: item.name.lower().partition(".")[0] if item.is_archive else item.name.lower() for item in items}
    words = {item: set(re.findall(r"[^\W\d_]+", stem)) for item, stem in stems.items()}
    shared = set.intersection(*words.values()) if items else set()  # such as the name of the assignment
    taken = set(stems.values())
    return {
        item
        for item, stem in stems.items()
        if not any(map(_PROJECT_WORDS.fullmatch, words[item] - shared or words[item]))
        and not any(stem[: gap.start()] in taken for gap in re.finditer(r"(?<=\D)[\W\d_]", stem))  # "boggle (1)"
    }


def _is_a_clone(item: Item) -> bool:
    with suppress(*DAMAGE):
        return any(inner.name == ".git" for inner in (item.listing() if item.listing else []))
    return False


def _code_names(item: Item) -> set[str]:
    with suppress(*DAMAGE):
        code = [file for _, file in islice(files_of(item), MAX_FILES) if not is_paperwork(file)]
        return {(names_as_code(file) or [file.name])[0] for file in code} - {"__init__.py", "package-info.java"}
    return set()
