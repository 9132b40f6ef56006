"""ARM instructions a search state, on the NEON path and the portable one: arm_instructions.py [WORDS].

It needs qemu-user and g++-aarch64-linux-gnu, and takes some minutes. A count of instructions is not a speed.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import print_table
from workloads import workloads

from boggle import Lexicon

ROOT = Path(__file__).resolve().parent.parent
BOARDS = 48
# qemu logs a line for each block that it runs, so a block is cut to one instruction. Version 8.1 renamed that setting.
TRACING = {"QEMU_LOG": "exec,nochain", "QEMU_SINGLESTEP": "1", "QEMU_ONE_INSN_PER_TB": "1"}


def build(main_source: Path, folder: str) -> Path:
    program = Path(folder, main_source.stem)
    sources = [main_source, *ROOT.glob("kernel/*.cpp")]
    subprocess.run(["aarch64-linux-gnu-g++", "-O3", "-std=c++20", "-static", *sources, "-o", program], check=True)
    return program


def instructions_and_states(*command: str | Path) -> tuple[int, int]:
    """The instructions that a run takes, and the states that it says it searched."""
    with subprocess.Popen(
        ["qemu-aarch64", *command], env=os.environ | TRACING, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        assert run.stdout
        assert run.stderr
        return sum(1 for _ in run.stderr), int(run.stdout.read())


def instructions_a_state(*command: str | Path) -> float:
    """Those of a second round, so that setting up is left out."""
    instructions_once, states_once = instructions_and_states(*command, "1")
    instructions_twice, states_twice = instructions_and_states(*command, "2")
    return (instructions_twice - instructions_once) / (states_twice - states_once)


def main() -> None:
    lexicon = Lexicon.load(sys.argv[1] if sys.argv[1:] else "full")
    with tempfile.TemporaryDirectory() as folder:
        words, compiled, boards = (Path(folder, name) for name in ("words.txt", "words.compiled", "boards.txt"))
        words.write_text("\n".join(word for word in lexicon if word.isascii()))
        compile_list = build(ROOT / "kernel/tools/compile_list.cpp", folder)
        subprocess.run(["qemu-aarch64", compile_list, words, compiled], check=True)
        program = build(ROOT / "benchmarks/arm_instructions.cpp", folder)
        rows = {}
        for name, lines in workloads().items():
            boards.write_text("\n".join(lines[:BOARDS]))
            portable, neon = (instructions_a_state(program, compiled, boards, path) for path in ("portable", "neon"))
            rows[name] = [f"{portable:.0f}", f"{neon:.0f}", f"{neon / portable:.2f}"]
    print_table(["Workload", "Portable", "NEON", "NEON over portable"], rows)


if __name__ == "__main__":
    main()
