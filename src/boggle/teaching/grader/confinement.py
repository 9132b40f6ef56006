"""What a student's program may see and use: bubblewrap's view of the system, and limits on resources."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import boggle

_SYSTEM = "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix", "/snap"
_SEARCH_PATHS = "PATH", "CLASSPATH", "JAVA_HOME", "LD_LIBRARY_PATH", "PYTHONPATH"
_RESIDENT = Path(__file__).with_name("drivers") / "resident.py"
_MOST_THREADS = 2048
_LARGEST_FILE = 256 * 2**20


class Confinement:
    def __init__(self, tools: Iterable[Path], secrets: Iterable[Path], megabytes: int, is_wanted: bool = True) -> None:
        """`tools` are the programs and files that the commands name. `secrets` are hidden even among those."""
        self._megabytes = megabytes
        self._prlimit = shutil.which("prlimit")
        self._bubblewrap = _bubblewrap_command([*tools, Path(sys.executable), _RESIDENT], secrets)
        self.why_not_confined = _why_unusable(self._bubblewrap) if is_wanted else "--no-sandbox was given"

    @property
    def warning(self) -> str | None:
        """What the teacher must know, if programs are not confined."""
        if not self.why_not_confined:
            return None
        unlimited = "" if self._prlimit else " Their memory is not limited either."
        return (
            f"the programs are not confined, because {self.why_not_confined}. "
            f"They can read and change all that you can, the keys too, and use the network.{unlimited}"
        )

    def environment(self, home: Path) -> dict[str, str]:
        """A program's variables. The teacher's may hold secrets, so only those that find tools are passed on."""
        passed = {name: os.environ[name] for name in (*_SEARCH_PATHS, "SYSTEMROOT", "PATHEXT") if name in os.environ}
        return passed | {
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

    def sandbox_command(self, shared: Path, home: Path) -> list[str]:
        """The command that starts a sandbox's first process. It can write only in these two folders."""
        program, *view = self._bubblewrap
        temporary = ["--bind", str(home), "/tmp"]  # first, since a tool may be under it
        writable = ["--bind", str(shared), str(shared), "--bind", str(home), str(home), "--bind", str(home), "/dev/shm"]
        fixed = ["--remount-ro", "/", "--remount-ro", "/dev"]
        limits = map(str, (self._megabytes * 2**20, _LARGEST_FILE, _MOST_THREADS))
        resident = [sys.executable, "-I", "-S", str(_RESIDENT), *limits]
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
    needed = [path for path in searched if path.is_absolute()]
    for tool in tools:
        for path in tool, tool.resolve():
            needed.append(path.parent.parent if path.parent.name in ("bin", "shims") else path)
            needed.append(path)
    if Path(sys.prefix) in needed:  # our own Python, whose packages may be installed from elsewhere
        needed += [Path(sys.base_prefix), Path(boggle.__file__).parent]
    own = Path.home(), Path.cwd()
    return (path for path in needed if not any(folder.is_relative_to(path) for folder in own))


def _why_unusable(bubblewrap: list[str]) -> str | None:
    if not bubblewrap[0]:
        return "bubblewrap is not installed" if sys.platform == "linux" else "bubblewrap is only for Linux"
    tried = subprocess.run([*bubblewrap, "--", "true"], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    return f"bubblewrap cannot run here ({tried.stderr.strip()})" if tried.returncode else None
