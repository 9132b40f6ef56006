"""Installs outside the checkout. These fetch the build tools, so they need the network."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.slow


def install_and_run(source, folder, env):
    site = folder / "site"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, source], env=env, check=True
    )
    (folder / "words.txt").write_text("cat\n")

    def run(*args):
        # -S keeps the checkout's own install out of sight.
        command = [sys.executable, "-S", "-m", "boggle", *args]
        return subprocess.run(command, env={"PYTHONPATH": str(site)}, cwd=folder, capture_output=True, text=True)

    return run


@pytest.mark.skipif(not shutil.which("c++"), reason="there is no C++ compiler")
def test_a_wheel_built_from_the_sdist(tmp_path):
    pytest.importorskip("build.env")
    # `build` makes the sdist, and then the wheel from it.
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True, capture_output=True)
    run = install_and_run(next(tmp_path.glob("*.whl")), tmp_path, os.environ)
    assert "native" in run("--version").stdout
    assert run("solve", "pers/latg/sine/ters").stdout.endswith("1,202 words, 4,165 points\n")
    assert (tmp_path / "site/boggle/py.typed").exists()


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_from_a_git_url_with_no_compiler(tmp_path):
    env = os.environ | {"CXX": "no-such-compiler", "BOGGLE_REQUIRE_KERNEL": ""}
    run = install_and_run(f"git+{ROOT.as_uri()}", tmp_path, env)
    assert "engine: python" in run("--version").stdout
    result = run("check", "ca/ts", "cat", "CAT", "--words", "words.txt")
    assert result.stdout.count("1 point") == 2
    assert result.stderr.count("Python engine") == 1
