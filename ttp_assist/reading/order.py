"""Reading order: columns from left to right, and each from top to bottom."""

from collections.abc import Callable, Sequence

from ttp_assist.reading.rows import Row


def reading_order(boxes: Sequence[Row]) -> list[Row]:
    ordered: list[Row] = []
    waiting = [list(boxes)]
    while waiting:
        part = waiting.pop()
        if len(part) < 2:
            ordered += part
        else:
            waiting += reversed(_divided(part))
    return ordered


def _divided(boxes: list[Row]) -> list[list[Row]]:
    for divide in (_columns, _bands):
        if len(parts := divide(boxes)) > 1:
            return parts
    first, *rest = sorted(boxes, key=lambda box: box.top)
    return [[first], rest]


def _columns(boxes: Sequence[Row]) -> list[list[Row]]:
    return _split(boxes, lambda box: (box.left, box.right))


def _bands(boxes: Sequence[Row]) -> list[list[Row]]:
    """Strips across the page. Strips that share their columns stay together."""
    bands: list[list[Row]] = []
    for strip in _split(boxes, lambda box: (box.top, box.bottom)):
        if bands and len(_columns(bands[-1])) > 1 and len(_columns(bands[-1] + strip)) > 1:
            bands[-1] += strip
        else:
            bands.append(strip)
    return bands


def _split(boxes: Sequence[Row], extent: Callable[[Row], tuple[float, float]]) -> list[list[Row]]:
    parts: list[list[Row]] = []
    reach = float("-inf")
    for box in sorted(boxes, key=extent):
        start, end = extent(box)
        # Boxes are larger than their print, and columns may just touch.
        margin = 0.2 * min(box.height, end - start) + 0.04 * (end - start)
        if start + margin > reach:
            parts.append([])
        parts[-1].append(box)
        reach = max(reach, end - margin)
    return parts
