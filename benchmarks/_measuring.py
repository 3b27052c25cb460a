"""CPU time and memory, measured the same way by every benchmark. Whole processes need Linux."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

TTP_ASSIST = [sys.executable, "-c", "from ttp_assist.cli import main; main()"]

# Linux hands a process's peak memory on to its children, so a small one starts the command.
_STARTER = """
import os, pathlib, subprocess, sys
_, status, usage = os.wait4(subprocess.Popen(sys.argv[2:]).pid, 0)
pathlib.Path(sys.argv[1]).write_text(f"{usage.ru_utime + usage.ru_stime} {usage.ru_maxrss}")
sys.exit(status != 0)
"""


def cpu_seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The median, in this process."""
    seconds = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        seconds.append(time.process_time() - start)
    return median(seconds)


def cpu_ms(work: Callable[[], object], repeats: int = 1) -> float:
    return round(1000 * cpu_seconds(work, repeats), 1)


def wall_ms(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return round(1000 * (time.perf_counter() - start), 1)


def on_one_core() -> None:
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


@dataclass(frozen=True)
class Process:
    output: str
    cpu_seconds: float
    peak_mb: int

    @property
    def cost(self) -> dict[str, object]:
        return {"CPU s": round(self.cpu_seconds, 2), "peak MB": self.peak_mb}


def whole_process(command: Sequence[str | Path], home: Path | None = None) -> Process:
    """Runs a command on one core, with `home` as its data folder, or else an empty one."""
    with TemporaryDirectory() as scratch:
        usage = Path(scratch, "usage")
        done = subprocess.run(
            [sys.executable, "-S", "-c", _STARTER, usage, *command],
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"TTP_ASSIST_HOME": str(home or Path(scratch, "home"))},
            preexec_fn=on_one_core,
        )
        if done.returncode:
            raise SystemExit(done.stderr)
        seconds, kilobytes = usage.read_text().split()
    return Process(done.stdout, float(seconds), int(kilobytes) // 1024)
