"""A real server on loopback, for the benchmarks that need one."""

import statistics
import subprocess
import sys
from pathlib import Path


class Server:
    def __init__(self, folder: str, port: int = 0) -> None:
        command = [sys.executable, "-m", "boggle", "serve", "--no-browser", "--data-dir", folder, "--port", str(port)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self._process.stdout
        self.url = self._process.stdout.readline().split()[2]
        self.port = int(self.url.strip("/").rpartition(":")[2])

    def peak_megabytes(self) -> int:
        """The most memory that it has held. Only Linux can say."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 // 10**6

    def kill(self) -> None:
        self._process.kill()
        self._process.communicate()


def latencies(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100)
    return f"{len(seconds):,} verdicts: median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms"
