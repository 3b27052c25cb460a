"""Lines as they would lie on a level page, with tilt and perspective taken out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import cos, pi, sin

import numpy as np
from numpy.typing import NDArray

from ttp_assist.reading.lines import Line

SAME_DIRECTION = pi / 5


@dataclass(frozen=True, eq=False)
class Row:
    """Lines that are read as one, and the level box around them."""

    lines: tuple[Line, ...]
    left: float
    top: float
    right: float
    bottom: float

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @cached_property
    def height(self) -> float:
        """Of its print, however many lines it has."""
        return max(self.lines, key=lambda line: len(line.text)).height

    @cached_property
    def print_size(self) -> float:
        """Height alone depends on which letters a line has, so their width counts too."""
        line = max(self.lines, key=lambda line: len(line.text))
        return (line.height * line.length / (len(line.text) + 1)) ** 0.5

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    def overlap(self, other: Row) -> float:
        """The width that the two share; negative for the gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def gap(self, other: Row) -> float:
        """The height between the two; negative where they are side by side."""
        return max(self.top, other.top) - min(self.bottom, other.bottom)

    def distance(self, other: Row) -> float:
        return float(np.hypot(max(0, -self.overlap(other)), max(0, self.gap(other))))

    def is_level_with(self, other: Row) -> bool:
        return -self.gap(other) > 0.55 * min(self.height, other.height)

    def part(self, first: int, stop: int) -> Row:
        """Some of the words of a row that is one line."""
        (line,) = self.lines
        start, end = line.span(first, stop)
        left, right = self.left + start * self.width, self.left + end * self.width
        return Row((line.part(first, stop),), left, self.top, right, self.bottom)


def united(rows: Iterable[Row]) -> Row:
    lines, lefts, tops, rights, bottoms = zip(
        *((row.lines, row.left, row.top, row.right, row.bottom) for row in rows), strict=True
    )
    every = tuple(line for group in lines for line in group)
    return Row(every, min(lefts), min(tops), max(rights), max(bottoms))


def faces(lines: Sequence[Line]) -> Iterator[list[Row]]:
    """The lines that run in each direction, levelled. The direction with most print is first."""
    while lines:
        angles = np.array([line.angle for line in lines])
        letters = np.array([len(line.text) for line in lines])
        near = np.cos(angles[:, None] - angles) > cos(SAME_DIRECTION)
        chosen = near[(near @ letters).argmax()]
        yield _levelled([line for line, taken in zip(lines, chosen, strict=True) if taken])
        lines = [line for line, taken in zip(lines, chosen, strict=True) if not taken]


def _levelled(lines: list[Line]) -> list[Row]:
    lengths, heights = np.array([(line.length, line.height) for line in lines]).T
    angles = np.array([line.angle for line in lines])
    weights = np.minimum(lengths / heights, 12) ** 2  # a short line has no sure direction
    turn = float(np.angle(weights @ np.exp(1j * angles)))
    centres = np.array([line.corners.mean(axis=0) for line in lines])
    x, y = ((centres - centres.mean(axis=0)) @ [[cos(turn), -sin(turn)], [sin(turn), cos(turn)]]).T
    # Seen from one side, level lines fan out: their slope changes steadily down the page.
    slope, fan = _fitted(y, np.tan(angles - turn), weights) if len(lines) > 5 else (0, 0)
    y = y - x * (slope + fan * y)
    x = x - y * _lean(x - lengths / 2, y, heights)
    boxes = np.column_stack([x - lengths / 2, y - heights / 2, x + lengths / 2, y + heights / 2])
    return [Row((line,), *box) for line, box in zip(lines, boxes.tolist(), strict=True)]


def _fitted(x: NDArray, y: NDArray, weights: NDArray) -> tuple[float, float]:
    """The intercept and gradient of a straight line that pays little heed to outliers."""
    terms, trust = np.column_stack([np.ones_like(x), x]), np.sqrt(weights)
    for _ in range(4):
        fit = np.linalg.lstsq(terms * trust[:, None], y * trust)[0]
        trust = np.sqrt(weights / (1 + ((y - terms @ fit) / 0.015) ** 2))
    return fit[0], fit[1]


def _lean(lefts: NDArray, y: NDArray, heights: NDArray) -> float:
    """How far the margins drift sideways for each step down."""
    down = y - y[:, None]
    drift = (lefts - lefts[:, None]) / np.maximum(down, 1)
    aligned = (down > heights) & (down < 6 * heights) & (np.abs(drift) < 0.25)
    return float(np.median(drift[aligned])) if aligned.sum() >= 8 else 0.0
