"""Part of a tile, and how to fit it into a space by its real outline."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import cos, pi, sin
from zlib import crc32

from ttp_assist.export.raster import data_uri, to_image
from ttp_assist.export.tile.shapes import Point

Area = tuple[float, float, float, float]  # left, top, width, height

_ROOT = re.compile(r"<svg\b[^>]*>")
_PLACEMENT = re.compile(r"""\s(?:x|y|width|height)\s*=\s*(?:"[^"]*"|'[^']*')""")
_NAME = re.compile(r"""(\sid=["']|url\((?:["']|&quot;)?#|href=["']#)""")
_PROBE = 64  # pixels across, when finding an outline
_LARGEST_GROWTH = 1.6


def document(markup: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{markup}</svg>'


def embed(svg: str) -> str:
    """An SVG document as markup that fills a tile, and cannot disturb its neighbours."""
    root = _ROOT.search(svg)
    if root is None or "<style" in svg:
        return f'<image width="100" height="100" href="{data_uri(svg.encode(), "image/svg+xml")}"/>'
    opening = _PLACEMENT.sub("", root[0]).replace("<svg", '<svg width="100" height="100"', 1)
    return _NAME.sub(rf"\g<1>p{crc32(svg.encode()):x}-", opening + svg[root.end() :])


@lru_cache(maxsize=128)
def _outline(markup: str) -> tuple[Point, ...]:
    """The ends of each row of ink."""
    alpha = to_image(document(markup), _PROBE).convert("RGBA").getchannel("A").tobytes()
    unit = 100 / _PROBE
    points: list[Point] = []
    for y in range(_PROBE):
        row = alpha[y * _PROBE : (y + 1) * _PROBE]
        if row.strip(b"\0"):
            ends = _PROBE - len(row.lstrip(b"\0")), len(row.rstrip(b"\0"))
            points += [(x * unit, (y + down) * unit) for x in ends for down in (0, 1)]
    return tuple(points) or ((0, 0), (100, 0), (0, 100), (100, 100))


@dataclass(frozen=True, slots=True)
class Layer:
    """Labels are kept apart from art so that they can be drawn over a slash or a cross."""

    art: str = ""
    labels: str = ""

    def __add__(self, other: "Layer") -> "Layer":
        return Layer(self.art + other.art, self.labels + other.labels)

    @property
    def markup(self) -> str:
        return self.art + self.labels

    def bounds(self) -> Area:
        xs, ys = zip(*_outline(self.markup), strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    def moved(self, x: float, y: float, scale: float = 1) -> "Layer":
        group = f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.4f})">'
        return Layer(*(part and f"{group}{part}</g>" for part in (self.art, self.labels)))

    def _middle(self) -> Point:
        left, top, width, height = self.bounds()
        return left + width / 2, top + height / 2

    def _pinned(self, point: Point, target: Point, scale: float) -> "Layer":
        scale = min(scale, _LARGEST_GROWTH)
        return self.moved(target[0] - point[0] * scale, target[1] - point[1] * scale, scale)

    def in_area(self, area: Area) -> "Layer":
        left, top, width, height = area
        _, _, across, down = self.bounds()
        target = left + width / 2, top + height / 2
        return self._pinned(self._middle(), target, min(width / across, height / down))

    def in_circle(self, centre: Point, radius: float) -> "Layer":
        x, y = self._middle()
        reach = max(abs(complex(px - x, py - y)) for px, py in _outline(self.markup))
        return self._pinned((x, y), centre, radius / reach)

    def in_triangle(self, centre: Point, inradius: float) -> "Layer":
        """As large as fits in an upright equilateral triangle."""
        normals = [(cos(angle), sin(angle)) for angle in (pi / 2, 7 * pi / 6, 11 * pi / 6)]
        points = _outline(self.markup)
        reaches = [max(x * nx + y * ny for x, y in points) for nx, ny in normals]
        # The three tangents make a triangle, whose centre and inradius follow from them.
        x, y = (
            2
            / 3
            * sum(reach * normal[axis] for reach, normal in zip(reaches, normals, strict=True))
            for axis in (0, 1)
        )
        return self._pinned((x, y), centre, inradius / (sum(reaches) / 3))
