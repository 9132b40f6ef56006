"""Installs outside the checkout. These fetch the build tools, so they need the network."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, built_once

pytestmark = pytest.mark.slow
needs_compiler = pytest.mark.skipif(not shutil.which("c++"), reason="there is no C++ compiler")


def find_python(version):
    """Its path, or None. A version manager may put a command on PATH that does not run."""
    python = shutil.which(f"python{version}")
    return (
        python
        if python and not subprocess.run([python, "-m", "pip", "--version"], capture_output=True).returncode
        else None
    )


def install_and_run(source, folder, env, python=sys.executable):
    site = folder / "site"
    subprocess.run([python, "-m", "pip", "install", "-q", "--no-deps", "--target", site, source], env=env, check=True)
    (folder / "words.txt").write_text("cat\n")

    def run(*args):
        # -S keeps the checkout's own install out of sight.
        command = [python, "-S", "-m", "boggle", *args]
        return subprocess.run(command, env={"PYTHONPATH": str(site)}, cwd=folder, capture_output=True, text=True)

    return run


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """One built from the sdist, by Python 3.12 if there is one. A build takes a minute, so the tests share it."""
    pytest.importorskip("build.env")

    def build(folder):
        subprocess.run([sys.executable, "-m", "build", "--sdist", "-o", folder, ROOT], check=True, capture_output=True)
        (sdist,) = folder.glob("*.tar.gz")
        subprocess.run([builder(), "-m", "pip", "wheel", "-q", "--no-deps", "--wheel-dir", folder, sdist], check=True)

    return next(built_once(tmp_path_factory, "wheel", build).glob("*.whl"))


def builder():
    return find_python("3.12") or sys.executable


@needs_compiler
def test_a_wheel_built_from_the_sdist(wheel, tmp_path):
    run = install_and_run(wheel, tmp_path, os.environ, builder())
    assert "native" in run("--version").stdout
    assert run("solve", "pers/latg/sine/ters").stdout.endswith("1,322 words, 4,564 points\n")
    for file in "py.typed", "english.compiled", "kernel-source/wasm/module.cpp", "page/icons/192.png":
        assert (tmp_path / "site/boggle" / file).exists()


@needs_compiler
def test_a_stable_abi_wheel_runs_on_a_later_python(wheel, tmp_path):
    later = find_python("3.13")
    if not (find_python("3.12") and later):
        pytest.skip("this needs Python 3.12 and 3.13, with pip")
    assert "-cp312-abi3-" in wheel.name
    run = install_and_run(wheel, tmp_path, os.environ, later)
    assert "native" in run("--version").stdout
    assert run("solve", "pers/latg/sine/ters").stdout.endswith("1,322 words, 4,564 points\n")
    assert run("solve", "ca/ts", "--paths", "--words", "words.txt").stdout.count("cat  r1c1 r1c2 r2c1") == 1


@pytest.mark.parametrize(
    ("platform", "cpu", "wheels"),
    [
        ("linux", "aarch64", ["manylinux_aarch64", "musllinux_aarch64"]),
        ("macos", "arm64", ["macosx_arm64"]),
        ("windows", "AMD64", ["win_amd64"]),
    ],
)
def test_cibuildwheel_takes_our_settings(platform, cpu, wheels):
    pytest.importorskip("cibuildwheel")
    flags = ["--print-build-identifiers", "--platform", platform, "--archs", cpu]
    listed = subprocess.check_output([sys.executable, "-m", "cibuildwheel", *flags], cwd=ROOT, text=True)
    assert set(listed.split()) == {f"{python}-{wheel}" for python in ("cp311", "cp312") for wheel in wheels}


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_from_a_git_url_with_no_compiler(tmp_path):
    env = os.environ | {"CXX": "no-such-compiler", "BOGGLE_REQUIRE_KERNEL": ""}
    run = install_and_run(f"git+{ROOT.as_uri()}", tmp_path, env)
    assert "engine: python" in run("--version").stdout
    result = run("check", "ca/ts", "cat", "CAT", "--words", "words.txt")
    assert result.stdout.count("1 point") == 2
    assert result.stderr.count("Python engine") == 1
