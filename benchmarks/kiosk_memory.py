"""The kiosk's memory after every text and photo, over a soak, and with everything at once."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import Row, Tables
from benchmarks._bulk_texts import sentences
from benchmarks._kiosk_process import Kiosk, running
from benchmarks._scenes import camera_sized
from ttp_assist.assistant import Assistant
from ttp_assist.editing.desk import Desk
from ttp_assist.editing.sheet import Sheet
from ttp_assist.limits import LONGEST_TEXT

SOAK_MINUTES = float(os.environ.get("SOAK_MINUTES", 20))
READINGS = 4
TEXTS_IN_A_REQUEST = 25
KINDS = ("sign", "medicine", "menu", "steps", "steps-open", "story")


def run(data: Path) -> Tables:
    texts = [text for kind in KINDS for text in sentences(data, kind)]
    photos = sorted(data.glob("photos/*/*.jpg"))
    with TemporaryDirectory() as folder, running(Path(folder)) as kiosk:
        kiosk.show_photo(photos[0].read_bytes())
        rows = [_row(kiosk, "models loaded")]
        for start in range(0, len(texts), TEXTS_IN_A_REQUEST):
            kiosk.show("\n".join(texts[start : start + TEXTS_IN_A_REQUEST]))
        rows.append(_row(kiosk, f"{len(texts):,} texts"))
        for photo in photos:
            kiosk.read(files={"photo": photo.read_bytes()})
        rows.append(_row(kiosk, f"{len(photos)} photos"))
        yield "Memory", rows
        yield "Soak: a photo, then ten texts, through the reader", _soak(kiosk, texts, photos)
        _all_at_once(kiosk, Path(folder), texts, data)
        yield "Photos, exports and texts at once", [_row(kiosk, "all of them")]


def _soak(kiosk: Kiosk, texts: list[str], photos: list[Path]) -> list[Row]:
    rows, rounds, start = [], count(), time.monotonic()
    for reading in range(1, READINGS + 1):
        minutes = SOAK_MINUTES * reading / READINGS
        for done in rounds:
            kiosk.read(files={"photo": photos[done % len(photos)].read_bytes()})
            for number in range(done * 10, done * 10 + 10):
                kiosk.read(data={"text": texts[number * 101 % len(texts)]})
            if time.monotonic() - start > minutes * 60:
                break
        rows.append(_row(kiosk, f"{minutes:g} min, {done + 1} photos"))
    return rows


def _all_at_once(kiosk: Kiosk, home: Path, texts: list[str], data: Path) -> None:
    desk = Desk(Assistant(home))
    steps = "\n".join(sentences(data, "steps")[:30])
    board = desk.create(desk.pictured(Sheet("Thirty steps", "steps", None, steps))).id
    menus = [camera_sized(each) for each in sorted(data.glob("photos/menus/*.jpg"))]

    def send_photos() -> None:
        for photo in menus:
            kiosk.read(files={"photo": photo})

    def export() -> None:
        for format in ("pdf", "png", "html", "obz", "svg") * 3:
            address = f"/studio/boards/{board}/export"
            kiosk.http.get(address, params={"format": format}).raise_for_status()

    def send_the_longest_texts() -> None:
        for start in range(0, 8000, 2000):
            kiosk.read(data={"text": "\n".join(texts[start:])[:LONGEST_TEXT]})

    def send_sentences() -> None:
        for text in texts[::100]:
            kiosk.read(data={"text": text})

    users = [*[send_photos] * 4, export, export, send_the_longest_texts, *[send_sentences] * 2]
    with ThreadPoolExecutor(len(users)) as pool:
        for user in [pool.submit(each) for each in users]:
            user.result()


def _row(kiosk: Kiosk, after: str) -> Row:
    return {"after": after, "now MB": kiosk.megabytes("VmRSS"), "peak MB": kiosk.megabytes("VmHWM")}
