"""What a student hands in: a file, a folder or an archive."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from boggle.errors import BoggleError
from boggle.teaching.grader.archives import (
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

    @property
    def paths(self) -> list[Path]:
        """The files and folders that hold it, which other students' programs must not see."""
        return [self.path]

    def digest(self) -> str:
        """It changes when the contents do."""
        try:
            with _reading():
                return _digest(self._files().items())
        except UnrunnableError as error:
            return str(error)  # which `unpack` reports

    def unpack(self, folder: Path) -> None:
        """Copy the student's files into a new folder, less any folders that only wrap them. Raises UnrunnableError."""
        with _reading():
            for parts, file in self._files().items():
                copy = folder.joinpath(*parts)
                copy.parent.mkdir(parents=True, exist_ok=True)
                with copy.open("wb") as contents:
                    contents.writelines(file.read())
                copy.chmod(file.mode & 0o777 | 0o600)

    def _files(self) -> Files:
        files = _with_archives_opened(_files_of(on_disk(self.path)))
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


def _with_archives_opened(files: Files) -> Files:
    """Where they must hold the program. Beside a program, an archive is an old copy or data, and stays as it is."""
    for _ in range(_DEEPEST_ARCHIVE):
        archives = {parts: file for parts, file in files.items() if file.is_archive}
        files_beside = {parts: file for parts, file in files.items() if parts not in archives}
        has_program = any(not (file.is_paperwork or file.name.endswith(".jar")) for file in files_beside.values())
        if has_program or not 0 < len(archives) <= _MOST_ARCHIVES:
            break
        files = files_beside
        for parts, archive in archives.items():
            folder = opened(archive)
            place = parts[:-1] if len(archives) == 1 else (*parts[:-1], folder.name)
            files = _within_limits(files | {place + inner: file for inner, file in _files_of(folder).items()})
    return files


def submissions_at(paths: Sequence[Path]) -> list[Submission]:
    """Each is named after its file or folder, with as many of the folders above as it takes to tell them apart."""
    for path in paths:
        if not path.exists():
            raise BoggleError(f"there is no submission at {file_name(path)}")
    distinct = list(dict.fromkeys(Path(os.path.abspath(path)) for path in paths))
    depths = dict.fromkeys(distinct, 1)
    while True:
        names = {path: Path(*path.parts[-depth:]).as_posix() for path, depth in depths.items()}
        counts = Counter(names.values())
        if len(counts) == len(names):
            # A file's name may not be text at all.
            return [Submission(name.encode(errors="replace").decode(), path) for path, name in names.items()]
        depths = {path: depth + (counts[names[path]] > 1) for path, depth in depths.items()}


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
