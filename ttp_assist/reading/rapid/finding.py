"""Finds the lines of a photo: a glance first, and a closer look only where print is small."""

from dataclasses import dataclass, replace
from math import ceil

import cv2
import numpy as np
from numpy.typing import NDArray

from ttp_assist.reading.limits import MOST_LINES, check_line_count
from ttp_assist.reading.lines import Corners, Pixels, size_of
from ttp_assist.reading.rapid.networks import Detector

# The detector's input, as the longer side of a 4:3 picture with the same area.
# A scan is one band, since a seam cuts the letters of a large sign in two.
GLANCE, SCAN, LOOK, STARE = 384, 672, 896, 1500
# A photo that a glance, or a look, shrinks by more than this may hold print that it has lost.
GLANCE_LOSES, LOOK_LOSES = 0.45, 0.7
MOST_ENLARGED = 2.0
SURROUNDINGS = 48  # in the detector's pixels
SMALL_PRINT, TINY_PRINT = 14, 13  # a line's height in the detector's pixels
MANY_LINES, MANY_TINY_LINES = 12, 5
BLOT = 0.1  # of the photo's longer side
# Larger inputs are read in overlapping bands, which bounds the detector's memory.
BAND_PIXELS = 380_000
BAND_OVERLAP = 32

GRID = 32  # the detector takes sides that are multiples of this

# Heat: the detector's confidence in a pixel, or its mean over a line's core.
CORE, LEAST_HEAT, SURELY_PRINT = 0.2, 0.4, 0.7
MARGIN = 1.5  # how far print reaches beyond its core


@dataclass(frozen=True, slots=True, eq=False)
class Box:
    corners: Corners
    heat: float
    thickness: float  # in the detector's pixels


class LineFinder:
    def __init__(self) -> None:
        self._quick, self._careful = Detector.quick(), Detector.careful()

    def glance(self, pixels: Pixels) -> list[Box]:
        return _boxes(self._quick, pixels, _scale(pixels, GLANCE))

    def inside(self, pixels: Pixels, boxes: list[Box]) -> list[Box]:
        """The lines within small blots, which may be whole signs far away."""
        blots = [box for box in boxes[:2] if is_blot(box.corners, pixels)]
        found = (
            box for blot in blots for box in _around(self._careful, pixels, [blot], MOST_ENLARGED)
        )
        return [box for box in found if size_of(box.corners)[0] > 3 * size_of(box.corners)[1]]

    def find(self, pixels: Pixels) -> list[Box]:
        boxes = self.glance(pixels)
        if len(boxes) >= MANY_LINES:
            closer = _boxes(self._careful, pixels, _scale(pixels, LOOK))
            boxes = closer + [box for box in boxes if not _covered(box, closer)]
        elif boxes:
            boxes = self._with_small_print(pixels, boxes)
        else:
            boxes = self._search(pixels)
        if len(tiny := _thinner(boxes, TINY_PRINT)) >= MANY_TINY_LINES:
            stare = _around(self._careful, pixels, tiny, _scale(pixels, STARE))
            boxes = _merged(boxes, stare, TINY_PRINT)
        check_line_count(sum(box.heat >= SURELY_PRINT for box in boxes))
        return sorted(boxes, key=lambda box: -box.heat)[:MOST_LINES]

    def _with_small_print(self, pixels: Pixels, boxes: list[Box]) -> list[Box]:
        if _scale(pixels, GLANCE) < GLANCE_LOSES:
            return _merged(boxes, _boxes(self._quick, pixels, _scale(pixels, SCAN)), SMALL_PRINT)
        if small := _thinner(boxes, SMALL_PRINT):
            closer = _around(self._careful, pixels, small, _scale(pixels, LOOK))
            return _merged(boxes, closer, SMALL_PRINT)
        return boxes

    def _search(self, pixels: Pixels) -> list[Box]:
        """For a photo in which a glance found nothing."""
        look = _scale(pixels, LOOK)
        boxes = _boxes(self._quick, pixels, look)
        if boxes or look >= LOOK_LOSES:
            return boxes
        return _boxes(self._quick, pixels, _scale(pixels, STARE))


def is_blot(corners: Corners, pixels: Pixels) -> bool:
    return max(size_of(corners)) < BLOT * max(pixels.shape)


def _thinner(boxes: list[Box], thickness: float) -> list[Box]:
    return [box for box in boxes if box.thickness < thickness]


def _around(detector: Detector, pixels: Pixels, boxes: list[Box], scale: float) -> list[Box]:
    points = np.concatenate([box.corners for box in boxes])
    start = (points.min(axis=0) - SURROUNDINGS / scale).clip(0).astype(int)
    end = np.minimum(points.max(axis=0) + SURROUNDINGS / scale, pixels.shape[1::-1]).astype(int)
    found = _boxes(detector, pixels[start[1] : end[1], start[0] : end[0]], scale)
    return [replace(box, corners=box.corners + start.astype(np.float32)) for box in found]


def _merged(boxes: list[Box], closer: list[Box], thin: float) -> list[Box]:
    """Large print as it was first found, and the rest from the closer look."""
    large = [box for box in boxes if box.thickness >= thin and not _is_part(box, closer)]
    closer = [box for box in closer if not _covered(box, large, 0.5)]
    return large + closer + [box for box in _thinner(boxes, thin) if not _covered(box, closer)]


def _is_part(box: Box, closer: list[Box]) -> bool:
    """Whether the box is only a piece of a line, or several small lines run together."""
    length, thickness = sorted(size_of(box.corners), reverse=True)
    touching = [other for other in closer if _covered(other, [box], 0.05)]
    if any(
        max(size_of(other.corners)) > length + thickness and _covered(box, [other], 0.5)
        for other in touching
    ):
        return True
    thinner = [
        other
        for other in touching
        if min(size_of(other.corners)) < 0.65 * thickness and _covered(other, [box], 0.5)
    ]
    return len(thinner) > 1 and _covered(box, thinner, 0.5)


def _scale(pixels: Pixels, side: int) -> float:
    return min(MOST_ENLARGED, side / (pixels.shape[0] * pixels.shape[1] * 4 / 3) ** 0.5)


def _covered(box: Box, others: list[Box], share: float = 0.15) -> bool:
    shared = sum(cv2.intersectConvexConvex(box.corners, other.corners)[0] for other in others)
    return shared > share * cv2.contourArea(box.corners)


def _boxes(detector: Detector, pixels: Pixels, scale: float) -> list[Box]:
    full = np.array(pixels.shape[1::-1])
    size = np.maximum(1, np.round(full * scale / GRID)).astype(int) * GRID
    heat = _heat(detector, _resized(pixels, *size.tolist()))
    cores = (heat > CORE).astype(np.uint8)
    boxes = []
    for contour in cv2.findContours(cores, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        centre, (width, height), angle = cv2.minAreaRect(contour)
        if min(width, height) < 2 or (warmth := _mean_inside(heat, contour)) < LEAST_HEAT:
            continue
        width, height = width + 1, height + 1
        margin = MARGIN * width * height / (width + height)
        if max(width, height) < 1.6 * min(width, height):  # too square to have a direction
            left, top, width, height = cv2.boundingRect(contour)
            centre, angle = (left + (width - 1) / 2, top + (height - 1) / 2), 0
        points = cv2.boxPoints((centre, (width + margin, height + margin), angle)) + 0.5
        corners = (_from_top_left(points) * full / size).astype(np.float32)
        boxes.append(Box(corners, warmth, min(width, height) + margin))
    return boxes


def _resized(pixels: Pixels, width: int, height: int) -> Pixels:
    """Halves first, which OpenCV does several times faster than any other scale."""
    while pixels.shape[1] >= 2 * width and pixels.shape[0] >= 2 * height:
        even = pixels[: len(pixels) // 2 * 2, : pixels.shape[1] // 2 * 2]
        pixels = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    blend = cv2.INTER_AREA if pixels.shape[1] > width else cv2.INTER_LINEAR
    return cv2.resize(pixels, (width, height), interpolation=blend)


def _heat(detector: Detector, pixels: Pixels) -> NDArray:
    height, width = pixels.shape[:2]
    bands = ceil(height * width / BAND_PIXELS)
    step = ceil(height / bands / GRID) * GRID
    heat = np.empty((height, width), np.float32)
    for top in range(0, height, step):
        start = max(0, top - BAND_OVERLAP)
        band = detector.heat(pixels[start : top + step + BAND_OVERLAP])
        heat[top : top + step] = band[top - start :][:step]
    return heat


def _mean_inside(heat: NDArray, contour: NDArray) -> float:
    left, top, width, height = cv2.boundingRect(contour)
    mask = np.zeros((height, width), np.uint8)
    cv2.fillPoly(mask, [contour - (left, top)], (1,))
    return cv2.mean(heat[top : top + height, left : left + width], mask)[0]


def _from_top_left(points: NDArray) -> Corners:
    sides = np.roll(points, -1, axis=0) - points
    return np.roll(points, -(sides[:, 0] / np.hypot(*sides.T)).argmax(), axis=0)
