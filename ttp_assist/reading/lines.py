"""What every engine gives: lines of words, each with its place on the photo."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Protocol

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray  # bytes: rows, columns, RGB
Corners = NDArray  # x and y, clockwise from the top left of the text as it is read


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    start: float  # as shares of the line's length
    end: float
    confidence: float = 1.0


@dataclass(frozen=True, eq=False)
class Line:
    """A line with no words is print that was seen and could not be read."""

    words: tuple[Word, ...]
    corners: Corners

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def length(self) -> float:
        return size_of(self.corners)[0]

    @cached_property
    def height(self) -> float:
        return size_of(self.corners)[1]

    @cached_property
    def angle(self) -> float:
        across, down = self.corners[1] - self.corners[0]
        return float(np.arctan2(down, across))

    def span(self, first: int, stop: int) -> tuple[float, float]:
        start = self.words[first].start if first else 0.0
        end = self.words[stop - 1].end if stop < len(self.words) else 1.0
        return start, max(end, start + 1e-3)

    def part(self, first: int, stop: int) -> Line:
        """A run of this line's words, as a line of its own."""
        start, end = self.span(first, stop)
        words = placed(self.words[first:stop], -start / (end - start), (1 - start) / (end - start))
        return Line(words, within(self.corners, start, 0, end, 1))


def spaced_words(text: str, start: float, end: float, confidence: float) -> list[Word]:
    """The words of `text`, spread evenly over that stretch of a line."""
    step = (end - start) / max(1, len(text))
    return [
        Word(piece[0], start + piece.start() * step, start + piece.end() * step, confidence)
        for piece in re.finditer(r"\S+", text)
    ]


class Engine(Protocol):
    def read(self, pixels: Pixels) -> list[Line]:
        """The lines of a photo, in any order."""

    def read_again(self, pixels: Pixels, line: Line) -> list[str]:
        """Other readings of one line, made differently from the first."""

    def rest(self) -> None:
        """Gives back the working memory that is kept between photos."""


def confidence_of(words: Sequence[Word]) -> float:
    letters = sum(len(word.text) for word in words)
    return sum(word.confidence * len(word.text) for word in words) / max(1, letters)


def placed(words: Iterable[Word], start: float, end: float) -> tuple[Word, ...]:
    """Words that were read from the stretch `start` to `end` of a line, placed on that line."""
    span = end - start
    return tuple(
        replace(word, start=start + word.start * span, end=start + word.end * span)
        for word in words
    )


def size_of(corners: Corners) -> tuple[float, float]:
    length, height = np.hypot(*(corners[[1, 3]] - corners[0]).T).tolist()
    return max(length, 1e-3), max(height, 1e-3)


def upright_box(left: float, top: float, right: float, bottom: float) -> Corners:
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float32)


def within(corners: Corners, left: float, top: float, right: float, bottom: float) -> Corners:
    """A box given in shares of another. Shares under 0 or over 1 reach outside it."""
    return corners[0] + upright_box(left, top, right, bottom) @ (corners[[1, 3]] - corners[0])


def shares_of(corners: Corners, points: NDArray) -> NDArray:
    """Where points lie along and across a box: the reverse of `within`."""
    return (points - corners[0]) @ np.linalg.pinv(corners[[1, 3]] - corners[0])


def grown(corners: Corners, along: float, across: float) -> Corners:
    """The box with margins, given in its own heights."""
    length, height = size_of(corners)
    ends = along * height / length
    return within(corners, -ends, -across, 1 + ends, 1 + across)


def cut_out(pixels: Pixels, corners: Corners, height: int, stretch: float = 1.0) -> Pixels:
    """The box, levelled and scaled to `height`."""
    box_length, box_height = size_of(corners)
    width = max(height // 3, round(height * stretch * box_length / box_height))
    # Warping blends only neighbouring pixels, so large print is warped large and then averaged.
    factor = max(1, round(box_height / height))
    factor = min(factor, max(2, ceil(factor / 2)))
    size = (width * factor, height * factor)
    source = (corners[[0, 1, 3]] - 0.5).astype(np.float32)
    matrix = cv2.getAffineTransform(source, upright_box(0, 0, *size)[[0, 1, 3]] - 0.5)
    blend = cv2.INTER_CUBIC if box_height < height else cv2.INTER_LINEAR
    strip = cv2.warpAffine(pixels, matrix, size, flags=blend, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(strip, (width, height), interpolation=cv2.INTER_AREA)


def turned(pixels: Pixels, quarters: int) -> Pixels:
    """By quarter turns anticlockwise."""
    turns = (cv2.ROTATE_90_COUNTERCLOCKWISE, cv2.ROTATE_180, cv2.ROTATE_90_CLOCKWISE)
    return cv2.rotate(pixels, turns[quarters - 1]) if quarters else pixels


def turned_back(corners: Corners, turned_pixels: Pixels, quarters: int) -> Corners:
    """Corners found on `turned(photo, quarters)`, as places on the photo."""
    height, width = turned_pixels.shape[:2]
    for _ in range(quarters):
        corners = np.column_stack([height - corners[:, 1], corners[:, 0]])
        height, width = width, height
    return corners
