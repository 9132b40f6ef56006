"""A new mode takes one file. The one here is the example in docs/architecture.md."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import boggle.errors
from tests.support import ROOT

PLAY_IT = """
import json, pathlib
from boggle.web.worker.app import App

app = App("games")
app.open()

def call(method, address, **body):
    return json.loads(app.answer(method, address, json.dumps(body)).text)

game = call("POST", "/api/games", mode="longest", board="ca/ts")
for word in "cat", "acts", "cast", "cats", "scat":
    last = call("POST", f"/api/games/{game['id']}/words", word=word)["game"]
app.close()
app.open()
print(json.dumps([game, last, call("GET", "/api/history")["games"]]))
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs a copy of the package that has the new file."""
    folder = tmp_path_factory.mktemp("mode")
    shutil.copytree(Path(boggle.errors.__file__).parent, folder / "boggle", ignore=shutil.ignore_patterns("page"))
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"^```python\n(.*?MODE = .*?)^```", page, re.MULTILINE | re.DOTALL)
    (folder / "boggle/game/modes/longest.py").write_text(example)
    # With -S the installed package cannot stand in for the copy, so its libraries are put on the path by hand.
    libraries = [entry for entry in sys.path if entry.endswith("-packages")]

    def run(script, *args, typed=""):
        command = [sys.executable, "-S", "-c", f"import sys; sys.path += {libraries}\n{script}", *args]
        return subprocess.check_output(command, cwd=folder, input=typed, text=True)

    return run


def test_it_is_dealt_ended_stored_and_linked_to(python):
    first, last, (past,) = json.loads(python(PLAY_IT))
    assert (first["goal"]["title"], first["goal"]["left"], first["over"]) == ("The longest words", 4, False)
    assert "mode=longest" in first["link"]
    assert last["review"]["outcome"] == "You found them all!"
    assert (past["mode"], past["mode_title"]) == ("longest", "The longest words")


def test_the_terminal_has_a_flag_for_it(python):
    printed = python("from boggle.cli import program; program()", "play", "--longest", "ca/ts", typed="cats\n")
    assert "You found 1 of 4." in printed
