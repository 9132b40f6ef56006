"""The two ways to start a student's command: in a sandbox, and with none."""

import marshal
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from boggle.errors import BoggleError
from boggle.teaching.grader.running import processes
from boggle.teaching.grader.running.confinement import Confinement

_CANNOT_START = 127
_KILLED = -9


class Launcher(Protocol):
    def prepare(self) -> None:
        """Do what should not count in the next command's time."""

    def run(self, arguments: list[str], folder: Path, output: Path, errors: Path) -> int:
        """The command's exit status, once it and its children have ended. It reads nothing, and writes those files."""

    def cpu_seconds(self) -> float:
        """What the command and its children have used so far."""

    def kill(self) -> None:
        """End the command from another thread."""

    def close(self) -> None: ...


class Sandbox:
    """It lasts from one command to the next, unless one has to be killed."""

    def __init__(self, confinement: Confinement, shared: Path, home: Path, ours: Path) -> None:
        self._command = confinement.sandbox_command(shared, home, ours)
        self._environment = confinement.environment(home, ours)
        self._resident: subprocess.Popen[bytes] | None = None

    def prepare(self) -> None:
        if self._resident and self._resident.poll() is None:
            return
        self.close()
        self._resident = subprocess.Popen(
            self._command, env=self._environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        if not self._reply():
            raise BoggleError("the sandbox did not start; --no-sandbox does without it")

    def run(self, arguments: list[str], folder: Path, output: Path, errors: Path) -> int:
        assert self._resident
        assert self._resident.stdin
        request = marshal.dumps((arguments, str(folder), str(output), str(errors)))
        try:
            self._resident.stdin.write(f"{request.hex()}\n".encode())
            self._resident.stdin.flush()
            return int(self._reply())
        except (BrokenPipeError, ValueError):
            self.close()
            return _KILLED

    def _reply(self) -> bytes:
        assert self._resident
        assert self._resident.stdout
        return self._resident.stdout.readline(20)

    def cpu_seconds(self) -> float:
        resident = self._resident
        return processes.cpu_seconds(resident.pid, skipped=2) if resident else 0  # bubblewrap, and the resident

    def kill(self) -> None:
        if resident := self._resident:
            resident.kill()  # and with it, all that is in the sandbox

    def close(self) -> None:
        if self._resident:
            self._resident.kill()
            with suppress(BrokenPipeError):
                self._resident.communicate()  # its pipe closes once the sandbox is empty
        self._resident = None


class Unconfined:
    def __init__(self, confinement: Confinement, shared: Path, home: Path, ours: Path) -> None:
        self._confinement = confinement
        self._shared, self._home = shared, home
        self._environment = confinement.environment(home, ours)
        self._others: set[tuple[int, int]] = set()
        self._process: subprocess.Popen[bytes] | None = None

    def prepare(self) -> None:
        self._process = None
        if account := self._confinement.account:
            self._others = self._accounts_processes()
            for path in self._shared, self._home, *self._shared.rglob("*"):
                os.chown(path, *account, follow_symlinks=False)

    def _accounts_processes(self) -> set[tuple[int, int]]:
        account = self._confinement.account
        running = processes.all_processes() if account else []
        return {(each.id, each.started) for each in running if account and each.user == account.user and each.is_alive}

    def run(self, arguments: list[str], folder: Path, output: Path, errors: Path) -> int:
        account = self._confinement.account
        # Files, unlike pipes, do not keep us waiting on a child that still holds them.
        with output.open("wb") as stdout, errors.open("wb") as stderr:
            try:
                self._process = subprocess.Popen(
                    self._confinement.limited(arguments),
                    cwd=folder,
                    env=self._environment,
                    user=account and account.user,
                    group=account and account.group,
                    extra_groups=account and [],
                    stdin=subprocess.DEVNULL,
                    stdout=stdout,
                    stderr=stderr,
                    start_new_session=True,
                )
            except OSError as error:
                stderr.write(f"{arguments[0]} could not be started: {error.strerror}".encode(errors="replace"))
                return _CANNOT_START
        try:
            return self._process.wait()
        finally:
            self.kill()
            self._kill_strays()
            self._process = None

    def cpu_seconds(self) -> float:
        process = self._process
        return processes.cpu_seconds(process.pid) if process else 0

    def kill(self) -> None:
        if process := self._process:
            with suppress(ProcessLookupError, PermissionError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)

    def _kill_strays(self) -> None:
        """End the children that left the group. On Linux, they are known by the home folder that they alone have."""
        mark = b"HOME=" + bytes(self._home)
        for variables in Path("/proc").glob("[0-9]*/environ"):
            with suppress(OSError):
                if mark in variables.read_bytes().split(b"\0"):
                    os.kill(int(variables.parent.name), signal.SIGKILL)
        # One that hid that could change the folder under root's hands. Only one command runs at a time as this user.
        while strays := self._accounts_processes() - self._others:
            for stray, _ in strays:
                with suppress(ProcessLookupError):
                    os.kill(stray, signal.SIGKILL)

    def close(self) -> None:
        """Nothing outlasts a command."""
