import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import ROOT

FLAGS = ["-std=c++20", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
WARNINGS = ["-Wall", "-Wextra", "-Werror"]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("c++"), reason="there is no C++ compiler")
def test_the_kernel_is_clean_under_asan_and_ubsan(tmp_path):
    def compile_one(source):
        subprocess.run(["c++", *FLAGS, *WARNINGS, "-c", source], cwd=tmp_path, check=True)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(compile_one, [path for path in ROOT.glob("kernel/**/*.cpp") if path.name != "module.cpp"]))
    subprocess.run(["c++", *FLAGS, *tmp_path.glob("*.o"), "-o", "paths_agree"], cwd=tmp_path, check=True)
    result = subprocess.run([tmp_path / "paths_agree"], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "the paths agree\n", "")
