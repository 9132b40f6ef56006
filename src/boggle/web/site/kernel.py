"""Compiles the search kernel to WebAssembly, where this machine has the tools."""

import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import boggle

_TARGET = ["--target=wasm32-wasi", "-std=c++20", "-O2", "-msimd128", "-mbulk-memory"]
# A reactor has no main function. The usual stack of 64 KiB has no guard, and would overflow into the data.
_LINKING = ["-mexec-model=reactor", "-Wl,--strip-all", "-Wl,-z,stack-size=1048576"]
_TOOLS = (
    "install clang with WASI's C++ library, or set WASI_SDK_PATH. On Debian and Ubuntu: "
    "`sudo apt-get install clang lld wasi-libc libc++-dev-wasm32 libclang-rt-dev-wasm32`"
)


class NoKernelError(Exception):
    """The message says what would mend it."""


def compile_kernel() -> bytes:
    """The module. Raises NoKernelError."""
    sources = _sources()
    with TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        Path(folder, "trial.cpp").write_text("#include <string>\nint main() {}")
        _run_clang(folder, "trial.cpp", failure=_TOOLS)
        list(pool.map(lambda source: _run_clang(folder, "-c", str(source)), sources))
        _run_clang(folder, *_LINKING, *(f"{source.stem}.o" for source in sources), "-o", "kernel.wasm")
        return Path(folder, "kernel.wasm").read_bytes()


def _sources() -> list[Path]:
    """The C++ files, which are installed beside the native kernel."""
    for place in boggle.__path__:
        folder = Path(place, "kernel-source")
        if folder.is_dir():
            return [*sorted(folder.glob("*.cpp")), folder / "wasm" / "module.cpp"]
    raise NoKernelError(f"reinstall boggle-kit with a C++20 compiler at hand, and {_TOOLS}")


def _run_clang(folder: str, *arguments: str, failure: str = "") -> None:
    """`failure` is the advice to give if it fails, in place of clang's own words."""
    sdk = os.environ.get("WASI_SDK_PATH")
    clang = shutil.which("clang++", path=os.path.join(sdk, "bin") if sdk else None)
    if not clang:
        raise NoKernelError(_TOOLS)
    ran = subprocess.run([clang, *_TARGET, *arguments], cwd=folder, capture_output=True, text=True, errors="replace")
    if ran.returncode:
        raise NoKernelError(failure or f"try another version of clang. This one said:\n{ran.stderr[:1000]}")
