"""What a student hands in: a file, a folder or a zip."""

import hashlib
import os
import shutil
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from boggle.errors import BoggleError
from boggle.text.files import file_name

MAX_BYTES = 200 * 2**20
MAX_FILES = 5000
_LITTER = {"__MACOSX", "__pycache__", "node_modules", "venv", "Thumbs.db"}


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
            return digest_of([self.path])
        except OSError:
            return "unreadable"  # which `unpack` reports

    def unpack(self, folder: Path) -> None:
        """Copy the student's files into a new folder, less any folders that only wrap them. Raises UnrunnableError."""
        try:
            if self.path.is_file() and self.path.suffix.lower() == ".zip":
                self._unzip(folder)
            else:
                self._copy(folder)
        except (
            OSError,
            zipfile.BadZipFile,
            zlib.error,
            RuntimeError,
            EOFError,
        ) as error:  # a password is a RuntimeError
            raise UnrunnableError(f"the submission cannot be read: {error}") from None

    def _copy(self, folder: Path) -> None:
        files = list(files_in(self.path))
        self._check_size([file.stat().st_size for file in files])
        top = os.path.commonpath([file.parent for file in files])
        for file in files:
            copy = folder / file.relative_to(top)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
            copy.chmod(file.stat().st_mode & 0o777 | 0o600)

    def _unzip(self, folder: Path) -> None:
        unzipped = folder.with_name("unzipped")
        with zipfile.ZipFile(self.path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            self._check_size([member.file_size for member in members])
            for member in members:
                file = Path(archive.extract(member, unzipped))  # which keeps it inside, and makes no link
                file.chmod(member.external_attr >> 16 & 0o777 | 0o600)
        Submission(self.name, unzipped).unpack(folder)
        shutil.rmtree(unzipped)

    def _check_size(self, sizes: list[int]) -> None:
        if not any(sizes):
            raise UnrunnableError("the submission is empty")
        if len(sizes) > MAX_FILES or sum(sizes) > MAX_BYTES:
            raise UnrunnableError(
                f"the submission is too large: the limit is {MAX_FILES:,} files and {MAX_BYTES >> 20} MB"
            )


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
    """The file itself, or a folder's, in order. Links are left out, since one could lead to the keys."""
    if not path.is_dir():
        yield path
        return
    for entry in sorted(path.iterdir()):
        is_litter = entry.name.startswith(".") or entry.name in _LITTER
        if not is_litter and not entry.is_symlink() and (entry.is_dir() or entry.is_file()):
            yield from files_in(entry)


def digest_of(paths: Iterable[Path]) -> str:
    """Of the files' names and contents."""
    digest = hashlib.sha256()
    for path in paths:
        for file in files_in(path):
            with file.open("rb") as contents:
                digest.update(bytes(file.relative_to(path)) + hashlib.file_digest(contents, "sha256").digest())
    return digest.hexdigest()
