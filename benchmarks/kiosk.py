"""The kiosk through HTTP and Chromium: starting, answering, under load and at rest."""

import os
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any
from urllib.parse import urljoin

from benchmarks import Row, Tables
from benchmarks._browser import MainThread, chromium
from benchmarks._bulk_texts import sentences
from benchmarks._kiosk_process import COMMAND, Kiosk, running
from benchmarks._measuring import on_one_core, wall_ms
from ttp_assist.assistant import Assistant
from ttp_assist.board import KINDS
from ttp_assist.editing.desk import Desk
from ttp_assist.editing.sheet import Sheet
from ttp_assist.editing.starters import STARTERS
from ttp_assist.store import screens

TRIES = 3
ASK_EVERY = 3
WATCH_SECONDS = 21
WEIGHT = """performance.getEntries()
    .filter(each => each.transferSize && !each.name.endsWith(".svg"))
    .reduce((sum, each) => sum + each.transferSize, 0)"""


def run(data: Path) -> Tables:
    texts = [text for kind in KINDS for text in sentences(data, kind)[:100]]
    photos = [file.read_bytes() for file in sorted(data.glob("photos/*/*.jpg"))[::4]]
    with TemporaryDirectory() as folder:
        home = _furnished(Path(folder))
        yield "Starting, best of three", _starting(home)
        with running(home) as kiosk:
            kiosk.show_photo(photos[0])
            yield "A sentence through HTTP", _sentences(kiosk, texts)
            yield "20 displays, and readers sending photos", _load(kiosk, texts, photos)
            yield "At rest", _at_rest(kiosk)
            yield "Reader pages, cache empty, best of three", _pages(kiosk)


def _furnished(home: Path) -> Path:
    desk = Desk(Assistant(home))
    screen = screens.add(desk.store, "Hall")
    for starter in STARTERS.values():
        saved = desk.create(desk.pictured(Sheet(starter.title, starter.form, None, starter.text)))
        screens.assign(desk.store, screen.id, saved.id)
    return home


def _whole_command(command: list[str]) -> tuple[float, float]:
    start, before = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run(command, check=True, capture_output=True, preexec_fn=on_one_core)
    return time.perf_counter() - start, sum(os.times()[2:4]) - before


def _starting(home: Path) -> list[Row]:
    times: dict[str, list[tuple[float, float]]] = {}
    for _ in range(TRIES):
        once = {
            "import spacy": _whole_command([sys.executable, "-c", "import spacy"]),
            "ttp-kiosk --help": _whole_command([*COMMAND, "--help"]),
        }
        with running(home) as kiosk:
            kiosk.http.get("/").raise_for_status()
            once["first page"] = time.perf_counter() - kiosk.started, kiosk.cpu_seconds()
            kiosk.show("No dogs")
            once["first answer"] = time.perf_counter() - kiosk.started, kiosk.cpu_seconds()
        for name, pair in once.items():
            times.setdefault(name, []).append(pair)
    best = {
        name: [round(min(each), 2) for each in zip(*pairs, strict=True)]
        for name, pairs in times.items()
    }
    return [{"step": name, "wall s": wall, "CPU s": cpu} for name, (wall, cpu) in best.items()]


def _spread(waits: list[float]) -> Row:
    return {
        "median wall ms": round(median(waits), 1),
        "95% wall ms": round(quantiles(waits, n=20)[-1], 1),
        "worst wall ms": round(max(waits)),
    }


def _sentences(kiosk: Kiosk, texts: list[str]) -> list[Row]:
    before = kiosk.cpu_seconds()
    waits = [wall_ms(partial(kiosk.show, text)) for text in texts]
    cpu = (kiosk.cpu_seconds() - before) * 1000 / len(texts)
    return [{"texts": len(texts), **_spread(waits), "mean CPU ms": round(cpu, 1)}]


def _display(kiosk: Kiosk, stop: Event, delay: float) -> Counter[int]:
    statuses: Counter[int] = Counter()
    version = ""
    while not stop.wait(ASK_EVERY if version else delay):
        answer = kiosk.http.get("/display/feed", params={"has": version})
        statuses[answer.status_code] += 1
        version = answer.json()["version"]
    return statuses


def _reader(kiosk: Kiosk, stop: Event, photos: list[bytes]) -> Counter[int]:
    statuses: Counter[int] = Counter()
    for photo in cycle(photos):
        answer = kiosk.show_photo(photo)
        statuses[answer.status_code] += 1
        if stop.wait(int(answer.headers.get("Retry-After", 0))):
            break
    return statuses


def _load(kiosk: Kiosk, texts: list[str], photos: list[bytes]) -> list[Row]:
    rows: list[Row] = []
    for readers in (5, 20):
        stop, waits, end = Event(), [], time.monotonic() + WATCH_SECONDS
        with ThreadPoolExecutor(20 + readers) as pool:
            displays = [pool.submit(_display, kiosk, stop, n * ASK_EVERY / 20) for n in range(20)]
            sending = [pool.submit(_reader, kiosk, stop, photos[n:]) for n in range(readers)]
            try:
                for text in cycle(texts[::7]):
                    waits.append(wall_ms(partial(kiosk.show, text)))
                    time.sleep(0.1)
                    if time.monotonic() > end:
                        break
            finally:
                stop.set()
        polls, sent = (sum((j.result() for j in jobs), Counter()) for jobs in (displays, sending))
        failed = polls.total() - polls[200] + sent.total() - sent[200] - sent[503]
        counts = {"photos read": sent[200], "told to wait": sent[503], "failed": failed}
        rows.append({"readers": readers, **counts, **_spread(waits)})
    return rows


def _at_rest(kiosk: Kiosk) -> list[Row]:
    rows: list[Row] = []
    for displays in (0, 1, 20):
        stop, before = Event(), kiosk.cpu_seconds()
        with ThreadPoolExecutor(20) as pool:
            for number in range(displays):
                pool.submit(_display, kiosk, stop, number * ASK_EVERY / displays)
            time.sleep(WATCH_SECONDS)
            stop.set()
        share = (kiosk.cpu_seconds() - before) / WATCH_SECONDS
        rows.append({"displays": displays, "% of a core": round(share * 100, 2)})
    return rows


def _pages(kiosk: Kiosk) -> list[Row]:
    rows: list[Row] = []
    with chromium() as browser:
        for path in ("/", "/boards/1"):
            address = str(kiosk.http.base_url.join(path))
            plain = [_visit(browser, address, 1) for _ in range(TRIES)]
            throttled = [_visit(browser, address, 6) for _ in range(TRIES)]
            rows.append(
                {
                    "page": path,
                    "KB": round(plain[0]["bytes"] / 1000),
                    "main thread CPU ms": round(min(visit["cpu"] for visit in plain)),
                    "usable, throttled, wall ms": round(min(each["usable"] for each in throttled)),
                }
            )
    return rows


def _visit(browser: Any, address: str, throttle: int) -> dict[str, float]:
    """A page is usable once its scripts have run, which is before DOMContentLoaded ends."""
    ready = "() => performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(urljoin(address, "/api/health"))  # starts the renderer, as an open tab has
        thread = MainThread(page, throttle)
        page.goto(address)
        usable, cpu = page.wait_for_function(ready).json_value(), thread.cpu_ms()
        page.evaluate("document.fonts.ready")
        return {"usable": usable, "cpu": cpu, "bytes": page.evaluate(WEIGHT)}
