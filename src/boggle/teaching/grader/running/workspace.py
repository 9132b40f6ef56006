"""Where one submission is built and run. Its commands may misbehave, and nothing of them is left running."""

import os
import re
import shutil
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, mkstemp
from typing import IO, Literal

from boggle.teaching.grader.intake.submissions import UnrunnableError
from boggle.teaching.grader.running import processes
from boggle.teaching.grader.running.building import DRIVERS
from boggle.teaching.grader.running.confinement import Confinement
from boggle.teaching.grader.running.launchers import Launcher, Sandbox, Unconfined

MOST_OUTPUT = 8 * 2**20
_WATCH_SECONDS = 0.1
_LEAST_SHARE = 0.01  # of a core; a sleeping Java takes less, and a program on a busy machine gets more
_LINES_OF_ERROR = 12
_NOT_THE_STUDENTS = re.compile(r"^Picked up JAVA_TOOL_OPTIONS|^\tat (java\.base/.*(reflect|Thread)|BoggleDriver)")

Ending = Literal["finished", "timeout", "crash"]


@dataclass(frozen=True)
class CommandResult:
    ending: Ending
    output: str
    failure: str  # why it did not finish, with the end of what it wrote to standard error
    seconds: float


class StoppedError(Exception):
    """The whole run was stopped, so this one has no result."""


@contextmanager
def workspace(confinement: Confinement, stopping: threading.Event) -> Iterator["Workspace"]:
    """One that lasts as long as the block. Once `stopping` is set, it ends any command, and raises StoppedError."""
    with TemporaryDirectory(prefix="boggle-", ignore_cleanup_errors=True) as root:
        opened = Workspace(Path(root).resolve(), confinement, stopping)
        try:
            yield opened
        finally:
            opened.close()


class Workspace:
    """Commands run in `folder`, and can change it, its parent and their home. Nothing that they leave is trusted."""

    def __init__(self, root: Path, confinement: Confinement, stopping: threading.Event) -> None:
        self._shared = root / "work"
        self._home = root / "home"
        self._kept = root / "kept" / "submission"
        ours = root / "ours"
        self.folder = self._shared / "submission"
        for folder in self._shared, self._home, ours:
            folder.mkdir()
        self._kept.parent.mkdir(0o700)
        for name in "resident.py", "sitecustomize.py":
            shutil.copy(DRIVERS / name, ours)
        if confinement.account:
            root.chmod(0o711)
        self._stopping = stopping
        self._launcher: Launcher = (Sandbox if confinement.has_sandbox else Unconfined)(
            confinement, self._shared, self._home, ours
        )
        self._launcher.prepare()
        self._mount_points = set(self._home.rglob("*"))  # the sandbox's /tmp is the home, and has our folders under it
        self._limit: _TimeLimit | None = None
        self._streams: list[IO[bytes]] = []
        self._why_killed = ""
        self._watching = threading.Lock()
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def check_folder(self) -> None:
        """Raise UnrunnableError if a build has removed the folder, or put a link in its place."""
        if self.folder.is_symlink() or not self.folder.is_dir():
            raise UnrunnableError("the build removed the submission's folder")

    def refresh(self) -> None:
        """Put the folder back as it was at the first call, with nothing else beside it or in the home."""
        if not self._kept.exists():
            self.folder.rename(self._kept)
        try:
            for place in self._shared, self._home:
                _empty(place, keep=self._mount_points)
            shutil.copytree(self._kept, self.folder, symlinks=True, copy_function=shutil.copy)
        except (OSError, RecursionError):  # their names could give a hidden board away, so none is shown
            raise UnrunnableError("it left files that cannot be copied or removed") from None

    def run(self, arguments: list[str], seconds: float) -> CommandResult:
        self._launcher.prepare()
        (output_number, output_path), (errors_number, errors_path) = (mkstemp(dir=self._shared) for _ in range(2))
        with open(output_number, "rb") as output, open(errors_number, "rb") as errors:
            started = time.perf_counter()
            with self._watched([output, errors], _TimeLimit(seconds)):
                status = self._launcher.run(arguments, self.folder, Path(output_path), Path(errors_path))
                took = time.perf_counter() - started
            if self._stopping.is_set():
                raise StoppedError
            if _is_flooded([output, errors]):
                return CommandResult(
                    "crash", "", f"it printed more than {MOST_OUTPUT // 2**20} MB, and was stopped", took
                )
            if self._why_killed:
                return CommandResult("timeout", _text_of(output), self._why_killed, took)
            if status:
                failure = "\n".join([_ending_of(status), *(_last_lines(errors) or _last_lines(output))])
                return CommandResult("crash", _text_of(output), failure.replace(f"{self.folder}{os.sep}", ""), took)
            return CommandResult("finished", _text_of(output), "", took)

    @contextmanager
    def _watched(self, streams: list[IO[bytes]], limit: "_TimeLimit") -> Iterator[None]:
        with self._watching:
            self._streams, self._limit, self._why_killed = streams, limit, ""
        try:
            yield
        finally:
            with self._watching:
                self._limit = None
            if self._why_killed:
                self._launcher.close()

    def _watch(self) -> None:
        """This has a thread of its own, since a wait with a timeout polls, and would spoil the timing."""
        while not self._closed.wait(_WATCH_SECONDS):
            with self._watching:
                if self._limit is None:
                    continue
                is_stopped = self._stopping.is_set() or _is_flooded(self._streams)
                if why := "it was stopped" if is_stopped else self._limit.why_passed(self._launcher):
                    self._why_killed = self._why_killed or why
                    self._launcher.kill()

    def close(self) -> None:
        self._closed.set()
        self._launcher.close()


class _TimeLimit:
    """It is in CPU time, so that a busy machine fails nobody. A program that only waits is ended too."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._patience = min(3 * seconds, seconds + 10)
        self._started = self._last_worked = time.monotonic()
        self._used_by_then = 0.0

    def why_passed(self, launcher: Launcher) -> str:
        now = time.monotonic()
        if not processes.ARE_KNOWN:
            return f"it was still running after {self._patience:g} s" if now - self._started > self._patience else ""
        if now - self._started < self._seconds / (os.cpu_count() or 1):
            return ""  # it cannot have yet, and looking would slow a race
        used = launcher.cpu_seconds()
        if used > self._seconds:
            return f"it was still running after {self._seconds:g} s of CPU time"
        if used - self._used_by_then > _LEAST_SHARE * self._patience:
            self._last_worked, self._used_by_then = now, used
        is_idle = now - self._last_worked > self._patience
        return f"it waited for {self._patience:g} s, and did no work" if is_idle else ""


def _empty(folder: Path, keep: set[Path]) -> None:
    """Remove all else that is in it, whatever the permissions, and follow no link."""
    folder.chmod(0o700)
    for path in list(folder.iterdir()):
        if path.is_symlink() or not (path.is_dir() or path in keep):
            path.unlink()
        elif path.is_dir():
            _empty(path, keep)
            if path not in keep:
                path.rmdir()


def _is_flooded(streams: list[IO[bytes]]) -> bool:
    return any(os.fstat(stream.fileno()).st_size > MOST_OUTPUT for stream in streams)


def _text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MOST_OUTPUT).decode("utf-8-sig", errors="replace")


def _last_lines(file: IO[bytes]) -> list[str]:
    """The start and the end, if it is long: Java names its error first, and Python last."""
    lines = [line[:200] for line in _text_of(file).splitlines() if line.strip() and not _NOT_THE_STUDENTS.search(line)]
    half = _LINES_OF_ERROR // 2
    return lines if len(lines) <= _LINES_OF_ERROR else [*lines[:half], "...", *lines[-half:]]


def _ending_of(status: int) -> str:
    with suppress(ValueError):
        if status < 0 and (name := signal.strsignal(-status)):
            return f"it was ended by a signal: {name.lower()}"
    return f"it ended with the status {status}"
