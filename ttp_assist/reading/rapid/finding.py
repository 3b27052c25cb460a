"""Finds the lines of a photo: a glance first, and a closer look only where print is small."""

from dataclasses import replace
from math import prod
from statistics import median

import numpy as np

from ttp_assist.reading.limits import MOST_LINES, check_line_count
from ttp_assist.reading.lines import Corners, Pixels, grown, size_of
from ttp_assist.reading.rapid.boxes import SURELY_PRINT, Box, detected
from ttp_assist.reading.rapid.merging import covered, hiding, merged, thinner_than
from ttp_assist.reading.rapid.networks import Detector

# The detector's input, as the longer side of a 4:3 picture with the same area.
# A scan is one band, since a seam cuts the letters of a large sign in two.
GLANCE, SCAN, LOOK, STARE = 384, 672, 896, 1500
# A photo that a glance, or a look, shrinks by more than this may hold print that it has lost.
GLANCE_LOSES, LOOK_LOSES = 0.45, 0.7
MOST_ENLARGED = 2.0
SURROUNDINGS = 48  # in the detector's pixels
# A line's height in the detector's pixels.
CLOSE_PRINT, LARGE_PRINT, SMALL_PRINT, TINY_PRINT = 48, 24, 14, 13
MANY_LINES, MANY_TINY_LINES = 12, 5
BLOT = 0.1  # of the photo's longer side
DISTANT = 0.06  # of its area


class LineFinder:
    def __init__(self) -> None:
        self._quick, self._careful = Detector.quick(), Detector.careful()

    def glance(self, pixels: Pixels) -> list[Box]:
        return detected(self._quick, pixels, _scale(pixels, GLANCE))

    def inside(self, pixels: Pixels, boxes: list[Box]) -> list[Box]:
        """The lines within small blots, which may be whole signs far away."""
        blots = [box for box in boxes[:2] if is_blot(box.corners, pixels)]
        found = (
            box
            for blot in blots
            for box in _around(self._careful, pixels, [blot.corners], MOST_ENLARGED)
        )
        return [box for box in found if size_of(box.corners)[0] > 3 * size_of(box.corners)[1]]

    def look(self, pixels: Pixels) -> list[Box]:
        return detected(self._careful, pixels, _scale(pixels, LOOK))

    def near(self, pixels: Pixels, outlines: list[Corners]) -> list[Box]:
        """A close look at a sign that is a small part of the photo. Nothing, if it is not."""
        height = median(size_of(corners)[1] for corners in outlines)
        extent = np.ptp(np.concatenate(outlines), axis=0).prod()
        scale = min(CLOSE_PRINT / height, _scale(pixels, STARE))
        if extent > DISTANT * prod(pixels.shape[:2]) or scale < _scale(pixels, LOOK):
            return []
        # The margin takes in any words of the sign that were not found.
        return _around(self._careful, pixels, [grown(each, 4, 2) for each in outlines], scale)

    def find(self, pixels: Pixels) -> list[Box]:
        boxes = self.glance(pixels)
        if len(boxes) >= MANY_LINES:
            closer = self.look(pixels)
            boxes = closer + [box for box in boxes if not covered(box, closer)]
        elif boxes:
            boxes = self._with_small_print(pixels, boxes)
        else:
            boxes = self._search(pixels)
        if len(tiny := thinner_than(boxes, TINY_PRINT)) >= MANY_TINY_LINES:
            stare = _around(
                self._careful, pixels, [box.corners for box in tiny], _scale(pixels, STARE)
            )
            boxes = merged(boxes, stare, TINY_PRINT)
        check_line_count(sum(box.heat >= SURELY_PRINT for box in boxes))
        return sorted(boxes, key=lambda box: -box.heat)[:MOST_LINES]

    def _with_small_print(self, pixels: Pixels, boxes: list[Box]) -> list[Box]:
        if is_large(pixels):
            scanned = detected(self._quick, pixels, _scale(pixels, SCAN))
            small = thinner_than(scanned, CLOSE_PRINT)
            return hiding(merged(boxes, scanned, LARGE_PRINT), small)
        if small := thinner_than(boxes, SMALL_PRINT):
            closer = _around(
                self._careful, pixels, [box.corners for box in small], _scale(pixels, LOOK)
            )
            return merged(boxes, closer, SMALL_PRINT)
        return boxes

    def _search(self, pixels: Pixels) -> list[Box]:
        """For a photo in which a glance found nothing."""
        look = _scale(pixels, LOOK)
        boxes = detected(self._quick, pixels, look)
        if boxes or look >= LOOK_LOSES:
            return boxes
        return detected(self._quick, pixels, _scale(pixels, STARE))


def is_large(pixels: Pixels) -> bool:
    return _scale(pixels, GLANCE) < GLANCE_LOSES


def is_blot(corners: Corners, pixels: Pixels) -> bool:
    return max(size_of(corners)) < BLOT * max(pixels.shape)


def _around(detector: Detector, pixels: Pixels, outlines: list[Corners], scale: float) -> list[Box]:
    points = np.concatenate(outlines)
    start = (points.min(axis=0) - SURROUNDINGS / scale).clip(0).astype(int)
    end = np.minimum(points.max(axis=0) + SURROUNDINGS / scale, pixels.shape[1::-1]).astype(int)
    found = detected(detector, pixels[start[1] : end[1], start[0] : end[0]], scale)
    return [replace(box, corners=box.corners + start.astype(np.float32)) for box in found]


def _scale(pixels: Pixels, side: int) -> float:
    return min(MOST_ENLARGED, side / (pixels.shape[0] * pixels.shape[1] * 4 / 3) ** 0.5)
