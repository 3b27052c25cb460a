"""Boxes around lines, from the detector's map of heat."""

from dataclasses import dataclass
from math import ceil

import cv2
import numpy as np
from numpy.typing import NDArray

from ttp_assist.reading.lines import Corners, Pixels
from ttp_assist.reading.rapid.networks import Detector

# Larger inputs are read in overlapping bands, which bounds the detector's memory.
BAND_PIXELS = 380_000
BAND_OVERLAP = 32

GRID = 32  # the detector takes sides that are multiples of this

# Heat: the detector's confidence in a pixel, or its mean over a line's core.
CORE, LEAST_HEAT, SURELY_PRINT = 0.2, 0.4, 0.7
LEAST_FILL = 0.2  # of its box; an ornamental border fills less
MARGIN = 1.5  # how far print reaches beyond its core


@dataclass(frozen=True, slots=True, eq=False)
class Box:
    corners: Corners
    heat: float
    thickness: float  # in the detector's pixels
    hides: tuple[Box, ...] = ()  # what a closer look found here, in case this is no line


def detected(detector: Detector, pixels: Pixels, scale: float) -> list[Box]:
    full = np.array(pixels.shape[1::-1])
    size = np.maximum(1, np.round(full * scale / GRID)).astype(int) * GRID
    heat = _heat(detector, _resized(pixels, *size.tolist()))
    cores = (heat > CORE).astype(np.uint8)
    boxes = []
    for contour in cv2.findContours(cores, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        centre, (width, height), angle = cv2.minAreaRect(contour)
        if min(width, height) < 2 or (warmth := _mean_inside(heat, contour)) < LEAST_HEAT:
            continue
        if cv2.contourArea(contour) < LEAST_FILL * width * height:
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
    bands = 1
    if height * width > BAND_PIXELS:
        bands = ceil(height / max(GRID, BAND_PIXELS / width - 2 * BAND_OVERLAP))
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
