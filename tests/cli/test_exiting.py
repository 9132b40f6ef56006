"""Python may exit while another thread is in the kernel."""

import subprocess
import sys

import pytest

from tests.solver.test_solver import HOPELESS_BOARD, HOPELESS_WORD
from tests.support import needs_kernel

pytestmark = needs_kernel

# The last object to go dawdles, so that the other thread is sure to ask for the lock during the shutdown.
START = f"""
import os, signal, sys, threading, time, types
from boggle import Lexicon, Solver

class Dawdler:
    def __del__(self, sleep=time.sleep):
        sleep(0.5)

sys.modules["dawdler"] = types.ModuleType("dawdler")
sys.modules["dawdler"].dawdler = Dawdler()
words = Lexicon.load("common").amended(add=["tas"])
solver = Solver(words)
endless, hopeless = Solver(Lexicon([{HOPELESS_WORD!r}]), work_limit=10**15), {HOPELESS_BOARD!r}
"""


def run(program):
    return subprocess.run([sys.executable, "-c", START + program], capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    "work",
    [
        "solver.solve('perslatgsineters' * 100)",
        "solver.score_many(['perslatgsineters'] * 2000)",
        "Solver(words)",
        "endless.solve(hopeless)",
    ],
)
@pytest.mark.slow
def test_a_daemon_thread_at_work(work):
    result = run(f"""
def work():
    while True:
        {work}
threading.Thread(target=work, daemon=True).start()
time.sleep(0.2)
""")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_second_ctrl_c_while_the_workers_stop():
    result = run("""
signal.signal(signal.SIGINT, signal.default_int_handler)
def press():
    for pause in 0.3, 0.001, 0.001, 0.001:
        time.sleep(pause)
        os.kill(os.getpid(), signal.SIGINT)
threading.Thread(target=press, daemon=True).start()
try:
    endless.score_many([hopeless] * 2000, threads=2)
except KeyboardInterrupt:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
""")
    assert result.returncode != -6, result.stderr
