"""A long run keeps its work when it is killed politely, or when its terminal closes."""

import json
import re
import signal
import subprocess
import sys

import pexpect
import pytest

from tests.support import BOGGLE, needs_kernel

pytestmark = [needs_kernel, pytest.mark.slow]

ENDLESS = {
    "stats": (["--boards", "1000000000000"], r"[\d,]+ boards", "Mean score"),
    "best": (["--seconds", "100000"], "best so far", "is the best of"),
}


def started(command, checkpoint, hangup=signal.SIG_DFL):
    flags, sign_of_work, _ = ENDLESS[command]
    child = pexpect.spawn(
        BOGGLE[0],
        [*BOGGLE[1:], command, *flags, "--checkpoint", str(checkpoint)],
        encoding="utf-8",
        env={"TERM": "xterm"},
        timeout=60,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, hangup),
    )
    child.expect(sign_of_work)
    return child


@pytest.mark.parametrize("command", ENDLESS)
def test_sigterm_gives_the_result_so_far_and_saves_it(command, tmp_path):
    child = started(command, tmp_path / "run.json")
    child.kill(signal.SIGTERM)
    printed = child.read()
    child.wait()
    assert ENDLESS[command][2] in printed
    assert "Traceback" not in printed
    assert child.signalstatus == signal.SIGTERM
    state = json.loads((tmp_path / "run.json").read_text())["run"]["state"]
    if command == "best":
        assert f"best of {sum(climber['boards_tried'] for climber in state['climbers']):,} boards" in printed
    else:
        saved = sum(dict(state["boards_by_score"]).values())
        assert re.search(r"stopped after ([\d,]+)", printed)[1] == f"{saved:,}"


@pytest.mark.parametrize("command", ENDLESS)
def test_closing_the_terminal_saves_the_checkpoint(command, tmp_path):
    child = started(command, tmp_path / "run.json")
    child.ptyproc.fileobj.close()
    child.wait()
    assert child.signalstatus == signal.SIGHUP
    assert json.loads((tmp_path / "run.json").read_text())["run"]["state"]


def test_a_note_to_a_terminal_that_has_gone_does_not_cost_the_file(tmp_path):
    """`book` gives its notes before it writes its PDF."""
    program = """
import pathlib, signal, sys, time
from boggle.cli.stopping import stopping_as_at_ctrl_c

signal.signal(signal.SIGHUP, signal.SIG_DFL)
with stopping_as_at_ctrl_c():
    try:
        print("working")
        while True:
            time.sleep(0.01)
    except KeyboardInterrupt:
        print("a note", file=sys.stderr)
        pathlib.Path(sys.argv[1]).write_text("the book")
"""
    child = pexpect.spawn(sys.executable, ["-c", program, str(tmp_path / "book")], timeout=60)
    child.expect("working")
    child.ptyproc.fileobj.close()
    child.wait()
    assert (tmp_path / "book").read_text() == "the book"


def test_under_nohup_a_hangup_is_still_ignored(tmp_path):
    child = started("stats", tmp_path / "run.json", hangup=signal.SIG_IGN)
    child.kill(signal.SIGHUP)
    child.kill(signal.SIGTERM)
    child.read()
    child.wait()
    assert child.signalstatus == signal.SIGTERM


def test_a_second_signal_does_not_cut_the_saving_short():
    program = """
import signal
from boggle.cli.stopping import stopping_as_at_ctrl_c

with stopping_as_at_ctrl_c():
    try:
        signal.raise_signal(signal.SIGTERM)
    except KeyboardInterrupt:
        signal.raise_signal(signal.SIGTERM)
        print("saved", flush=True)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr) == (-signal.SIGTERM, "saved\n", "")


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -signal.SIGTERM)])
def test_a_book_that_is_being_typeset_is_finished(write, tmp_path, stop, status):
    program = f"""
import signal, sys, typst
from boggle.cli import program

def compile(*arguments, usual=typst.compile, **options):
    signal.raise_signal({stop.value})
    return usual(*arguments, **options)

signal.signal(signal.SIGINT, signal.default_int_handler)
typst.compile = compile
sys.exit(program())
"""
    arguments = (
        "book",
        write("title,words\nPets,cat dog\n", "themes.csv"),
        "--out",
        tmp_path / "book.pdf",
        "--seed",
        "1",
    )
    result = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True, timeout=60)
    assert (result.returncode, "wrote 1 puzzle" in result.stderr) == (status, True)
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF")
