"""The default engine: RapidOCR's PP-OCRv6 networks, run directly on onnxruntime."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from ttp_assist.reading.lines import (
    Corners,
    Line,
    Pixels,
    Word,
    confidence_of,
    cut_out,
    grown,
    size_of,
    turned,
    turned_back,
)
from ttp_assist.reading.rapid.boxes import SURELY_PRINT, Box
from ttp_assist.reading.rapid.finding import LineFinder, is_blot, is_large
from ttp_assist.reading.rapid.networks import STRIP_HEIGHT, Recogniser, usable_cores
from ttp_assist.reading.rapid.recognising import checked, is_cramped, read_strip
from ttp_assist.reading.rapid.sense import LEGIBLE_SCRAP, is_legible, makes_sense, sense_of
from ttp_assist.reading.rapid.stacks import stacked_cells
from ttp_assist.reading.rapid.turning import Turner

# Print taller than this many pixels reads as well when narrowed, and sooner.
SHARP_PRINT, SQUEEZE = 34, 0.85
MANY_UNREAD = 3
WIDEN = 1.35
RIGHT_WAY_UP = 0.6  # confidence
TURNING_COST = 2  # in sense


class RapidEngine:
    def __init__(self) -> None:
        self._finder = LineFinder()
        self._quick, self._careful = Recogniser.quick(), Recogniser.careful()
        self._turner = Turner(self._finder, self._quick)
        self._workers = ThreadPoolExecutor(usable_cores(), "reading")

    def read(self, pixels: Pixels) -> list[Line]:
        boxes = self._finder.find(pixels)
        quarters = self._turner.by_lines(pixels, boxes)
        lines = self._read_turned(pixels, quarters) if quarters else self._read_boxes(pixels, boxes)
        if not makes_sense(lines):
            return self._try_harder(pixels, boxes, lines)
        return lines if quarters else self._improved(pixels, lines)

    def read_again(self, pixels: Pixels, line: Line) -> list[str]:
        # Stretching gives a decimal point a frame of its own.
        strip = cut_out(pixels, grown(line.corners, 0.15, 0.05), STRIP_HEIGHT, stretch=1.4)
        readings = self._workers.map(read_strip, (self._quick, self._careful), (strip, strip))
        return [" ".join(word.text for word in words) for words in readings]

    def rest(self) -> None:
        self._quick.shrink_arena()

    def _try_harder(self, pixels: Pixels, boxes: list[Box], scraps: list[Line]) -> list[Line]:
        """For a sign so distant that it is one blot, or on its side, or lost in a busy scene."""
        closer = self._read_boxes(pixels, self._finder.inside(pixels, boxes))
        if makes_sense(closer):
            return closer
        if quarters := self._turner.by_trial(pixels, (1, 2, 3) if boxes else (1, 3)):
            return self._read_turned(pixels, quarters)
        if is_large(pixels):
            found = self._read_boxes(pixels, self._finder.look(pixels))
            if makes_sense(found):
                return self._improved(pixels, found)
        # Alone and far away, a number is likelier to be a row of arches.
        arches = [line for line in scraps if line.text.isdigit() and is_blot(line.corners, pixels)]
        unread = [line for line in closer if not line.words]
        return [line for line in scraps if line not in arches] + unread

    def _improved(self, pixels: Pixels, lines: list[Line]) -> list[Line]:
        """A distant sign, or print that the quick detector ran together, is worth another look."""
        boxes = self._finder.near(pixels, [line.corners for line in lines if line.words])
        unread = sum(not line.words for line in lines)
        if not boxes and unread >= max(MANY_UNREAD, len(lines) / 4) and is_large(pixels):
            boxes = self._finder.look(pixels)
        closer = self._read_boxes(pixels, boxes)
        return max(closer, lines, key=lambda each: sense_of(w for line in each for w in line.words))

    def _read_turned(self, pixels: Pixels, quarters: int) -> list[Line]:
        pixels = turned(pixels, quarters)
        lines = self._read_boxes(pixels, self._finder.find(pixels))
        return [Line(line.words, turned_back(line.corners, pixels, quarters)) for line in lines]

    def _read_boxes(self, pixels: Pixels, boxes: list[Box]) -> list[Line]:
        found = self._workers.map(partial(self._read_box, pixels), boxes)
        return [line for lines in found for line in lines]

    def _read_box(self, pixels: Pixels, box: Box) -> list[Line]:
        if digits := self._read_stack(pixels, box):
            return digits
        corners, words = self._read_line(pixels, box)
        if is_legible(words, box):
            return [Line(tuple(words), corners)]
        inside = [line for hidden in box.hides for line in self._read_box(pixels, hidden)]
        if makes_sense(inside):
            return inside
        return [Line((), box.corners)] if box.heat >= SURELY_PRINT else []

    def _read_stack(self, pixels: Pixels, box: Box) -> list[Line]:
        """A line for each number, if the box is a column of them."""
        lines = []
        for cell in stacked_cells(pixels, box.corners):
            words = read_strip(self._careful, cut_out(pixels, cell, STRIP_HEIGHT))
            if confidence_of(words) < LEGIBLE_SCRAP or not words[0].text.isdigit():
                return []
            lines.append(Line(tuple(words), cell))
        return lines

    def _read_line(self, pixels: Pixels, box: Box) -> tuple[Corners, list[Word]]:
        """The box from the corner that its text starts at, and that text."""
        attempts: list[tuple[float, Corners, Pixels, list[Word]]] = []
        squeeze = SQUEEZE if min(size_of(box.corners)) > SHARP_PRINT else 1
        for corners in _ways_up(box):
            strip = cut_out(pixels, corners, STRIP_HEIGHT, squeeze)
            words = read_strip(self._quick, strip)
            attempts.append((sense_of(words) - TURNING_COST * len(attempts), corners, strip, words))
            if confidence_of(words) > RIGHT_WAY_UP or len(words) > 3:
                break
        _, corners, strip, words = max(attempts, key=lambda attempt: attempt[0])
        if is_cramped(strip, words):
            strip = cut_out(pixels, corners, STRIP_HEIGHT, WIDEN)
        return corners, checked(self._careful, strip, words)


def _ways_up(box: Box) -> list[Corners]:
    length, height = size_of(box.corners)
    turns = [0]
    if height > 2 * length:
        turns = [1, 3, 0]
    elif length > 2 * height and box.heat >= SURELY_PRINT:
        turns = [0, 2]
    return [np.roll(box.corners, -quarters, axis=0) for quarters in turns]
