"""What a student's program may see and use: bubblewrap's view of the system, and limits on resources."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import boggle
from boggle.errors import BoggleError, quote
from boggle.teaching.grader.running.building import class_path

_SYSTEM = "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix", "/snap"
_SEARCH_PATHS = "PATH", "JAVA_HOME", "LD_LIBRARY_PATH", "PYTHONPATH"
_MOST_THREADS = 2048
_LARGEST_FILE = 256 * 2**20
_OR_WITHOUT = "To run them with all of your own rights instead, give --no-sandbox."


class Account(NamedTuple):
    user: int
    group: int


class Confinement:
    def __init__(
        self,
        tools: Iterable[Path],
        secrets: Iterable[Path],
        megabytes: int,
        is_wanted: bool = True,
        user: str | None = None,
    ) -> None:
        """`tools` are the programs and files that the commands name. `secrets` are hidden even among those.

        Raises BoggleError if a sandbox is wanted, and cannot be had. With none, programs may run as another `user`.
        """
        self._megabytes = megabytes
        self._prlimit = shutil.which("prlimit")
        self.has_sandbox = is_wanted
        self.account = None if user is None else _account_of(user, is_wanted)
        hidden = [*secrets, *map(Path, boggle.__path__)]  # the kit is a solver too
        self._bubblewrap = _bubblewrap_command([*tools, Path(sys.executable)], hidden)
        if is_wanted:
            _check_usable(self._bubblewrap)

    @property
    def warning(self) -> str | None:
        """What the teacher must know, if programs are not confined."""
        if self.has_sandbox:
            return None
        rights = "all that that user can" if self.account else "all that you can, the keys too"
        unlimited = "" if self._prlimit else " Their memory is not limited either."
        return f"the programs are not confined. They can read and change {rights}, and use the network.{unlimited}"

    def environment(self, home: Path, ours: Path) -> dict[str, str]:
        """A program's variables. The teacher's may hold secrets, so only those that find tools are passed on."""
        passed = {name: os.environ[name] for name in (*_SEARCH_PATHS, "SYSTEMROOT", "PATHEXT") if name in os.environ}
        if entries := class_path():
            passed["CLASSPATH"] = os.pathsep.join(map(str, entries))
        return passed | {
            "PYTHONPATH": os.pathsep.join(filter(None, [str(ours), passed.get("PYTHONPATH")])),  # for sitecustomize.py
            "HOME": str(home),
            "TMPDIR": str(home),
            "LANG": "C.UTF-8",
            "PYTHONUTF8": "1",
            # Left alone, Java sizes its heap by the machine's memory, which may be past the limit.
            "JAVA_TOOL_OPTIONS": f"-Xms32m -Xmx{self._megabytes // 2}m -XX:-UsePerfData -Dfile.encoding=UTF-8",
        }

    def limited(self, arguments: list[str]) -> list[str]:
        """The command that runs this one with no sandbox, but with the limits on resources where it can."""
        limits = f"--data={self._megabytes * 2**20}", f"--fsize={_LARGEST_FILE}", "--core=0"
        return [self._prlimit, *limits, "--", *arguments] if self._prlimit else arguments

    def sandbox_command(self, shared: Path, home: Path, ours: Path) -> list[str]:
        """The command that starts a sandbox's first process. It can write only in the first two folders."""
        program, *view = self._bubblewrap
        temporary = ["--bind", str(home), "/tmp"]  # first, since a tool may be under it
        writable = ["--bind", str(shared), str(shared), "--bind", str(home), str(home), "--bind", str(home), "/dev/shm"]
        fixed = ["--ro-bind", str(ours), str(ours), "--remount-ro", "/", "--remount-ro", "/dev"]
        limits = map(str, (self._megabytes * 2**20, _LARGEST_FILE, _MOST_THREADS))
        resident = [sys.executable, "-I", "-S", str(ours / "resident.py"), *limits]
        return [program, *temporary, *view, *writable, *fixed, "--as-pid-1", "--", *resident]


def _bubblewrap_command(tools: Iterable[Path], secrets: Iterable[Path]) -> list[str]:
    command = [shutil.which("bwrap") or "", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]
    command += ["--proc", "/proc", "--dev", "/dev"]
    shown: list[Path] = []
    for path in sorted({*map(Path, _SYSTEM), *_tool_folders(tools)}):
        if path.exists() and not any(path.is_relative_to(other) for other in shown):
            shown.append(path)
            command += ["--ro-bind", str(path), str(path)]
    for secret in sorted({secret.resolve() for secret in secrets if secret.exists()}, reverse=True):
        for folder in shown:
            if secret.is_relative_to(folder.resolve()):
                seen_at = str(folder / secret.relative_to(folder.resolve()))
                command += ["--tmpfs", seen_at] if secret.is_dir() else ["--ro-bind", os.devnull, seen_at]
    return command


def _tool_folders(tools: Iterable[Path]) -> Iterator[Path]:
    """What the tools need outside the system's folders, such as a virtual environment. Never a whole home folder."""
    searched = [Path(part) for name in _SEARCH_PATHS for part in os.environ.get(name, "").split(os.pathsep)]
    needed = [path for path in (*searched, *class_path()) if path.is_absolute()]
    for tool in tools:
        for path in tool, tool.resolve():
            needed.append(path.parent.parent if path.parent.name in ("bin", "shims") else path)
            needed.append(path)
    if Path(sys.prefix) in needed:  # our own Python, which may be a virtual environment
        needed.append(Path(sys.base_prefix))
    own = Path.home(), Path.cwd()
    return (path for path in needed if not any(folder.is_relative_to(path) for folder in own))


def _check_usable(bubblewrap: list[str]) -> None:
    problem = "students' programs cannot be confined, because bubblewrap"
    if sys.platform != "linux":
        raise BoggleError(f"{problem} is only for Linux. Use a Linux machine, a virtual one, or WSL. {_OR_WITHOUT}")
    if not bubblewrap[0]:
        raise BoggleError(f"{problem} is not installed. Run `sudo apt-get install bubblewrap`. {_OR_WITHOUT}")
    tried = subprocess.run([*bubblewrap, "--", "/bin/true"], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if tried.returncode:
        raise BoggleError(
            f"{problem} cannot run here ({tried.stderr.strip()}). On Ubuntu 24.04 and later, AppArmor stops it until "
            f"you run `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. {_OR_WITHOUT}"
        )


def _account_of(name: str, has_sandbox: bool) -> Account:
    if has_sandbox or sys.platform != "linux" or os.geteuid():
        raise BoggleError("--as-user goes with --no-sandbox, and only root can give it, on Linux")
    import pwd

    try:
        entry = pwd.getpwnam(name)
    except KeyError:
        raise BoggleError(f"--as-user names {quote(name)}, and there is no such user") from None
    if not entry.pw_uid:
        raise BoggleError("--as-user must name a user other than root")
    return Account(entry.pw_uid, entry.pw_gid)
