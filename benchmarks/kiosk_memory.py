"""The kiosk's memory after every text and photo, and then over a soak."""

import os
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import Tables
from benchmarks._bulk_texts import sentences
from benchmarks._kiosk_process import Kiosk, running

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


def _soak(kiosk: Kiosk, texts: list[str], photos: list[Path]) -> list[dict[str, object]]:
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


def _row(kiosk: Kiosk, after: str) -> dict[str, object]:
    return {"after": after, "now MB": kiosk.megabytes("VmRSS"), "peak MB": kiosk.megabytes("VmHWM")}
