"""Counts, drawn as copies of a picture."""

from math import ceil
from zlib import crc32

from ttp_assist.export.tile.layer import Area, Layer
from ttp_assist.export.tile.shapes import lettering, path, rect
from ttp_assist.export.tile.times import again
from ttp_assist.export.tile.value import PICTURE_AREA, Value, numeral

MOST_COPIES = 6


def _cells(count: int, aspect: float, area: Area) -> list[Area]:
    """The grid that shows this many pictures of this shape largest."""
    left, top, width, height = area

    def size(across: int) -> float:
        return min(width / across / aspect, height / ceil(count / across))

    across = max(range(1, count + 1), key=size)
    down = size(across)
    wide, rows = down * aspect, ceil(count / across)
    cells = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        x = left + (width - in_row * wide) / 2 + column * wide
        y = top + (height - rows * down) / 2 + row * down
        cells.append((x, y, wide, down))
    return cells


def _inset(area: Area, share: float) -> Area:
    left, top, width, height = area
    edge = min(width, height) * share
    return left + edge, top + edge, width - 2 * edge, height - 2 * edge


def _part(picture: Layer, share: float) -> Layer:
    """A half or quarters of the picture, with only a trace of the rest."""
    left, top, width, height = picture.bounds()
    x, y = left + width / 2, top + height / 2
    right, bottom = left + width, top + height
    kept, cut = {
        0.25: (f"M0 0H{x}V{y}H0Z", f"M{x} {top}V{y}H{left}"),
        0.5: (f"M0 0H{x}V100H0Z", f"M{x} {top}V{bottom}"),
        0.75: (f"M0 0H100V{y}H{x}V100H0Z", f"M{right} {y}H{x}V{bottom}"),
    }[share]
    name = f"part{crc32(kept.encode()):x}"
    return Layer(
        f'<g opacity=".12">{picture.art}</g><clipPath id="{name}"><path d="{kept}"/></clipPath>'
        f'<g clip-path="url(#{name})">{picture.art}</g>{path(cut, width=3)}'
    )


def can_be_copied(value: Value) -> bool:
    """Where a range has a fraction, the copies could not say which part is optional."""
    if value.figure.bound or not value.numbers or not 0 < value.low <= value.high <= MOST_COPIES:
        return False
    if value.low == value.high:
        return value.low * 4 % 1 == 0
    return value.low % 1 == value.high % 1 == 0


def copies(picture: Layer, value: Value, area: Area, fraction: Layer | None = None) -> Layer:
    """The copies that a range leaves optional are faint, in a dashed box."""
    _, _, width, height = picture.bounds()
    layer = Layer()
    for index, cell in enumerate(_cells(ceil(value.high), width / height, area)):
        share = value.high - index
        if share < 1:
            layer += (fraction or _part(picture, share)).in_area(_inset(cell, 0.05))
        elif index < value.low:
            layer += picture.in_area(_inset(cell, 0.05))
        else:
            faint = f'<g opacity=".4">{picture.in_area(_inset(cell, 0.13)).art}</g>'
            layer += Layer(faint + rect(_inset(cell, 0.03), 4, width=1.3, dashes="2.5 3.2"))
    return layer


def labelled(picture: Layer | None, value: Value) -> Layer:
    """The numeral leads, so that the one picture is not taken for the amount."""
    if picture is None:
        return Layer(labels=lettering(value.label, 50, 50, 64, 92, halo=True))
    number = lettering(value.label, 50, 77, 48, 94, halo=True)
    return picture.in_area((14, 3, 72, 52)) + Layer(labels=number)


def count(value: Value, picture: Layer | None) -> Layer:
    if value.figure.unit == "times" and picture is None:
        return again() + Layer(labels=lettering(value.label, 50, 50, 44, 62, halo=True))
    if picture and can_be_copied(value):
        return copies(picture, value, PICTURE_AREA) + numeral(value.label)
    return labelled(picture, value)
