"""Where a student's player is copied, built and run. Nothing that is started or written here outlasts the command."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from boggle.errors import BoggleError
from boggle.teaching.case_files import lines_text
from boggle.teaching.grader.intake.submissions import Submission, UnrunnableError, digest_of, files_in
from boggle.teaching.grader.running import building, sources
from boggle.teaching.player import traces
from boggle.teaching.player.running import PlayerError, RunningDriver, Show
from boggle.text.files import file_name

_BUILD_SECONDS = 60
_ERROR_LINES = 30
_PYTHONS_BYTES = 2**31  # Java limits its own heap
# All that we start joins this process's group. Its input ends when we do, even if we are killed.
_KEEPER = """\
import os, shutil, signal, sys
sys.stdin.read()
shutil.rmtree(sys.argv[1], ignore_errors=True)
if os.name == "posix":
    os.killpg(0, signal.SIGKILL)
"""


@dataclass(frozen=True, eq=False)
class Version:
    """The student's files as they were at one moment, built."""

    source: sources.Source
    folder: Path
    command: list[str]
    code: traces.Code


class Workbench:
    """Any number of threads may share it."""

    def __init__(self, path: Path, show: Show) -> None:
        """`path` is the student's file or its folder. Raises BoggleError if there is neither."""
        if not path.exists():
            raise BoggleError(f"there is no {file_name(path)}; --player takes BogglePlayer's file, or its folder")
        self.path = path
        self.show = show
        self.folder = Path(tempfile.mkdtemp(prefix="boggle-player-"))
        self._keeper = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _KEEPER, self.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        self._drivers: list[RunningDriver] = []
        self._versions: dict[str, Version] = {}  # by digest
        self._lock = threading.RLock()

    def close(self) -> None:
        for driver in self._drivers:
            driver.stop()
        self._keeper.communicate()

    def version(self) -> Version:
        """The files as they are now. Raises PlayerError if they do not compile, and BoggleError if they are not one."""
        with self._lock:
            home = Path(tempfile.mkdtemp(dir=self.folder))
            try:
                source = self._copy_to(home / "player")
                digest = digest_of([home])
                if digest not in self._versions:
                    self._versions[digest] = self._built(home / "player", source)
                return self._versions[digest]
            finally:
                if all(version.folder.parent != home for version in self._versions.values()):
                    shutil.rmtree(home, ignore_errors=True)

    def word_file(self, words: Iterable[str]) -> str:
        """The name by which any version's driver can read these words."""
        text = lines_text(sorted(words)).encode()
        file = self.folder / f"{hashlib.sha256(text).hexdigest()}.txt"
        with self._lock:
            if not file.exists():
                file.write_bytes(text)
        return f"../../{file.name}"

    def start(self, version: Version) -> RunningDriver:
        process = self._run([*version.command, "-"], version.folder)
        if sys.platform == "linux" and not version.source.is_java:
            import resource

            with suppress(OSError, ValueError):  # there is a lower limit already
                resource.prlimit(process.pid, resource.RLIMIT_DATA, (_PYTHONS_BYTES, _PYTHONS_BYTES))
        ours = f"{version.folder}{os.sep}"  # Python's traces name our copy
        driver = RunningDriver(process, version.code, lambda line: self.show(line.replace(ours, "")))
        with self._lock:
            self._drivers = [*(other for other in self._drivers if other.is_alive), driver]
        return driver

    def _copy_to(self, folder: Path) -> sources.Source:
        try:
            Submission(self.path.name, self.path).unpack(folder)
            source = sources.find_source(folder, ["lab"])
            if self.path.suffix == source.file.suffix and self.path.is_file():
                # The compiler would find its helpers beside it. The rest of that folder could be anything.
                for file in self.path.parent.iterdir():
                    if file.suffix in (self.path.suffix, ".jar") and file.is_file():
                        shutil.copyfile(file, folder / file.name)
        except (UnrunnableError, OSError) as error:
            raise BoggleError(str(error).replace("the submission", file_name(self.path))) from None
        return source

    def _built(self, folder: Path, source: sources.Source) -> Version:
        files = [file for file in files_in(folder) if file.suffix == source.file.suffix]
        if source.is_java:  # the build names each file for its class
            texts = {file.place.name: file.text for file in reversed(sources.java_files(folder, source))}
        else:
            texts = {file.name: sources.text_of(file) for file in [*files, folder / source.file]}
        try:
            built = building.prepare(folder, source, lambda command: self._errors_of(command, folder))
        except UnrunnableError as error:
            errors = str(error).removeprefix("the build failed: ").splitlines()[:_ERROR_LINES]
            raise PlayerError("\n".join(["your player does not compile:", *errors])) from None
        return Version(source, folder, built.driver, {name: text.split("\n") for name, text in texts.items()})

    def _errors_of(self, command: list[str], folder: Path) -> str:
        with self._run(command, folder) as process:
            try:
                output, _ = process.communicate(timeout=_BUILD_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                return f"the compiler took more than {_BUILD_SECONDS} seconds"
        return output.decode(errors="replace").strip() or "the compiler failed" if process.returncode else ""

    def _run(self, command: list[str], folder: Path) -> "subprocess.Popen[bytes]":
        try:
            return subprocess.Popen(
                command,
                cwd=folder,
                env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                process_group=self._keeper.pid,
            )
        except OSError as error:
            raise BoggleError(f"cannot run {command[0]}: {error.strerror}") from None
