import shutil
import subprocess

import pytest

from tests.kernel.kernel_programs import build

FLAGS = ["-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("c++"), reason="there is no C++ compiler")
def test_the_kernel_is_clean_under_asan_and_ubsan(tmp_path):
    (program,) = build("c++", FLAGS, ["paths_agree"], tmp_path)
    result = subprocess.run([program], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith("portable agree\n")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("c++"), reason="there is no C++ compiler")
def test_the_prover_is_clean_under_asan_and_ubsan(tmp_path):
    (program,) = build("c++", FLAGS, ["proofs_agree"], tmp_path, parts=["proof/*.cpp", "trie.cpp"])
    result = subprocess.run([program], capture_output=True, text=True)
    assert (result.returncode, result.stderr, result.stdout) == (0, "", "every size of memory agrees\n")
