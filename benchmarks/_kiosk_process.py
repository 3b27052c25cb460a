"""A real `ttp-kiosk` on one core, with a data folder of its own. Linux only."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from benchmarks._measuring import on_one_core

COMMAND = [sys.executable, "-c", "from kiosk.command import main; main()"]
PICTURES_FETCHED = 200


@dataclass
class Kiosk:
    pid: int
    started: float
    http: httpx.Client

    def cpu_seconds(self) -> float:
        return time.clock_gettime((~self.pid << 3) | 2)  # what clock_getcpuclockid would give

    def megabytes(self, name: str) -> int:
        """VmRSS is now, and VmHWM the peak."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(f"{name}:")[1].split()[0]) // 1024

    def show(self, text: str) -> httpx.Response:
        return self.http.post("/api/show", json={"text": text}).raise_for_status()

    def show_photo(self, photo: bytes) -> httpx.Response:
        return self.http.post("/api/show", files={"photo": photo})

    def read(self, **form: object) -> None:
        """As the reader does it: the page, and then its first pictures."""
        token = re.findall(r'csrf-token" content="(.*?)"', self.http.get("/type").text)[0]
        page = self.http.post("/show", headers={"X-CSRFToken": token}, **form).raise_for_status()
        for tile in set(re.findall(r"/tile/[^\"]+", page.text)[:PICTURES_FETCHED]):
            self.http.get(tile).raise_for_status()


@contextmanager
def running(home: Path) -> Iterator[Kiosk]:
    started, environment = time.perf_counter(), os.environ | {"TTP_ASSIST_HOME": str(home)}
    with subprocess.Popen(
        [*COMMAND, "--port", "0"],
        stdout=subprocess.PIPE,
        text=True,
        env=environment,
        preexec_fn=on_one_core,
    ) as process:
        try:
            address = process.stdout.readline().split()[1]
            with httpx.Client(base_url=address, trust_env=False, timeout=300) as http:
                yield Kiosk(process.pid, started, http)
        finally:
            process.terminate()
