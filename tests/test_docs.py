"""Holds the manual to the product. It runs the examples, in whose output ... stands for anything."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import pytest

from tests.support import ROOT, Server, needs_kernel

MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
USUAL_SERVER = "localhost:8765"


def blocks(page, kind):
    return "\n".join(re.findall(rf"^```{kind}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


@pytest.fixture
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("games"))
    yield running
    running.kill()


@needs_kernel
@each_page
def test_examples(page, tmp_path, request):
    in_python = doctest.DocTestParser().get_doctest(blocks(page, "pycon"), {}, page.name, None, 0)
    in_a_shell = re.split(r"^\$ ", blocks(page, "console"), flags=re.MULTILINE)[1:]
    assert in_python.examples or in_a_shell, "the page has no example that runs"
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(in_python).failed == 0

    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "no_proxy": "*"}
    for example in in_a_shell:
        command, _, expected = example.partition("\n")
        script = command.replace("./run", "boggle")
        if USUAL_SERVER in script:
            script = script.replace(USUAL_SERVER, f"127.0.0.1:{request.getfixturevalue('server').port}")
        ran = subprocess.run(script, shell=True, cwd=tmp_path, env=env, stdout=-1, stderr=-2, encoding="utf-8")
        assert "Traceback" not in ran.stdout
        pattern = ".*".join(map(re.escape, expected.strip().split("...")))
        assert re.fullmatch(pattern, ran.stdout.strip(), re.DOTALL), ran.stdout


def test_commands_that_are_shown_but_not_run_have_the_right_flags():
    scripts = "\n".join(blocks(page, "sh") for page in MANUAL).replace("\\\n", " ")
    commands = re.findall(r"^(?:boggle|\./run) ([^|>&\n]*)", scripts, re.MULTILINE)
    assert len(commands) > 10
    for command in commands:
        name, *arguments = shlex.split(command, comments=True)
        parser = ArgumentParser(prog=command, allow_abbrev=False)
        import_module(f"boggle.cli.{name.replace('-', '_')}").configure(parser)
        parser.parse_intermixed_args(arguments)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*MANUAL, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links(page):
    broken = []
    for link in re.findall(r'(?:\]\(|src=")([^):"]+)[)"]', prose(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_files_that_are_named_exist():
    named = {name for page in MANUAL for name in re.findall(r"`(\w[\w/]*/[\w/-]*\.(?:py|js|[ch]pp))`", prose(page))}
    assert len(named) > 30
    assert [name for name in named if not (ROOT / name).exists() and not (ROOT / "src/boggle" / name).exists()] == []
