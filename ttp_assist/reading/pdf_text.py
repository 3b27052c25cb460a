"""The text that a PDF page carries itself."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ttp_assist.errors import TooLarge
from ttp_assist.reading.lines import Line, Word, grown, upright_box

MOST_CHARACTERS = 20_000
COLUMN_GAP = 1.2  # in heights of a line
_BROKEN_WORD = str.maketrans("\x02\ufffe", "--")  # PDFium's marks for a hyphen that ends a line


def own_lines(page: Any, size: tuple[int, int]) -> list[Line]:
    """The page's lines, placed on a rendering of that `size`."""
    from pypdfium2 import PdfPosConv, raw

    text_page = page.get_textpage()
    count = text_page.count_chars()
    if count > MOST_CHARACTERS:
        raise TooLarge("A page of this PDF has too much text; paste just the part that you need.")
    codes = (raw.FPDFText_GetUnicode(text_page, index) for index in range(count))
    text = "".join(
        chr(code) if 0 < code < 0xD800 or 0xE000 <= code < 0x110000 else " " for code in codes
    )
    place = PdfPosConv(page, (0, 0, *size, 0)).to_bitmap

    def box_of(index: int) -> tuple[int, ...]:
        left, bottom, right, top = text_page.get_charbox(index, loose=True)
        return (*place(left, bottom), *place(right, top))

    lines: list[Line] = []
    for run in re.finditer(r"[^\r\n\x02\ufffe]+[\x02\ufffe]?", text):
        words = list(re.finditer(r"\S+", run[0].translate(_BROKEN_WORD)))
        ends = [[box_of(run.start() + i) for i in (w.start(), w.end() - 1)] for w in words]
        if words:
            lines += _split([word[0] for word in words], np.reshape(ends, (-1, 4, 2)))
    inside = upright_box(0, 0, *size)[[0, 2]]
    return [line for line in lines if (line.corners.clip(*inside).std(axis=0) > 0).all()]


def _split(texts: list[str], points: NDArray) -> Iterator[Line]:
    """`points` are two corners of each word's first letter, and two of its last."""
    across, down = points[-1, 2:].mean(axis=0) - points[0, :2].mean(axis=0)
    quarters = round(np.arctan2(down, across) / (np.pi / 2)) % 4
    along = points @ [(1, 0), (0, 1), (-1, 0), (0, -1)][quarters]
    height = np.ptp(points[0, :, 1 - quarters % 2])
    gaps = along[1:].min(axis=1) - along[:-1].max(axis=1)
    for run in np.split(np.arange(len(texts)), np.flatnonzero(abs(gaps) > COLUMN_GAP * height) + 1):
        shares = (along[run] - along[run].min()) / max(1, np.ptp(along[run]))
        words = (
            Word(texts[index], float(share.min()), float(share.max()))
            for index, share in zip(run, shares, strict=True)
        )
        box = upright_box(*points[run].min(axis=(0, 1)), *points[run].max(axis=(0, 1)))
        yield Line(tuple(words), grown(np.roll(box, -quarters, axis=0), 0.1, 0.05))
