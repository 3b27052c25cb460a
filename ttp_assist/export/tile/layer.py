"""Part of a tile, and how to fit it into a space by its real outline."""

from dataclasses import dataclass
from functools import lru_cache
from math import cos, dist, pi, sin

from ttp_assist.export.raster import to_image
from ttp_assist.export.tile.shapes import Point

Area = tuple[float, float, float, float]  # left, top, width, height

_PROBE = 64  # pixels across, when finding an outline
_LARGEST_GROWTH = 1.6


def document(markup: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{markup}</svg>'


def outline(markup: str) -> tuple[list[Point], list[Point]]:
    """The left ends and the right ends of the rows of ink, from the top down."""
    alpha = to_image(document(markup), _PROBE).getchannel("A").tobytes()
    unit = 100 / _PROBE
    left: list[Point] = []
    right: list[Point] = []
    for y in range(_PROBE):
        row = alpha[y * _PROBE : (y + 1) * _PROBE]
        if row.strip(b"\0"):
            start, end = _PROBE - len(row.lstrip(b"\0")), len(row.rstrip(b"\0"))
            left += [(start * unit, y * unit), (start * unit, (y + 1) * unit)]
            right += [(end * unit, y * unit), (end * unit, (y + 1) * unit)]
    return (left, right) if left else ([(0, 0), (0, 100)], [(100, 0), (100, 100)])


@lru_cache(maxsize=48)
def _edge(markup: str) -> tuple[Point, ...]:
    left, right = outline(markup)
    return (*left, *right)


@dataclass(frozen=True, slots=True)
class Layer:
    """Labels are kept apart from art so that they can be drawn over a slash or a cross."""

    art: str = ""
    labels: str = ""

    def __add__(self, other: Layer) -> Layer:
        return Layer(self.art + other.art, self.labels + other.labels)

    @property
    def markup(self) -> str:
        return self.art + self.labels

    def bounds(self) -> Area:
        xs, ys = zip(*_edge(self.markup), strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    def moved(self, x: float, y: float, scale: float = 1) -> Layer:
        group = f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.4f})">'
        return Layer(*(part and f"{group}{part}</g>" for part in (self.art, self.labels)))

    def _middle(self) -> Point:
        left, top, width, height = self.bounds()
        return left + width / 2, top + height / 2

    def _pinned(self, point: Point, target: Point, scale: float) -> Layer:
        scale = min(scale, _LARGEST_GROWTH)
        return self.moved(target[0] - point[0] * scale, target[1] - point[1] * scale, scale)

    def in_area(self, area: Area) -> Layer:
        left, top, width, height = area
        _, _, across, down = self.bounds()
        target = left + width / 2, top + height / 2
        return self._pinned(self._middle(), target, min(width / across, height / down))

    def in_circle(self, centre: Point, radius: float) -> Layer:
        middle = self._middle()
        reach = max(dist(point, middle) for point in _edge(self.markup))
        return self._pinned(middle, centre, radius / reach)

    def in_triangle(self, centre: Point, inradius: float) -> Layer:
        """As large as fits in an upright equilateral triangle."""
        normals = [(cos(angle), sin(angle)) for angle in (pi / 2, 7 * pi / 6, 11 * pi / 6)]
        points = _edge(self.markup)
        reaches = [max(x * nx + y * ny for x, y in points) for nx, ny in normals]
        # The three tangents make a triangle, whose centre and inradius follow from them.
        tangents = list(zip(reaches, normals, strict=True))
        x = 2 / 3 * sum(reach * nx for reach, (nx, _) in tangents)
        y = 2 / 3 * sum(reach * ny for reach, (_, ny) in tangents)
        return self._pinned((x, y), centre, inradius / (sum(reaches) / 3))
