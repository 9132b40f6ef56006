"""Starts commands inside a sandbox, of which it is the first process: resident.py BYTES FILE_BYTES THREADS.

Making a sandbox takes longer than a quick program does, so one serves all of a submission's cases. Each line of
standard input is a request, and gets its command's exit status in reply, once nothing else is left running.
"""

import ctypes
import marshal
import os
import resource
import sys

_WRITING = os.O_WRONLY | os.O_NOFOLLOW
_CANNOT_START = 127
_SET_DUMPABLE = 4
_SIGKILL, _SIGPIPE, _SIGXFSZ = 9, 13, 25  # importing `signal` would double the time to start


def run(arguments: list[str], folder: str, output: str, errors: str) -> int:
    streams = [(0, os.devnull, os.O_RDONLY), (1, output, _WRITING), (2, errors, _WRITING)]
    opening = [(os.POSIX_SPAWN_OPEN, number, path, flags, 0) for number, path, flags in streams]
    try:
        os.chdir(folder)
        # Python ignores these two signals, and a child would go on ignoring them.
        child = os.posix_spawnp(
            arguments[0], arguments, os.environ, file_actions=opening, setsigdef=[_SIGPIPE, _SIGXFSZ]
        )
    except OSError as error:
        with open(errors, "w", encoding="utf-8") as file:
            file.write(f"{arguments[0]} could not be started: {error.strerror}")
        return _CANNOT_START
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def end_the_rest() -> None:
    """From the first process of a sandbox, a signal to -1 reaches every other one in it, and nothing outside."""
    try:
        while True:
            os.kill(-1, _SIGKILL)
            os.wait()
    except (ProcessLookupError, ChildProcessError):
        return


def main() -> None:
    if os.getpid() != 1:
        sys.exit("this must be the first process of a sandbox")
    ctypes.CDLL(None).prctl(_SET_DUMPABLE, 0)  # or a command could take our pipes, and reply in our place
    # A limit on data leaves room for the addresses that Java, Go and Node reserve and never use.
    kinds = resource.RLIMIT_DATA, resource.RLIMIT_FSIZE, resource.RLIMIT_NPROC, resource.RLIMIT_CORE
    for kind, wanted in zip(kinds, map(int, [*sys.argv[1:], "0"]), strict=True):
        _, allowed = resource.getrlimit(kind)
        limit = wanted if allowed == resource.RLIM_INFINITY else min(wanted, allowed)
        resource.setrlimit(kind, (limit, limit))
    print("ready", flush=True)
    for line in sys.stdin:
        status = run(*marshal.loads(bytes.fromhex(line)))
        end_the_rest()
        print(status, flush=True)


if __name__ == "__main__":
    main()
