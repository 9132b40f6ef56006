"""Files and folders, whether on the disk or in a zip or a tar. Nothing is read until it is asked for.

No library extracts anything, so no archive can make a link or choose where a file is written.
"""

import gzip
import lzma
import os
import re
import stat
import struct
import tarfile
import threading
import weakref
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

MAX_BYTES = 200 * 2**20  # of one student's work
MAX_FILES = 5000
MAX_TAR_BYTES = 10 * 2**30  # A tar has no index, so all of it is read. A zip of a whole class needs no limit.
MAX_TAR_FILES = 500_000
# A password, an unknown compression and endless nesting are each a RuntimeError.
DAMAGE = (
    *(OSError, EOFError, RuntimeError, ValueError, OverflowError, MemoryError),
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, struct.error),
)
LITTER = {"__MACOSX", "__pycache__", "node_modules", "venv", "Thumbs.db"}
_LIBRARIES = ".lift"  # where Princeton's projects keep algs4.jar
_ARCHIVE = re.compile(r"(?i)\.(zip|tar|tar\.gz|tgz)$")
_CHUNK = 2**16
_NAMES_ARE_UTF_8 = 0x800


class TooLargeError(Exception):
    """Its message is the limit that was passed."""


@dataclass(frozen=True, eq=False)
class Item:
    """A file, which has `read`, or a folder, which has `listing`."""

    name: str
    path: Path  # itself on the disk, or the archive that it is in
    read: Callable[[], Iterable[bytes]] = tuple
    listing: Callable[[], list["Item"]] | None = None
    size: int = 0
    mode: int = 0
    is_packed: bool = False

    @property
    def is_archive(self) -> bool:
        return not self.listing and _ARCHIVE.search(self.name) is not None

    @property
    def is_litter(self) -> bool:
        return _is_litter(self.name)


Files = dict[tuple[str, ...], Item]  # by the parts of each one's path


def on_disk(path: Path) -> Item:
    if path.is_dir():
        return Item(path.name, path, listing=partial(_listing, path))
    try:
        status = path.stat()
    except OSError:
        return Item(path.name, path, partial(_read_file, path), size=1)  # reading it will say what is wrong
    return Item(path.name, path, partial(_read_file, path), size=status.st_size, mode=status.st_mode)


def files_of(item: Item, above: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Item]]:
    """The file itself, or a folder's files in order, each with its path from that folder."""
    if not item.listing:
        yield above or (item.name,), item
        return
    for inner in item.listing():
        if not inner.is_litter:
            yield from files_of(inner, (*above, inner.name))
        elif inner.name == _LIBRARIES and inner.listing:
            yield from (file for file in files_of(inner, (*above, inner.name)) if file[1].name.endswith(".jar"))


def opened(archive: Item) -> Item:
    """The archive as a folder. Raises TooLargeError, or one of DAMAGE."""
    if archive.is_packed and archive.size > MAX_BYTES:
        raise TooLargeError(f"{MAX_BYTES >> 20} MB")
    members = _zip_members(archive) if archive.name.lower().endswith(".zip") else _Tar(archive).members()
    files = {parts: replace(file, name=parts[-1]) for file in members if (parts := _parts_of(file.name))}
    return _folder(_ARCHIVE.sub("", archive.name), archive.path, files)


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name in LITTER


def _listing(folder: Path) -> list[Item]:
    """Links are left out, since one could lead to the keys."""
    paths = sorted(folder.iterdir())
    return [on_disk(path) for path in paths if not path.is_symlink() and (path.is_dir() or path.is_file())]


def _read_file(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from _chunks(file)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(file.read, _CHUNK), b"")


def _parts_of(name: str) -> tuple[str, ...]:
    """A member's path, which cannot lead out of a folder. Windows PowerShell parts it with backslashes."""
    if os.name == "nt":
        name = re.sub(r'[:<>|"?*]', "_", name)
    return tuple(part for part in re.split(r"[/\\]", name) if part not in ("", ".", ".."))


def _folder(name: str, path: Path, files: Files) -> Item:
    def listing() -> list[Item]:
        folders: dict[str, Files] = {}
        for parts, file in files.items():
            if len(parts) > 1:
                folders.setdefault(parts[0], {})[parts[1:]] = file
        here = [file for parts, file in files.items() if len(parts) == 1 and parts[0] not in folders]
        return sorted([*here, *(_folder(name, path, folders[name]) for name in folders)], key=lambda item: item.name)

    return Item(name, path, listing=listing, is_packed=True)


def _scratch_file(owner: object) -> IO[bytes]:
    """A file with no name, so that no student's program can find it. It lasts as long as its owner."""
    file = TemporaryFile()  # noqa: SIM115
    weakref.finalize(owner, file.close)
    return file


def _zip_members(archive: Item) -> Iterator[Item]:
    def read(member: zipfile.ZipInfo) -> Iterator[bytes]:
        with contents.open(member) as file:  # which gives no more than the size that it declares
            yield from _chunks(file)

    contents = zipfile.ZipFile(_copy_of(archive, read) if archive.is_packed else archive.path)
    for member in contents.infolist():
        name, mode = member.filename, member.external_attr >> 16
        if not member.flag_bits & _NAMES_ARE_UTF_8:
            with suppress(UnicodeError):  # Many programs write UTF-8 and do not say so.
                name = name.encode("cp437").decode()
        if not name.endswith(("/", "\\")) and not stat.S_ISLNK(mode):
            yield Item(name, archive.path, partial(read, member), None, member.file_size, mode, is_packed=True)


def _copy_of(file: Item, owner: object) -> IO[bytes]:
    copy = _scratch_file(owner)
    copy.writelines(file.read())
    copy.flush()
    return copy


class _Gunzipped(gzip.GzipFile):
    def read(self, size: int | None = -1) -> bytes:
        # tarfile reads a header whole, however long it claims to be.
        if size is None or not 0 <= size <= _CHUNK:
            raise tarfile.ReadError("a header is too long")
        return super().read(size)


class _Tar:
    """A compressed tar can be read only from its start, so the first read copies its files out to a scratch file."""

    def __init__(self, archive: Item) -> None:
        self._path = archive.path
        self._packed = _copy_of(archive, self) if archive.is_packed else None
        self._wanted: list[tarfile.TarInfo] = []
        self._starts: dict[tarfile.TarInfo, int] = {}
        self._copies: IO[bytes] | None = None
        self._lock = threading.Lock()

    def members(self) -> Iterator[Item]:
        most = MAX_TAR_BYTES // 10 if self._packed else MAX_TAR_BYTES  # one within another archive is a student's
        with self._open() as contents:
            for count, member in enumerate(contents, 1):
                if count > MAX_TAR_FILES or not 0 <= member.size <= most - member.offset_data:
                    raise TooLargeError(f"{MAX_TAR_FILES:,} files and {most >> 30} GB in a tar")
                if not member.isfile() or member.issparse():
                    continue
                litter = {part for part in _parts_of(member.name)[:-1] if _is_litter(part)} - {_LIBRARIES}
                if member.size <= MAX_BYTES and not litter:
                    self._wanted.append(member)
                read = partial(self._read, member)
                yield Item(member.name, self._path, read, None, member.size, member.mode, is_packed=True)

    @contextmanager
    def _open(self) -> Iterator[tarfile.TarFile]:
        with open(os.dup(self._packed.fileno()) if self._packed else self._path, "rb") as file:
            file.seek(0)
            is_compressed = file.peek(2).startswith(b"\x1f\x8b")  # A browser may have undone that, and kept the name.
            with tarfile.open(fileobj=_Gunzipped(fileobj=file) if is_compressed else file, mode="r:") as contents:
                yield contents

    def _read(self, member: tarfile.TarInfo) -> Iterator[bytes]:
        for done in range(0, member.size, _CHUNK):
            with self._lock:
                self._copies = self._copies or self._copy_out()
                if member not in self._starts:
                    raise tarfile.ReadError(f"{member.name} is in a hidden folder")
                self._copies.seek(self._starts[member] + done)
                chunk = self._copies.read(min(_CHUNK, member.size - done))
            yield chunk

    def _copy_out(self) -> IO[bytes]:
        copies = _scratch_file(self)
        with self._open() as contents:
            for member in self._wanted:
                self._starts[member] = copies.tell()
                if file := contents.extractfile(member):
                    copies.writelines(_chunks(file))
        return copies
