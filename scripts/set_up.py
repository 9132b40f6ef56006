"""Make .venv and install the project into it, unless that is already done: set_up.py [EXTRA].

The install is editable, so Python changes need nothing. The kernel is rebuilt when its sources change.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
STAMP = VENV / "installed.txt"


def fingerprint() -> str:
    # A venv holds absolute paths, so moving the checkout counts as a change.
    digest = hashlib.sha256(f"{ROOT} {os.environ.get('BOGGLE_REQUIRE_KERNEL', '')}".encode())
    for source in [ROOT / "pyproject.toml", ROOT / "CMakeLists.txt", *sorted(ROOT.glob("kernel/**/*.?pp"))]:
        digest.update(source.read_bytes())
    # The build compiles the bundled list. Its size will do: a copy that is out of date is never used, only slow.
    digest.update(str((ROOT / "src/boggle/data/english.txt").stat().st_size).encode())
    return digest.hexdigest()


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("boggle-kit needs Python 3.11 or later. Set PYTHON to such an interpreter.")
    wanted = [fingerprint(), *sys.argv[1:2]]
    if STAMP.exists() and set(wanted) <= set(STAMP.read_text().split()):
        return
    print("Setting up boggle-kit in .venv; this takes about a minute.", file=sys.stderr)
    python = VENV / "bin" / "python"
    if not (VENV / "bin" / "pip").exists():
        venv.create(VENV, with_pip=True, symlinks=True)
    target = f"{ROOT}[{sys.argv[1]}]" if sys.argv[1:] else str(ROOT)
    install = [str(python), "-m", "pip", "install", "--disable-pip-version-check", "--editable", target]
    result = subprocess.run(install, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"{result.stdout}{result.stderr}The install failed.")
    STAMP.write_text("\n".join(wanted))


if __name__ == "__main__":
    main()
