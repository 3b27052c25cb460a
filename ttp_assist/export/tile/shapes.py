"""SVG shapes on a tile, which is 100 units square."""

from math import atan2, cos, radians, sin

from ttp_assist.layout.fonts import CAP_HEIGHT, EM, glyph, printable, text_width

BLACK = "#000"
WHITE = "#fff"
GREY = "#9b9b9a"
PALE_GREY = "#ececec"
RED = "#d0021b"
YELLOW = "#ffd21f"
ORANGE = "#e27022"
PALE_ORANGE = "#ffe3c2"
BLUE = "#0b57a4"
LIGHT_BLUE = "#92d3f5"
PALE_BLUE = "#e4f1fb"
GREEN = "#0e7a43"
PALE_GREEN = "#dff3e4"
PURPLE = "#5b2d90"  # kept for relations and limits, so that neither looks like a safety sign
PALE_PURPLE = "#ece3f7"
LINE = 2.4

Point = tuple[float, float]


def _paint(fill: str, stroke: str, width: float, dashes: str) -> str:
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    return (
        f'fill="{fill}" stroke="{stroke}" stroke-width="{width:.3g}" '
        f'stroke-linecap="round" stroke-linejoin="round"{dashed}'
    )


def path(
    d: str, fill: str = "none", stroke: str = BLACK, width: float = LINE, dashes: str = ""
) -> str:
    return f'<path d="{d}" {_paint(fill, stroke, width, dashes)}/>'


def circle(
    x: float,
    y: float,
    radius: float,
    fill: str = "none",
    stroke: str = BLACK,
    width: float = LINE,
    dashes: str = "",
) -> str:
    paint = _paint(fill, stroke, width, dashes)
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" {paint}/>'


def rect(
    box: tuple[float, float, float, float],
    radius: float = 0,
    fill: str = "none",
    stroke: str = BLACK,
    width: float = LINE,
    dashes: str = "",
) -> str:
    x, y, across, down = box
    return (
        f'<rect x="{x:.2f}" y="{y:.2f}" width="{across:.2f}" height="{down:.2f}" '
        f'rx="{radius:.2f}" {_paint(fill, stroke, width, dashes)}/>'
    )


def line(start: Point, end: Point, stroke: str = BLACK, width: float = LINE) -> str:
    return path(f"M{xy(start)}L{xy(end)}", stroke=stroke, width=width)


def xy(point: Point) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"


def on_dial(centre: Point, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from twelve o'clock."""
    return centre[0] + radius * sin(radians(degrees)), centre[1] - radius * cos(radians(degrees))


def arc(centre: Point, radius: float, start: float, sweep: float) -> str:
    """Path data, in two halves so that a whole turn can be drawn."""
    first, *rest = (xy(on_dial(centre, radius, start + sweep * part)) for part in (0, 0.5, 1))
    return f"M{first}" + "".join(f"A{radius:.2f} {radius:.2f} 0 0 1 {point}" for point in rest)


def sector(centre: Point, radius: float, start: float, sweep: float, fill: str) -> str:
    return path(f"{arc(centre, radius, start, sweep)}L{xy(centre)}Z", fill, "none")


def arrow_head(behind: Point, tip: Point, colour: str, size: float) -> str:
    angle = atan2(tip[1] - behind[1], tip[0] - behind[0])
    left, right = (
        (tip[0] - size * cos(angle + turn), tip[1] - size * sin(angle + turn))
        for turn in (0.56, -0.56)
    )
    return path(f"M{xy(tip)}L{xy(left)}L{xy(right)}Z", colour, colour, 1.2)


def arrow(start: Point, tip: Point, colour: str = PURPLE, width: float = 4) -> str:
    size = width * 2.5
    angle = atan2(tip[1] - start[1], tip[0] - start[0])
    neck = tip[0] - size * 0.8 * cos(angle), tip[1] - size * 0.8 * sin(angle)
    return line(start, neck, colour, width) + arrow_head(start, tip, colour, size)


def tick(x: float, y: float, size: float, colour: str = GREEN) -> str:
    points = ((-0.42, 0.04), (-0.12, 0.36), (0.42, -0.36))
    d = "M" + "L".join(xy((x + dx * size, y + dy * size)) for dx, dy in points)
    return path(d, stroke=colour, width=size * 0.24)


def lettering(
    text: str,
    x: float,
    y: float,
    size: float,
    widest: float = 96,
    colour: str = BLACK,
    halo: bool = False,
) -> str:
    """Bold outlines centred on a point, made smaller if they would be too wide."""
    text = printable(text)
    natural = text_width(text, 1, True)
    if not natural:
        return ""
    size = min(size, widest / natural)
    letters, pen = "", 0
    for character in text:
        advance, outline = glyph(character, True)
        place = f"translate({pen})"
        if character == "0":  # the typeface slashes its zero, and on a tile a slash means "no"
            wider, outline = glyph("O", True)
            place += f" scale({advance / wider:.3f} 1)"
        letters += f'<path transform="{place}" d="{outline}"/>' if outline else ""
        pen += advance
    if halo:
        letters = (
            f'<g stroke="{WHITE}" stroke-width="210" stroke-linejoin="round">{letters}</g>{letters}'
        )
    start = xy((x - natural * size / 2, y + CAP_HEIGHT * size / 2))
    scale = f"{size / EM:.5f} {-size / EM:.5f}"
    return f'<g fill="{colour}" transform="translate({start}) scale({scale})">{letters}</g>'
