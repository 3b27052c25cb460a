"""The default engine: RapidOCR's PP-OCRv6 networks, run directly on onnxruntime."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import cv2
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
    turned_back,
)
from ttp_assist.reading.rapid.decoding import essence, familiarity
from ttp_assist.reading.rapid.finding import SURELY_PRINT, Box, LineFinder
from ttp_assist.reading.rapid.networks import STRIP_HEIGHT, Recogniser, usable_cores
from ttp_assist.reading.rapid.recognising import checked, is_cramped, read_strip
from ttp_assist.reading.rapid.stacks import stacked_cells

SOME_SENSE = 1.8  # a little less than NO
PROBED_LINES = 3
PROBED_WIDTH = 240
CLEAR_LEAD = 4.2
# Print taller than this many pixels reads as well when narrowed, and sooner.
SHARP_PRINT, SQUEEZE = 34, 0.85
WIDEN = 1.35
LEGIBLE = 0.45


class RapidEngine:
    def __init__(self) -> None:
        self._finder = LineFinder()
        self._quick, self._careful = Recogniser.quick(), Recogniser.careful()
        self._workers = ThreadPoolExecutor(usable_cores(), "reading")

    def read(self, pixels: Pixels) -> list[Line]:
        boxes = self._finder.find(pixels)
        quarters = self._quarter_turns(pixels, boxes)
        lines = self._read_turned(pixels, quarters, None if quarters else boxes)
        if _makes_sense(lines):
            return lines
        # A distant sign is found as one blot. So are large letters on their side, if at all.
        closer = self._read_turned(pixels, 0, self._finder.inside(pixels, boxes))
        if _makes_sense(closer):
            return closer
        turns = (1, 2, 3) if boxes else (1, 3)
        senses = {each: self._sense_at_a_glance(_turned(pixels, each)) for each in turns}
        best = max(senses, key=senses.__getitem__)
        if senses[best] > SOME_SENSE + 1:
            return self._read_turned(pixels, best)
        return lines + [line for line in closer if not line.words]

    def _read_turned(
        self, pixels: Pixels, quarters: int, boxes: list[Box] | None = None
    ) -> list[Line]:
        pixels = _turned(pixels, quarters)
        boxes = self._finder.find(pixels) if boxes is None else boxes
        found = self._workers.map(partial(self._read_box, pixels), boxes)
        lines = [line for some in found for line in some]
        return [Line(line.words, turned_back(line.corners, pixels, quarters)) for line in lines]

    def _sense_at_a_glance(self, pixels: Pixels) -> float:
        boxes = self._finder.glance(pixels)[:PROBED_LINES]
        return sum(self._probe(pixels, box.corners) for box in boxes)

    def _probe(self, pixels: Pixels, corners: Corners) -> float:
        strip = cut_out(pixels, corners, STRIP_HEIGHT)
        return _sense(read_strip(self._quick, strip[:, :PROBED_WIDTH]))

    def read_again(self, pixels: Pixels, line: Line) -> list[str]:
        # Stretching gives a decimal point a frame of its own.
        strip = cut_out(pixels, grown(line.corners, 0.15, 0.05), STRIP_HEIGHT, stretch=1.4)
        readings = self._workers.map(read_strip, (self._quick, self._careful), (strip, strip))
        return [" ".join(word.text for word in words) for words in readings]

    def rest(self) -> None:
        self._quick.shrink_arena()

    def _quarter_turns(self, pixels: Pixels, boxes: list[Box]) -> int:
        """How often to turn the photo anticlockwise, judged by reading its longest lines."""
        sizes = {box: size_of(box.corners) for box in boxes}
        tall = [box for box in boxes if sizes[box][1] > 1.3 * sizes[box][0]]
        wide = [box for box in boxes if sizes[box][0] > 1.3 * sizes[box][1]]
        sideways = sum(sizes[box][1] for box in tall) > sum(sizes[box][0] for box in wide)
        longest = sorted(tall if sideways else wide, key=lambda box: -max(sizes[box]) * box.heat)
        votes = dict.fromkeys((0, 1, 3) if sideways else (0, 2), 0.0)
        votes[0] = 0.5
        for box in longest[:PROBED_LINES]:
            for quarters in (1, 3) if sideways else (0, 2):
                votes[quarters] += self._probe(pixels, np.roll(box.corners, -quarters, axis=0))
                second, first = sorted(votes.values())[-2:]
                if first > second + CLEAR_LEAD:
                    return max(votes, key=votes.__getitem__)
        if sideways:  # lines on their side can run together into a blot that reads neither way
            for quarters in (1, 3):
                votes[quarters] += self._sense_at_a_glance(_turned(pixels, quarters))
        return max(votes, key=votes.__getitem__)

    def _read_box(self, pixels: Pixels, box: Box) -> list[Line]:
        digits: list[Line] = []
        for cell in stacked_cells(pixels, box.corners):
            words = read_strip(self._careful, cut_out(pixels, cell, STRIP_HEIGHT))
            if confidence_of(words) < 0.85 or not words[0].text.isdigit():
                digits.clear()
                break
            digits.append(Line(tuple(words), cell))
        return digits or list(filter(None, [self._read_line(pixels, box)]))

    def _read_line(self, pixels: Pixels, box: Box) -> Line | None:
        attempts: list[tuple[float, Corners, Pixels, list[Word]]] = []
        squeeze = SQUEEZE if min(size_of(box.corners)) > SHARP_PRINT else 1
        for corners in _ways_up(box.corners):
            strip = cut_out(pixels, corners, STRIP_HEIGHT, squeeze)
            words = read_strip(self._quick, strip)
            attempts.append((_sense(words) - 2 * len(attempts), corners, strip, words))
            if confidence_of(words) > 0.6 or len(words) > 3:
                break
        _, corners, strip, words = max(attempts, key=lambda attempt: attempt[0])
        if is_cramped(strip, words):
            strip = cut_out(pixels, corners, STRIP_HEIGHT, WIDEN)
            words = read_strip(self._quick, strip)
        words = checked(self._careful, strip, words)
        if _is_legible(words, box):
            return Line(tuple(words), corners)
        return Line((), box.corners) if box.heat >= SURELY_PRINT else None


def _turned(pixels: Pixels, quarters: int) -> Pixels:
    turns = (cv2.ROTATE_90_COUNTERCLOCKWISE, cv2.ROTATE_180, cv2.ROTATE_90_CLOCKWISE)
    return cv2.rotate(pixels, turns[quarters - 1]) if quarters else pixels


def _ways_up(corners: Corners) -> list[Corners]:
    length, height = size_of(corners)
    turns = (1, 3, 0) if height > 2 * length else (0, 2) if length > 2 * height else (0,)
    return [np.roll(corners, -quarters, axis=0) for quarters in turns]


def _makes_sense(lines: list[Line]) -> bool:
    return _sense([word for line in lines for word in line.words]) >= SOME_SENSE


def _is_word(text: str) -> bool:
    return bool(familiarity(text)) and any(map(str.isalpha, text))


def _sense(words: list[Word]) -> float:
    """About how many letters were surely read, counting English words most."""
    return sum(
        len(essence(word.text)) * word.confidence * (1 if _is_word(word.text) else 0.4)
        for word in words
    )


def _is_legible(words: list[Word], box: Box) -> bool:
    """Railings, windows and ornaments read as a letter or two, so short readings must be sure."""
    text = essence("".join(word.text for word in words))
    if len(text) > 3:
        return confidence_of(words) >= LEGIBLE and len(set(text)) > len(text) ** 0.4
    return (
        bool(text) and confidence_of(words) >= 0.85 and (box.heat >= SURELY_PRINT or text.isdigit())
    )
