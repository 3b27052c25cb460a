"""What a text or a photo costs as it grows, and how long others wait meanwhile."""

import io
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

from benchmarks import Row, Tables
from benchmarks._browser import MainThread, chromium
from benchmarks._bulk_texts import sentences
from benchmarks._kiosk_process import Kiosk, running
from benchmarks._measuring import wall_ms
from benchmarks._scenes import camera_sized
from ttp_assist.limits import LONGEST_TEXT

PICTURES_IN_VIEW_HAVE_COME = """() => document.querySelector(".deck:not([hidden], :has(.coming))")
    && [...document.querySelectorAll(".deck .tile img")].every(image => image.complete
        || !image.checkVisibility() || image.getBoundingClientRect().top > innerHeight)"""


def run(data: Path) -> Tables:
    lines = sentences(data, "story")[::-1]
    sign, menu = data / "photos/signs/sign-021.jpg", data / "photos/menus/menu-005.jpg"
    longest = "\n".join(lines[111:])[:LONGEST_TEXT]
    inputs: dict[str, str | bytes] = {
        "a sentence": lines[0],
        "10 sentences": "\n".join(lines[1:11]),
        "100 sentences": "\n".join(lines[11:111]),
        "100,000 characters": longest,
        "a sign": sign.read_bytes(),
        "that sign at 12 MP": camera_sized(sign),
        "a menu": menu.read_bytes(),
        "that menu at 12 MP": camera_sized(menu),
    }
    with TemporaryDirectory() as folder, running(Path(folder)) as kiosk:
        kiosk.read(files={"photo": (data / "photos/signs/sign-001.jpg").read_bytes()})
        with chromium() as browser:
            rows = [
                {"input": name, **_through_http(kiosk, each), **_in_browser(kiosk, browser, each)}
                for name, each in inputs.items()
            ]
        yield "Through the API, and through the reader until the pictures in view show", rows
        jobs = {"nothing": lines[0], "100,000 characters": longest, "a 10-page scan": _scan(menu)}
        small = lines[0], sign.read_bytes()
        rows = [{"during": name, **_waits(kiosk, job, *small)} for name, job in jobs.items()]
        yield "How long others wait", rows


def _scan(photo: Path) -> bytes:
    page = Image.open(photo)
    page.save(pdf := io.BytesIO(), "PDF", save_all=True, append_images=[page] * 9)
    return pdf.getvalue()


def _send(kiosk: Kiosk, sent: str | bytes) -> None:
    (kiosk.show(sent) if isinstance(sent, str) else kiosk.show_photo(sent)).raise_for_status()


def _through_http(kiosk: Kiosk, sent: str | bytes) -> Row:
    before = kiosk.cpu_seconds()
    _send(kiosk, sent)
    return {"API CPU ms": round((kiosk.cpu_seconds() - before) * 1000)}


def _in_browser(kiosk: Kiosk, browser: Any, sent: str | bytes) -> Row:
    with browser.new_context(base_url=str(kiosk.http.base_url)) as context:
        page = context.new_page()
        page.set_default_timeout(90_000)
        if isinstance(sent, str):
            page.goto("/type", wait_until="networkidle")
            page.locator("textarea").evaluate("(field, text) => { field.value = text }", sent)
            send = page.locator(".typing > .primary").click
        else:
            page.goto("/", wait_until="networkidle")
            file = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": sent}
            send = partial(page.get_by_label("Choose a photo").set_input_files, file)
        thread, before = MainThread(page), kiosk.cpu_seconds()
        shown = partial(page.wait_for_function, PICTURES_IN_VIEW_HAVE_COME, polling=50)
        wall = wall_ms(lambda: (send(), shown()))
        return {
            "reader: kiosk CPU ms": round((kiosk.cpu_seconds() - before) * 1000),
            "browser CPU ms": round(thread.cpu_ms()),
            "wall ms": wall,
        }


def _waits(kiosk: Kiosk, job: str | bytes, sentence: str, photo: bytes) -> Row:
    """The worst, for others who send one thing after another until the job is done."""
    waits = []
    with ThreadPoolExecutor(1) as pool:
        long_job = pool.submit(_send, kiosk, job)
        while not (waits and long_job.done()):
            time.sleep(0.2)
            waits.append([wall_ms(partial(_send, kiosk, each)) for each in (sentence, photo)])
        long_job.result()
    for_a_sentence, for_a_photo = map(max, zip(*waits, strict=True))
    return {"a sentence, wall ms": for_a_sentence, "a sign, wall ms": for_a_photo}
