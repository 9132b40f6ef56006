"""What a student hands in: a file, a folder or an archive."""

import hashlib
import os
import posixpath
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from glob import glob
from itertools import islice
from pathlib import Path

from boggle.errors import BoggleError, warn
from boggle.teaching.grader.intake.archives import (
    DAMAGE,
    MAX_BYTES,
    MAX_FILES,
    Files,
    Item,
    TooLargeError,
    files_of,
    on_disk,
    opened,
)
from boggle.teaching.grader.intake.downloads import Work, work_at
from boggle.teaching.grader.intake.file_kinds import is_named_as_paperwork
from boggle.text.display import printable
from boggle.text.files import file_name

_DEEPEST_ARCHIVE = 3
_MOST_ARCHIVES = 10


class UnrunnableError(Exception):
    """A submission that cannot be run at all. That is its own result, and no error of the teacher's."""


@dataclass(frozen=True)
class Submission:
    name: str
    path: Path
    id: str | None = None  # the student's, on the course's site
    work: Work | None = field(default=None, compare=False, repr=False)  # with none, it is all that is at the path

    @property
    def is_late(self) -> bool:
        """Whether the site says so, as only Canvas does."""
        return bool(self.work and self.work.is_late)

    @property
    def paths(self) -> list[Path]:
        """The files and folders that hold it, which other students' programs must not see."""
        return list(self.work.paths) if self.work else [self.path]

    def digest(self) -> str:
        """It changes when the contents do."""
        try:
            with _reading():
                return _digest(self._files().items())
        except UnrunnableError as error:
            return str(error)  # which `unpack` reports

    def unpack(self, folder: Path, opens_archives: bool = False) -> None:
        """Copy the student's files into a new folder, less any folders that only wrap them. Raises UnrunnableError.

        An archive that lies beside code is opened only if `opens_archives`.
        """
        with _reading():
            for parts, file in self._files(opens_archives).items():
                copy = folder.joinpath(*parts)
                copy.parent.mkdir(parents=True, exist_ok=True)
                with copy.open("wb") as contents:
                    contents.writelines(file.read())
                copy.chmod(file.mode & 0o777 | 0o600)

    def _files(self, opens_archives: bool = False) -> Files:
        files = _with_archives_opened(_files_of((self.work and self.work.item) or on_disk(self.path)), opens_archives)
        if not any(file.size for file in files.values()):
            raise UnrunnableError("the submission is empty")
        return files


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except TooLargeError as limit:
        raise UnrunnableError(f"the submission is too large: the limit is {limit}") from None
    except DAMAGE as error:
        raise UnrunnableError(f"the submission cannot be read: {error}") from None


def _files_of(item: Item) -> Files:
    """Less any folders that only wrap them."""
    # An archive on the disk is judged by what is kept of it, which may be far less.
    files = dict(files_of(item)) if item.is_archive else _within_limits(dict(islice(files_of(item), MAX_FILES + 1)))
    wrappers = len(os.path.commonprefix([parts[:-1] for parts in files]))  # noqa: RUF071 (of parts, not letters)
    return {parts[wrappers:]: file for parts, file in files.items()}


def _within_limits(files: Files) -> Files:
    if len(files) > MAX_FILES or sum(file.size for file in files.values()) > MAX_BYTES:
        raise TooLargeError(f"{MAX_FILES:,} files and {MAX_BYTES >> 20} MB")
    return files


def _with_archives_opened(files: Files, is_forced: bool) -> Files:
    """Where they must hold the program. Beside a program, an archive is an old copy or data, and stays as it is."""
    for _ in range(_DEEPEST_ARCHIVE):
        archives = {parts: file for parts, file in files.items() if file.is_archive}
        files_beside = {parts: file for parts, file in files.items() if parts not in archives}
        # Code that was saved as text cannot be run as it is, so beside an archive it is only a draft.
        has_program = any(not (is_named_as_paperwork(f) or f.name.endswith(".jar")) for f in files_beside.values())
        if (has_program and not is_forced) or not 0 < len(archives) <= _MOST_ARCHIVES:
            break
        files = files_beside
        for parts, archive in archives.items():
            folder = opened(archive)
            place = parts[:-1] if len(archives) == 1 else (*parts[:-1], folder.name)
            files = _within_limits(files | {place + inner: file for inner, file in _files_of(folder).items()})
    return files


def submissions_at(paths: Sequence[Path], ours: Sequence[Path] = ()) -> list[Submission]:
    """One for each student. `ours` are the teacher's own files and folders, which may lie among the students'."""
    found = [Path(os.path.abspath(match)) for path in paths for match in _matches(path)]
    everyone = work_at(list(dict.fromkeys(found)), ours)
    named = list(zip(_distinct_names(everyone), everyone, strict=True))
    if wordy := ", ".join(printable(name) for name, work in named if not work.item):
        if not any(work.item for work in everyone):
            raise BoggleError(f"nobody handed in a file; there is only online text or a link, from {wordy}")
        warn(f"not marked, because they handed in only online text or a link: {wordy}")
    return [Submission(name, work.paths[0], work.id, work) for name, work in named if work.item]


def _matches(path: Path) -> list[Path]:
    """The path, or what its * matches, since the shells of Windows leave that to the program."""
    if os.path.exists(path):
        return [path]
    if matches := sorted(glob(str(path).replace("[", "[[]"))):
        return list(map(Path, matches))
    raise BoggleError(f"there is no submission at {file_name(path)}")


def _distinct_names(everyone: Sequence[Work]) -> list[str]:
    """Each one's name, with its id or as many of the folders above as it takes to tell them apart."""
    ids = Counter(name for name, _ in {(work.name, work.id) for work in everyone})
    names = [f"{work.name} ({work.id})" if work.id and ids[work.name] > 1 else work.name for work in everyone]
    aboves = [list(work.above) for work in everyone]
    while True:
        names = [name.encode(errors="replace").decode() for name in names]  # A file's name may not be text at all.
        counts = Counter(names)
        if len(counts) == len(names):
            return names
        for place, (name, above) in enumerate(zip(names, aboves, strict=True)):
            if counts[name] > 1:
                names[place] = posixpath.join(above.pop(), name) if above else f"{name} ({place + 1})"


def files_in(path: Path) -> Iterator[Path]:
    """The file itself, or a folder's, in order. Links and hidden files are left out, but not the jars in .lift."""
    return (file.path for _, file in files_of(on_disk(path)))


def digest_of(paths: Iterable[Path]) -> str:
    """Of the files' names and contents."""
    return _digest(file for path in paths for file in files_of(on_disk(path)))


def _digest(files: Iterable[tuple[tuple[str, ...], Item]]) -> str:
    digest = hashlib.sha256()
    for parts, file in files:
        digest.update(ascii((parts, file.size)).encode())
        for chunk in file.read():
            digest.update(chunk)
    return digest.hexdigest()
