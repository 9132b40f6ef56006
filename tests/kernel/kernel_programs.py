"""Builds the programs in kernel/tests."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

from tests.support import ROOT

KERNEL = ROOT / "kernel"
STRICT = ["-std=c++20", "-Wall", "-Wextra", "-Werror"]


def build(compiler, flags, names, folder, parts=("*.cpp",)):
    """Each named program, linked with those parts of the kernel, in the folder."""

    def run(*args):
        subprocess.run([compiler, *STRICT, *flags, *args], cwd=folder, check=True)

    library = [source for part in parts for source in KERNEL.glob(part)]
    mains = [KERNEL / "tests" / f"{name}.cpp" for name in names]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda source: run("-c", source), mains + library))
    for name in names:
        run(f"{name}.o", *(f"{source.stem}.o" for source in library), "-o", name)
    return [folder / name for name in names]
