"""The studio in Chromium against a real kiosk, at the usual size and at ten times it."""

import io
import os
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page
from pypdfium2 import PdfDocument

from benchmarks import Row, Tables
from benchmarks._browser import MainThread, chromium
from benchmarks._bulk_texts import sentences
from benchmarks._kiosk_process import Kiosk, running
from ttp_assist.assistant import Assistant
from ttp_assist.editing.desk import Desk
from ttp_assist.editing.sheet import Sheet
from ttp_assist.editing.starters import STARTERS
from ttp_assist.store import people, pictures

USUAL = {"steps": 30, "boards": 200, "people": 5, "photos": 100}
KEYS = ["F", "i", "n", "d", " t", "h", "e", " d", "o", "g"]
REPEATS = 3
# Resolves once the pictures that are in sight have been drawn.
DRAWN = """async () => {
    const inSight = image => {
        const {top, bottom} = image.getBoundingClientRect();
        return top < innerHeight && bottom > 0;
    };
    await Promise.allSettled([...document.images].filter(inSight).map(image => image.decode()));
    await new Promise(requestAnimationFrame);
}"""
# Playwright's own waiting polls, which would round every time up.
UNTIL_CHANGED = """([act, value, watched]) => new Promise(changed => {
    const [target, observer] = [document.querySelector(act), new MutationObserver(() => changed())];
    observer.observe(document.querySelector(watched), {childList: true});
    if (!value) return target.click();
    target.value += value;
    target.dispatchEvent(new Event("input"));
})"""


class Stopwatch:
    def __init__(self, kiosk: Kiosk, page: Page) -> None:
        self.kiosk, self.page = kiosk, page
        self.thread = MainThread(page)
        self.laps: dict[str, list[tuple[float, float, float]]] = defaultdict(list)

    @contextmanager
    def timing(self, action: str) -> Iterator[None]:
        kiosk, page, wall = self._kiosk_seconds(), self.thread.cpu_ms(), time.perf_counter()
        yield
        self.page.evaluate(DRAWN)
        wall = time.perf_counter() - wall
        kiosk = self._kiosk_seconds() - kiosk
        self.laps[action].append((1000 * kiosk, self.thread.cpu_ms() - page, 1000 * wall))

    def _kiosk_seconds(self) -> float:
        """With its finished child processes, as one of them makes each PDF."""
        status = Path(f"/proc/{self.kiosk.pid}/stat").read_text().rpartition(")")[2].split()
        children_user, children_system = map(int, status[13:15])
        children = (children_user + children_system) / os.sysconf("SC_CLK_TCK")
        return self.kiosk.cpu_seconds() + children

    def opening(self, action: str, address: str) -> None:
        self.page.goto("about:blank")  # The page's clock starts again with each document.
        with self.timing(action):
            self.page.goto(address)

    def rows(self) -> Iterator[Row]:
        for action, laps in self.laps.items():
            kiosk, page, wall = (round(median(times)) for times in zip(*laps, strict=True))
            yield {"action": action, "kiosk CPU ms": kiosk, "page CPU ms": page, "wall ms": wall}


def run(data: Path) -> Tables:
    lines = [line for line in sentences(data, "steps-open") if len(line) < 60]
    for scale in (1, 10):
        size = {name: scale * count for name, count in USUAL.items()}
        with TemporaryDirectory() as folder:
            board = _fill(Path(folder), lines, size)
            with running(Path(folder)) as kiosk, chromium() as browser:
                page = browser.new_page(base_url=str(kiosk.http.base_url))
                page.set_default_timeout(120_000)
                kiosk.show_photo(_photo(Random(0)))  # waits for the models
                watch = Stopwatch(kiosk, page)
                for repeat in range(REPEATS):
                    _edit(watch, board)
                    _browse(watch, _photo(Random(1 + repeat)))
                _print(watch, board)
                peak = kiosk.megabytes("VmHWM")
        title = ", ".join(f"{count} {name}" for name, count in size.items())
        yield f"{title}: peak {peak} MB", list(watch.rows())


def _fill(home: Path, lines: list[str], size: dict[str, int]) -> str:
    """The address of a long board. Half of the photos are everyone's, and each has its words."""
    desk, chance = Desk(Assistant(home)), Random(0)
    owners = [people.add(desk.store, f"Person {n}").id for n in range(size["people"])]
    starters = [desk.pictured(Sheet(s.title, s.form, None, s.text)) for s in STARTERS.values()]
    for sheet in islice(cycle(starters), size["boards"]):
        desk.create(sheet)
    for line in lines[-size["photos"] :]:
        words = " ".join(line.strip(".").replace(",", "").split()[-2:])
        owner = chance.choice([None, chance.choice(owners)])
        pictures.add(desk.store, _photo(chance), [words], owner)
    text = "\n".join(f"- {line}" for line in lines[: size["steps"] - 1])
    saved = desk.create(desk.pictured(Sheet("Routine", person=owners[0], text=text)))
    return f"/studio/boards/{saved.id}"


def _photo(chance: Random) -> bytes:
    """Unlike any other, and about the size on disk of a real one."""
    colours = Image.frombytes("RGB", (32, 24), chance.randbytes(32 * 24 * 3))
    colours.resize((720, 540)).save(jpeg := io.BytesIO(), "JPEG")
    return jpeg.getvalue()


def _edit(watch: Stopwatch, board: str) -> None:
    page = watch.page
    watch.opening("open the board", board)
    page.locator("#add-step").click()
    for key in KEYS:
        with watch.timing("key to preview"):
            page.evaluate(UNTIL_CHANGED, ["#text", key, "#steps"])
    page.get_by_text("Saved", exact=True).wait_for()
    with watch.timing("save"), page.expect_response("**/write"):
        page.locator("#text").evaluate("text => { text.value += ' now'; text.blur(); }")
    with watch.timing("open the picture chooser"):
        page.evaluate(UNTIL_CHANGED, [".step:last-child .tile", "", "#picker"])
    with watch.timing("search pictures"):
        page.evaluate(UNTIL_CHANGED, ["#find", "cat", "#offers"])
    page.locator("#offers .option").first.click()
    with watch.timing("correct a tile"):
        page.evaluate(UNTIL_CHANGED, ["dialog .primary", "", "#steps"])
    with watch.timing("remove a step"):
        page.evaluate(UNTIL_CHANGED, [".step:last-child [data-tool=remove]", "", "#steps"])


def _print(watch: Stopwatch, board: str) -> None:
    watch.opening("print preview", f"{board}/print")
    with watch.timing("PDF"):
        pdf = watch.page.request.get(f"{board}/export?format=pdf", timeout=0).body()
    watch.laps[f"PDF, {len(PdfDocument(pdf))} pages"] = watch.laps.pop("PDF")


def _browse(watch: Stopwatch, photo: bytes) -> None:
    page = watch.page
    for action, path in [
        ("list boards", ""),
        ("search boards", "?q=brush+teeth"),
        ("list people", "people"),
        ("list photos", "pictures"),
    ]:
        watch.opening(action, f"/studio/{path}")
    file = {"name": "my mug.jpg", "mimeType": "image/jpeg", "buffer": photo}
    with watch.timing("add a photo"), page.expect_response("**/studio/pictures"):
        page.locator("[multiple]").set_input_files(file)
