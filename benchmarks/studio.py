"""How quickly the studio follows typing, prints, lists and backs up."""

import io
import shutil
import statistics
import threading
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from cheroot.wsgi import Server
from flask import Flask
from playwright.sync_api import sync_playwright

from benchmarks import Tables
from kiosk.app import create_app
from ttp_assist.editing.desk import Desk
from ttp_assist.editing.sheet import Sheet
from ttp_assist.editing.starters import STARTERS
from ttp_assist.store import backup

LINES = [
    line
    for starter in STARTERS.values()
    if starter.form in ("steps", "easy-read", "schedule")
    for line in starter.text.splitlines()
]
TYPED = "Give the red ball to the dog"
BOARDS = 2000
# From a key's input event to the frame after the last step shows the typed words.
TIME_EACH_KEY = """() => {
    const [text, steps] = ["text", "steps"].map(id => document.getElementById(id));
    window.delays = [];
    let pressed;
    text.addEventListener("input", event => { pressed = event.timeStamp; });
    new MutationObserver(() => {
        const [since, shown] = [pressed, steps.lastElementChild.querySelector("p").textContent];
        if (since && text.value.endsWith(shown)) {
            pressed = null;
            requestAnimationFrame(() => delays.push(performance.now() - since));
        }
    }).observe(steps, {childList: true});
}"""


def run(data: Path) -> Tables:
    with TemporaryDirectory() as folder:
        app = create_app(Path(folder), WTF_CSRF_ENABLED=False)
        desk, client = Desk(app.extensions["assistant"]), app.test_client()

        def board_of(steps: int) -> str:
            sheet = desk.pictured(Sheet("Routine", text=_text(steps)))
            return f"/studio/boards/{desk.create(sheet).id}"

        rows = []
        for steps in (30, 300):
            address, texts = (
                board_of(steps),
                cycle(f"{_text(steps)}\n{TYPED[:n]}" for n in range(28)),
            )

            def preview(address: str = address, texts: cycle = texts) -> None:
                fields = {"title": "", "text": next(texts), "revision": 1}
                assert client.post(f"{address}/preview", data=fields).status_code == 200

            rows.append(_row(f"preview, {steps} steps", preview, 25))
        pdf = f"{board_of(60)}/export?format=pdf"
        pages = len(pypdfium2.PdfDocument(client.get(pdf).data))
        rows.append(_row(f"PDF, {pages} pages", lambda: client.get(pdf), 3))
        keys = _key_delays(app, board_of(29))

        sheets = [
            desk.pictured(Sheet(each.title, each.form, None, each.text))
            for each in STARTERS.values()
        ]
        for sheet in islice(cycle(sheets), BOARDS):
            desk.create(sheet)
        for name, query in [("list", ""), ("search", "brush teeth"), ("search, no match", "zebra")]:
            search = f"/studio/?q={query}"
            rows.append(_row(f"{name}, {BOARDS} boards", lambda at=search: client.get(at), 9))
        rows.append(
            _row(
                f"backup, {BOARDS} boards", lambda: backup.write_backup(desk.store, io.BytesIO()), 3
            )
        )
    yield "Studio requests", rows
    yield "Keystroke to preview in Chromium, 30 steps", [keys]


def _text(steps: int) -> str:
    return "\n".join(islice(cycle(LINES), steps))


def _row(name: str, job: Callable[[], object], repeats: int) -> dict[str, object]:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return {"job": name, "median CPU ms": round(statistics.median(times) * 1000, 1)}


def _key_delays(app: Flask, address: str) -> dict[str, object]:
    server = Server(("127.0.0.1", 0), app)
    server.prepare()
    threading.Thread(target=server.serve, daemon=True).start()
    try:
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(f"http://127.0.0.1:{server.bind_addr[1]}{address}")
            page.get_by_role("button", name="Add a step").click()
            page.evaluate(TIME_EACH_KEY)
            tools = page.context.new_cdp_session(page)
            tools.send("Performance.enable", {"timeDomain": "threadTicks"})
            page.keyboard.type(TYPED, delay=400)
            used = {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}
            delays = page.evaluate("delays")
            return {
                "page CPU ms a key": round(used["TaskDuration"] * 1000 / len(TYPED), 1),
                "median wall ms": round(statistics.median(delays)),
                "slowest wall ms": round(max(delays)),
            }
    finally:
        server.stop()
