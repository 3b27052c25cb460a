"""Reconciles the boxes of two looks at a photo, one closer than the other."""

from dataclasses import replace
from functools import partial

import cv2

from ttp_assist.reading.lines import size_of
from ttp_assist.reading.rapid.boxes import Box


def merged(boxes: list[Box], closer: list[Box], thin: float) -> list[Box]:
    """Large print as it was first found, and the rest from the closer look."""
    large = [box for box in boxes if box.thickness >= thin and not _is_part(box, closer)]
    closer = [box for box in closer if not covered(box, large, 0.5)]
    return large + closer + [box for box in thinner_than(boxes, thin) if not covered(box, closer)]


def hiding(boxes: list[Box], closer: list[Box]) -> list[Box]:
    """A glance takes walls and doors for huge print, which must not cost a small sign on them."""
    hosts = {box: max(boxes, key=partial(_shared_area, box)) for box in closer if box not in boxes}
    return [replace(box, hides=tuple(one for one in hosts if hosts[one] is box)) for box in boxes]


def _is_part(box: Box, closer: list[Box]) -> bool:
    """Whether the box is only a piece of a line, or several small lines run together."""
    length, thickness = sorted(size_of(box.corners), reverse=True)
    touching = [other for other in closer if covered(other, [box], 0.05)]
    if any(
        max(size_of(other.corners)) > length + thickness and covered(box, [other], 0.5)
        for other in touching
    ):
        return True
    thinner = [
        other
        for other in touching
        if min(size_of(other.corners)) < 0.65 * thickness and covered(other, [box], 0.5)
    ]
    return len(thinner) > 1 and covered(box, thinner, 0.5)


def thinner_than(boxes: list[Box], thickness: float) -> list[Box]:
    return [box for box in boxes if box.thickness < thickness]


def covered(box: Box, others: list[Box], share: float = 0.15) -> bool:
    return sum(_shared_area(box, other) for other in others) > share * cv2.contourArea(box.corners)


def _shared_area(one: Box, other: Box) -> float:
    return cv2.intersectConvexConvex(one.corners, other.corners)[0]
