"""The packages from npm: Pyodide, which is CPython for a browser; two that read photos; and esbuild, a bundler."""

import hashlib
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from boggle.errors import BoggleError

# The worker uses parts of Pyodide that are marked as experimental, so a new version needs the browser tests.
PYODIDE_VERSION = "314.0.8"
ONNXRUNTIME_VERSION = "1.31.1"
LIBHEIF_VERSION = "1.23.7"
_ESBUILD = "esbuild@0.28.2"


class _Shipped(NamedTuple):
    """A package, some of whose files go into the site."""

    name: str
    version: str
    files: tuple[str, ...]
    sha256: str  # of those files, one after another


_PYODIDE = _Shipped(
    "pyodide",
    PYODIDE_VERSION,
    ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"),
    "8545dca6c58d36f0a5f02bb5ef3c09c5cfd11cade21aa26e63a128390c02926f",
)
_ONNXRUNTIME = _Shipped(
    "onnxruntime-web",
    ONNXRUNTIME_VERSION,
    ("dist/ort.wasm.bundle.min.mjs", "dist/ort-wasm-simd-threaded.wasm"),
    "19a6214a45e2bc1e15be7cc77238b605496d183a395082d91c3a5d39805069d4",
)
_LIBHEIF = _Shipped(
    "libheif-js",
    LIBHEIF_VERSION,
    ("libheif-wasm/libheif.js", "libheif-wasm/libheif.wasm", "libheif-wasm/LICENSE"),
    "a75726a5efd1a8ba9a7f59f4fbd35bbf1463e64df01fb6a27222246728e6b18e",
)

_NO_NPM = (
    "building the app needs npm; install Node.js, which has it "
    "(`sudo apt-get install npm` on Debian and Ubuntu, `brew install node` on macOS)"
)


class Packages:
    """Each shipped package's files, by name, and the bundler."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def pyodide(self) -> dict[str, bytes]:
        return self._files_of(_PYODIDE)

    @cached_property
    def onnxruntime(self) -> dict[str, bytes]:
        return self._files_of(_ONNXRUNTIME)

    @cached_property
    def libheif(self) -> dict[str, bytes]:
        return self._files_of(_LIBHEIF)

    def _files_of(self, package: _Shipped) -> dict[str, bytes]:
        files = {}
        with tarfile.open(self._folder / f"{package.name}-{package.version}.tgz") as archive:
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in package.files and (file := archive.extractfile(member)):
                    files[name] = file.read()
        if hashlib.sha256(b"".join(files.get(name, b"") for name in package.files)).hexdigest() != package.sha256:
            raise BoggleError(
                f"the {package.name} that npm gave is not the published one; check npm's registry and cache"
            )
        return files

    def bundle(self, entry: Path) -> bytes:
        """One script with the module and all that it imports."""
        esbuild = self._folder / "node_modules" / "esbuild" / "bin" / "esbuild"
        flags = "--bundle", "--format=esm", "--minify", "--target=es2022"
        return _run("node", str(esbuild), str(entry), *flags, failure="esbuild could not run")


@contextmanager
def fetched_packages() -> Iterator[Packages]:
    """The packages, in a temporary folder. npm keeps copies, so only the first call needs a network."""
    with TemporaryDirectory() as folder:
        flags = "--prefix", folder, "--ignore-scripts", "--prefer-offline", "--no-audit", "--fetch-retries=0"
        # These stay packed, since the site needs a tenth of their files and none of their dependencies.
        shipped = [f"{package.name}@{package.version}" for package in (_PYODIDE, _ONNXRUNTIME, _LIBHEIF)]
        failure = f"npm could not fetch {', '.join(shipped)} and {_ESBUILD}"
        _run("npm", "pack", *flags, "--pack-destination", folder, *shipped, failure=failure)
        _run("npm", "install", *flags, _ESBUILD, failure=failure)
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
