"""What Linux says of running processes. Other systems have no /proc, and there nothing is known."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

ARE_KNOWN = Path("/proc/self/stat").exists()


class Process(NamedTuple):
    id: int
    parent: int
    user: int
    started: int  # in ticks, since the machine did
    cpu_seconds: float  # with that of the children that it has waited for
    is_alive: bool


def all_processes() -> Iterator[Process]:
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):  # it has just ended
            # proc(5) numbers the fields. The second is a name, which may hold anything; these start at the third.
            fields = (folder / "stat").read_bytes().rpartition(b")")[2].split()
            seconds = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
            is_alive = fields[0] != b"Z"
            yield Process(int(folder.name), int(fields[1]), folder.stat().st_uid, int(fields[19]), seconds, is_alive)


def cpu_seconds(root: int, skipped: int = 0) -> float:
    """Of a process and all that descend from it, less the first `skipped` generations."""
    everything = list(all_processes())
    generations = [[process for process in everything if process.id == root]]
    while parents := {process.id for process in generations[-1]}:
        generations.append([process for process in everything if process.parent in parents])
    return sum(process.cpu_seconds for generation in generations[skipped:] for process in generation)
