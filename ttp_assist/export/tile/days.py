"""Parts of the day, and days of the week."""

from ttp_assist.board import PartOfDay
from ttp_assist.export.tile.layer import Layer
from ttp_assist.export.tile.shapes import (
    BLACK,
    BLUE,
    PALE_GREEN,
    PALE_GREY,
    WHITE,
    YELLOW,
    arrow,
    circle,
    lettering,
    line,
    on_dial,
    path,
    rect,
    tick,
)
from ttp_assist.export.tile.times import calendar
from ttp_assist.export.tile.value import Value
from ttp_assist.layout.notes import day_columns


def _sun(x: float, y: float, fill: str = YELLOW, rays: range = range(0, 360, 45)) -> str:
    beams = "".join(
        line(on_dial((x, y), 9.5, a), on_dial((x, y), 12.5, a), width=1.6) for a in rays
    )
    return beams + circle(x, y, 6.8, fill, width=1.6)


def sky(part: PartOfDay) -> Layer:
    """A scene 30 wide and 46 high."""
    colours = {
        "morning": "#fff3cf",
        "midday": "#cfeafb",
        "afternoon": "#cfeafb",
        "evening": "#f9c9a0",
        "night": "#23346b",
    }
    low_rays = range(-60, 61, 30)
    moon = "M18 8A11 11 0 1 0 26 25A9.5 9.5 0 0 1 18 8Z"
    scenes = {
        "morning": _sun(15, 36, rays=low_rays) + arrow((15, 19), (15, 5), BLACK, 2.4),
        "midday": _sun(15, 15),
        "afternoon": _sun(16, 23, "#f9c440") + arrow((5, 4), (13, 9), BLACK, 1.6),
        "evening": _sun(15, 36, "#ea5a47", range(0)) + arrow((15, 8), (15, 24), BLACK, 2.4),
        "night": path(moon, YELLOW, "none")
        + circle(25, 8, 1.1, WHITE, "none")
        + circle(6, 32, 1.1, WHITE, "none"),
    }
    ground = rect((0, 38, 30, 8), 0, "#186648" if part == "night" else "#8fbf4d", "none")
    return Layer(rect((0, 0, 30, 46), 0, colours[part], "none") + scenes[part] + ground)


def framed_sky(part: PartOfDay) -> Layer:
    return (sky(part) + Layer(rect((0, 0, 30, 46), 0, width=1.2))).moved(20, 4, 2)


def day_strip(value: Value, picture: Layer | None) -> Layer:
    ticked = value.figure.parts_of_day
    if value.denied and ticked:
        share = 100 / len(ticked)
        scenes = (framed_sky(p).in_area((i * share, 0, share, 100)) for i, p in enumerate(ticked))
        return sum(scenes, Layer())
    parts = day_columns(ticked)
    width = 96 / len(parts)
    sky_height = 46 * width / 30
    top, height = 50 - (sky_height + 32) / 2, sky_height + 32
    strip = Layer()
    for index, part in enumerate(parts):
        left, on = 2 + index * width, part in ticked
        scene = sky(part).moved(left, top, width / 30).art
        strip += Layer(
            rect((left, top, width, height), 0, PALE_GREEN if on else WHITE, "none")
            + (scene if on else f'<g opacity=".35">{scene}</g>')
            + rect((left, top, width, height), 0, width=1.8),
            tick(left + width / 2, top + sky_height + 16, min(22, width * 0.72)) if on else "",
        )
    return picture.in_area((20, 1, 60, 36)) + strip.in_area((2, 39, 96, 60)) if picture else strip


def weekdays(value: Value, picture: Layer | None) -> Layer:
    """Days are filled in, not ticked: beside "no parking", a tick would say "allowed"."""
    week = Layer(calendar())
    for day, name in enumerate(("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")):
        row, column = divmod(day, 4)
        left, top, on = 10.5 + column * 20, 31 + row * 30.5, day in value.figure.weekdays
        cell = rect((left, top, 18.6, 28), 2.5, BLUE if on else PALE_GREY, "none")
        cell += lettering(name, left + 9.3, top + 14, 12, 16.5, WHITE if on else "#6b6b6a")
        week += Layer(labels=cell) if on else Layer(cell)
    return picture.in_area((1, 20, 36, 60)) + week.in_area((38, 10, 61, 80)) if picture else week
