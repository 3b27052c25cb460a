"""The second engine, for the smallest devices: Tesseract, with OpenCV preparation."""

import csv
import os
import re
import shutil
from itertools import groupby, pairwise
from operator import itemgetter

import cv2
import numpy as np
import pytesseract
from numpy.typing import NDArray
from PIL import Image

from offline_counts import text_frequency
from ttp_assist.errors import TtpError
from ttp_assist.reading.lines import (
    Line,
    Pixels,
    Word,
    confidence_of,
    cut_out,
    grown,
    turned,
    turned_back,
    upright_box,
)

TIMEOUT = 60  # seconds for one run
PAGE, SPARSE, ONE_LINE = 3, 11, 7  # Tesseract's ways to divide a page
# Small print needs a large picture, and a sign's letters are read only once they are small.
PAGE_SIDE, SIGN_SIDE, TURNED_SIDE = 1600, 500, 640
SOME_LETTERS, MANY_LETTERS = 4, 50
SMALL_PRINT = 0.03  # of the photo's longer side
MOST_ENLARGED = 1.5
LEGIBLE, LEGIBLE_SCRAP = 0.6, 0.9
SUREST = 95  # Tesseract seldom gives more, out of 100
COLUMN_GAP = 1.5  # in heights of a line

Record = dict[str, str]  # a word, as a row of Tesseract's table

MISSING = (
    "Tesseract is not installed; install it with its English data, or choose the rapidocr reader."
)


class TesseractEngine:
    def __init__(self, timeout: float = TIMEOUT) -> None:
        if not shutil.which(pytesseract.pytesseract.tesseract_cmd):
            raise TtpError(MISSING)
        # With more threads than free cores, Tesseract spends its time waiting on itself.
        os.environ.setdefault("OMP_THREAD_LIMIT", "1")
        self._timeout = timeout

    def read(self, pixels: Pixels) -> list[Line]:
        grey = _prepared(pixels)
        best = self._read_turned(grey, 0, SIGN_SIDE, SPARSE)
        small = any(line.words and line.height < SMALL_PRINT * max(grey.shape) for line in best)
        if small or not SOME_LETTERS <= _sense(best) < MANY_LETTERS:
            best = max(best, self._read_turned(grey, 0, PAGE_SIDE, PAGE), key=_sense)
        for quarters in (1, 3, 2):
            if _sense(best) >= SOME_LETTERS:
                break
            other = self._read_turned(grey, quarters, TURNED_SIDE, PAGE)
            best = other if _sense(other) > _sense(best) + SOME_LETTERS else best
        return best

    def read_again(self, pixels: Pixels, line: Line) -> list[str]:
        strip = _prepared(cut_out(pixels, grown(line.corners, 0.3, 0.1), 64, stretch=1.3))
        return [" ".join(found.text for found in self._lines(strip, ONE_LINE))]

    def rest(self) -> None:
        """Each run is a process of its own, so nothing is kept."""

    def _read_turned(self, grey: Pixels, quarters: int, side: int, mode: int) -> list[Line]:
        grey = turned(grey, quarters)
        scale = min(MOST_ENLARGED, side / max(grey.shape))
        blend = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        lines = self._lines(cv2.resize(grey, None, fx=scale, fy=scale, interpolation=blend), mode)
        return [
            Line(line.words, turned_back(line.corners / scale, grey, quarters)) for line in lines
        ]

    def _lines(self, grey: Pixels, mode: int) -> list[Line]:
        image = Image.fromarray(grey)
        image.format = "BMP"  # the file that pytesseract hands over, and then deletes
        try:
            table = pytesseract.image_to_data(image, "eng", f"--psm {mode}", timeout=self._timeout)
        except pytesseract.TesseractNotFoundError:
            raise TtpError(MISSING) from None
        except pytesseract.TesseractError as error:
            failed = "Tesseract could not read this photo; choose the rapidocr reader."
            raise TtpError(MISSING if "traineddata" in error.message else failed) from None
        except RuntimeError:
            raise TtpError("Tesseract took too long; photograph a smaller part.") from None
        records = csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
        words = (record for record in records if (record["text"] or "").strip())
        rows = groupby(words, key=itemgetter("block_num", "par_num", "line_num"))
        return [_line(run) for _, row in rows for run in _split(list(row))]


def _prepared(pixels: Pixels) -> Pixels:
    """Grey, with shadows evened out and the contrast stretched."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    coarse = cv2.GaussianBlur(cv2.resize(grey, (48, 48), interpolation=cv2.INTER_AREA), (0, 0), 6)
    even = cv2.addWeighted(grey, 0.7, cv2.resize(coarse, grey.shape[::-1]), -0.5, 110)
    return cv2.normalize(even, even, 0, 255, cv2.NORM_MINMAX)


def _measures(records: list[Record]) -> NDArray:
    """The words' lefts, tops, widths and heights."""
    return np.array([itemgetter("left", "top", "width", "height")(r) for r in records], float).T


def _split(records: list[Record]) -> list[list[Record]]:
    """Tesseract runs its lines across columns, so they are parted at wide gaps."""
    lefts, _, widths, heights = _measures(records)
    gaps = lefts[1:] - (lefts + widths)[:-1]
    cuts = np.flatnonzero(gaps > COLUMN_GAP * np.median(heights)) + 1
    return [records[start:end] for start, end in pairwise([0, *cuts, len(records)])]


def _line(records: list[Record]) -> Line:
    lefts, tops, widths, heights = _measures(records)
    left, right = lefts.min(), (lefts + widths).max()
    middles, half = tops + heights / 2, np.percentile(heights, 75) / 2
    box = upright_box(left, middles.mean() - half, right, middles.mean() + half)
    if len(records) > 2:
        slope = np.polyfit(lefts + widths / 2, middles, 1, full=True)[0][0]
        box[:, 1] += slope * (box[:, 0] - (left + right) / 2)
    starts, ends = (np.array([lefts, lefts + widths]) - left) / max(1, right - left)
    words = tuple(
        Word(record["text"].strip(), start, end, min(1, float(record["conf"]) / SUREST))
        for record, start, end in zip(records, starts, ends, strict=True)
    )
    return Line(words if _is_legible(words) else (), grown(box, 0.2, 0.2))


def _is_legible(words: tuple[Word, ...]) -> bool:
    letters = sum(character.isalnum() for word in words for character in word.text)
    return letters > 0 and confidence_of(words) >= (LEGIBLE if letters > 3 else LEGIBLE_SCRAP)


def _sense(lines: list[Line]) -> float:
    """About how many letters of English words were read."""
    return sum(
        len(piece) * word.confidence
        for line in lines
        for word in line.words
        for piece in re.findall(r"[a-z]{3,}|\bno\b", word.text.lower())
        if text_frequency(piece) >= (3 if len(piece) > 3 else 4.5) or word.confidence > 0.95
    )
