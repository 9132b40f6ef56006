"""The two packages from npm: Pyodide, which is CPython for a browser, and esbuild, which joins scripts."""

import hashlib
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from boggle.errors import BoggleError

# The worker uses parts of Pyodide that are marked as experimental, so a new version needs the browser tests.
PYODIDE_VERSION = "314.0.8"
_PACKAGES = f"pyodide@{PYODIDE_VERSION}", "esbuild@0.28.2"
_PYODIDE_FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"
_PYODIDE_SHA256 = (
    "8545dca6c58d36f0a5f02bb5ef3c09c5cfd11cade21aa26e63a128390c02926f"  # of those files, one after another
)

_NO_NPM = (
    "building the app needs npm; install Node.js, which has it "
    "(`sudo apt-get install npm` on Debian and Ubuntu, `brew install node` on macOS)"
)


class Packages:
    def __init__(self, folder: Path) -> None:
        self._modules = folder / "node_modules"

    def pyodide(self) -> dict[str, bytes]:
        """Its files, by name."""
        files = {name: (self._modules / "pyodide" / name).read_bytes() for name in _PYODIDE_FILES}
        if hashlib.sha256(b"".join(files.values())).hexdigest() != _PYODIDE_SHA256:
            raise BoggleError("the Pyodide that npm gave is not the published one; check npm's registry and cache")
        return files

    def bundle(self, entry: Path) -> bytes:
        """One script with the module and all that it imports."""
        esbuild = self._modules / "esbuild" / "bin" / "esbuild"
        flags = "--bundle", "--format=esm", "--minify", "--target=es2022"
        return _run("node", str(esbuild), str(entry), *flags, failure="esbuild could not run")


@contextmanager
def fetched_packages() -> Iterator[Packages]:
    """The packages, in a temporary folder. npm keeps copies, so only the first call needs a network."""
    with TemporaryDirectory() as folder:
        flags = "--prefix", folder, "--ignore-scripts", "--prefer-offline", "--no-audit", "--fetch-retries=0"
        _run("npm", "install", *flags, *_PACKAGES, failure=f"npm could not fetch {' and '.join(_PACKAGES)}")
        yield Packages(Path(folder))


def _run(program: str, *arguments: str, failure: str) -> bytes:
    """What the program prints."""
    path = shutil.which(program)
    if not path:
        raise BoggleError(_NO_NPM)
    ran = subprocess.run([path, *arguments], stdin=subprocess.DEVNULL, capture_output=True)
    if ran.returncode:
        said = ran.stderr.decode(errors="replace").splitlines()[:4]
        raise BoggleError("\n".join([f"{failure}. It said:", *said]))
    return ran.stdout
