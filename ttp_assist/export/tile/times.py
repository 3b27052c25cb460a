"""Figures that say when, how long and how often."""

from collections.abc import Container
from dataclasses import replace
from math import ceil

from ttp_assist.export.tile.layer import Layer
from ttp_assist.export.tile.shapes import (
    BLACK,
    BLUE,
    GREEN,
    GREY,
    LIGHT_BLUE,
    PALE_BLUE,
    PALE_GREEN,
    PALE_GREY,
    WHITE,
    arc,
    arrow_head,
    circle,
    lettering,
    line,
    on_dial,
    path,
    rect,
    sector,
    tick,
)
from ttp_assist.export.tile.value import Value, numeral

_MIDDLE = (50, 50)
_TIME = "#f4aa41"
_OPTIONAL_TIME = "#fbdcb0"
# How many of the unit make one turn of the timer.
_TURN = {"second": 60, "minute": 60, "hour": 12}
_DAYS = {"day": 1, "week": 7}
_DAYS_ON_A_PAGE = 28
# Their days on a page. Twice a week must not look like twice a day.
_LONG_PERIODS = {"week": 7, "month": _DAYS_ON_A_PAGE, "year": 0}


def _dial(radius: float, shading: str = "", rim: str = BLACK) -> str:
    marks = "".join(
        line(
            on_dial(_MIDDLE, radius * (0.76 if angle % 90 == 0 else 0.83), angle),
            on_dial(_MIDDLE, radius * 0.9, angle),
            width=radius / 18,
        )
        for angle in range(0, 360, 30)
    )
    face = circle(50, 50, radius, WHITE, "none")
    return face + shading + marks + circle(50, 50, radius, stroke=rim, width=radius / 10)


def _clock_face(hour: int, minute: int) -> Layer:
    hands = line(_MIDDLE, on_dial(_MIDDLE, 22, hour % 12 * 30 + minute / 2), width=6.4) + line(
        _MIDDLE, on_dial(_MIDDLE, 35, minute * 6), width=3.8
    )
    return Layer(_dial(45, rim=BLUE) + hands + circle(50, 50, 3, BLACK))


def clock(value: Value, picture: Layer | None) -> Layer:
    times = value.figure.times
    if not times:
        return Layer(labels=lettering(value.label, 50, 50, 40, halo=True))
    if len(times) == 1:
        return value.beside(_clock_face(*times[0]), picture) + numeral(value.label)
    first, last = _clock_face(*times[0]), _clock_face(*times[-1])
    onward = path("M27 19Q48 3 67 15", stroke=BLUE, width=3.4) + arrow_head(
        (62, 11), (75, 21), BLUE, 10
    )
    faces = first.in_area((1, 24, 48, 48)) + last.in_area((51, 24, 48, 48)) + Layer(onward)
    return value.beside(faces, picture) + numeral(value.label)


def calendar(top: str = "#ea5a47") -> str:
    rings = "".join(line((x, 4), (x, 11), width=4) for x in (28, 72))
    page = rect((6, 10, 88, 84), 7, WHITE, "none") + path(
        "M6 27V17Q6 10 13 10H87Q94 10 94 17V27Z", top
    )
    return page + rect((6, 10, 88, 84), 7, width=3) + rings


def _month(sure: Container[int], optional: Container[int] = ()) -> Layer:
    """A calendar page of four weeks, with some days shaded."""
    squares = ""
    for day in range(_DAYS_ON_A_PAGE):
        row, column = divmod(day, 7)
        fill = _TIME if day in sure else _OPTIONAL_TIME if day in optional else PALE_GREY
        edge = "none" if fill == PALE_GREY else BLACK
        squares += rect((12 + column * 11.1, 33 + row * 14.5, 9.2, 11.5), 1.5, fill, edge, 1.3)
    return Layer(calendar() + squares)


def _days(value: Value) -> tuple[int, int]:
    """The least and most, or none where one page cannot show them truly."""
    low, high = (number * _DAYS.get(value.figure.unit, 0) for number in (value.low, value.high))
    fits = 0 < low <= high <= _DAYS_ON_A_PAGE and low % 1 == high % 1 == 0
    return (int(low), int(high)) if fits else (0, 0)


def _timer(value: Value) -> Layer:
    """Hours are blue slices that can be counted, so that 4 hours does not look like 20 minutes."""
    hours = value.figure.unit == "hour"
    turn = max(value.high, 24 if hours and value.high > 12 else _TURN[value.figure.unit])
    fills = (PALE_BLUE, LIGHT_BLUE) if hours else (_OPTIONAL_TIME, _TIME)
    shading = "".join(
        sector(_MIDDLE, 37, 0, 360 * amount / turn, fill)
        for amount, fill in zip((value.high, value.low), fills, strict=True)
    )
    if hours and turn == 12:
        ends = (on_dial(_MIDDLE, 36, 360 * hour / turn) for hour in range(1, ceil(value.high)))
        shading += "".join(line(_MIDDLE, end, width=1.3) for end in ends)
    hand = line(_MIDDLE, on_dial(_MIDDLE, 36, 360 * value.high / turn), width=2.6)
    button = rect((45, 6, 10, 8), 0, GREY) + rect((39, 1.5, 22, 7), 3, GREY)
    start = line(_MIDDLE, (50, 14), width=1.4)
    return Layer(button + _dial(37, shading) + start + hand + circle(50, 50, 2.4, BLACK))


def duration(value: Value, picture: Layer | None) -> Layer:
    symbol = _timer(value) if value.figure.unit in _TURN else _month(*map(range, _days(value)))
    return value.beside(symbol, picture) + numeral(value.label)


def again() -> Layer:
    """Two arrows that chase each other round."""
    arrows = ""
    for start in (20, 200):
        arrows += path(arc(_MIDDLE, 43, start, 132), stroke=BLUE, width=5.5)
        behind, tip = on_dial(_MIDDLE, 44, start + 130), on_dial(_MIDDLE, 42, start + 154)
        arrows += arrow_head(behind, tip, BLUE, 15)
    return Layer(arrows)


def interval(value: Value, picture: Layer | None) -> Layer:
    """With no number, it is every day, week or hour."""
    label = value.label if value.numbers else f"every {value.label}"
    value = replace(value, numbers=value.numbers or (1,))
    low, high = _days(value)
    repeats = range(0, _DAYS_ON_A_PAGE, low) if 0 < low == high else ()
    span = _timer(value) if value.figure.unit in _TURN else _month(repeats)
    return value.beside(again() + span.in_circle(_MIDDLE, 37), picture) + numeral(label)


def _spread(value: Value) -> set[int]:
    """So many days of each week or month, or none where the number is not exact."""
    period = _LONG_PERIODS[value.figure.unit]
    exact = not value.figure.bound and value.low == value.high and value.high % 1 == 0
    if not (exact and 0 < value.high <= period):
        return set()
    days = {turn * period // int(value.high) for turn in range(int(value.high))}
    return {day for day in range(_DAYS_ON_A_PAGE) if day % period in days}


def frequency(value: Value, picture: Layer | None) -> Layer:
    """Ticks on one calendar page. A sun or a moon would imply a time of day."""
    number = value.number_and_unit()[0]
    times = f"{number}×" if number[-1:].isdigit() else number
    unit = value.figure.unit
    if unit in _LONG_PERIODS:
        days = again() + _month(_spread(value)).in_circle(_MIDDLE, 37)
        return value.beside(days, picture) + numeral(f"{times} a {unit}")
    period = lettering(f"each {unit}" if unit else "", 50, 19.5, 14, 80, WHITE)
    ticks = ""
    if not (value.figure.bound or value.denied) and value.high % 1 == 0 and 0 < value.high <= 6:
        step = min(22, 80 / value.high)
        for index in range(int(value.high)):
            x = 50 + (index - (value.high - 1) / 2) * step
            box = (x - step * 0.42, 78 - step * 0.42, step * 0.84, step * 0.84)
            sure = index < value.low
            ticks += rect(
                box, 2, PALE_GREEN if sure else WHITE, width=1.5, dashes="" if sure else "2 2.6"
            )
            ticks += tick(x, 78, step * 0.56, GREEN if sure else GREY)
    label = lettering(times, 50, 48 if ticks else 60, 38 if ticks else 48, 78, halo=True)
    page = Layer(calendar(BLUE) + ticks, period + label)
    return picture.in_area((1, 20, 40, 60)) + page.in_area((42, 10, 57, 80)) if picture else page
