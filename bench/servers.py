"""The servers under measurement, on 127.0.0.1."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path

HOST = "127.0.0.1"
CARDZO = ("manage.py", "serve")
BARE = ("-m", "granian", "bench.bare:application", "--interface=wsgi", "--http=1", "--blocking-threads=4")


@dataclass(frozen=True)
class Running:
    port: int
    pid: int

    def _of_each_process(self, name: str) -> list[str]:
        """Needs Linux."""
        tasks = Path(f"/proc/{self.pid}/task").glob("*/children")
        pids = [self.pid, *(pid for task in tasks for pid in task.read_text().split())]
        return [Path(f"/proc/{pid}/{name}").read_text() for pid in pids]

    def cpu_seconds(self) -> float:
        ticks = (stat.rpartition(")")[2].split()[11:13] for stat in self._of_each_process("stat"))
        return sum(int(user) + int(system) for user, system in ticks) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        """The sum of each process's highest resident memory."""
        lines = "".join(self._of_each_process("status")).splitlines()
        return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) * 1024 / 1e6


@contextmanager
def running(command: tuple[str, ...]) -> Iterator[Running]:
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    arguments = [sys.executable, *command, "--host", HOST, "--port", str(port)]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, start_new_session=True) as process:
        try:
            _wait_for(port)
            yield Running(port, process.pid)
        finally:
            os.killpg(process.pid, signal.SIGINT)


def _wait_for(port: int) -> None:
    """For an answer, since `serve` holds the port for a while before its worker does."""
    for _ in range(600):
        with suppress(OSError, HTTPException), closing(HTTPConnection(HOST, port, timeout=5)) as probe:
            probe.request("HEAD", "/")
            probe.getresponse()
            return
        time.sleep(0.1)
    raise TimeoutError("The server did not start.")
