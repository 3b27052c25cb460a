"""Figures that say how many and how much."""

from math import ceil
from zlib import crc32

from ttp_assist.export.tile.layer import Area, Layer
from ttp_assist.export.tile.shapes import (
    BLACK,
    GREY,
    LIGHT_BLUE,
    PALE_GREY,
    RED,
    WHITE,
    YELLOW,
    arc,
    circle,
    lettering,
    line,
    on_dial,
    path,
    rect,
)
from ttp_assist.export.tile.value import PICTURE_AREA, Value, numeral

MOST_COPIES = 6
_SPOONS = {"teaspoon": 0.8, "tablespoon": 1.0}
_SYRINGES = (1, 2.5, 5, 10, 20)  # millilitres
_LIQUID = "#f4aa41"


def _cells(count: int, aspect: float) -> list[Area]:
    """The grid that shows this many pictures of this shape largest."""
    left, top, width, height = PICTURE_AREA

    def size(across: int) -> float:
        return min(width / across / aspect, height / ceil(count / across))

    across = max(range(1, count + 1), key=size)
    down = min(size(across), 56)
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


def _can_be_copied(value: Value) -> bool:
    """Where a range has a fraction, the copies could not say which part is optional."""
    if value.figure.bound or not value.numbers or not 0 < value.low <= value.high <= MOST_COPIES:
        return False
    if value.low == value.high:
        return value.low * 4 % 1 == 0
    return value.low % 1 == value.high % 1 == 0


def _copies(picture: Layer, value: Value, cut: bool = True) -> Layer:
    """The copies that a range leaves optional are faint, in a dashed box."""
    _, _, width, height = picture.bounds()
    layer = Layer()
    for index, cell in enumerate(_cells(ceil(value.high), width / height)):
        share = value.high - index
        if share < 1 and cut:
            layer += _part(picture, share).in_area(_inset(cell, 0.05))
        elif index < value.low:
            layer += picture.in_area(_inset(cell, 0.05))
        else:
            faint = f'<g opacity=".4">{picture.in_area(_inset(cell, 0.13)).art}</g>'
            layer += Layer(faint + rect(_inset(cell, 0.03), 4, width=1.3, dashes="2.5 3.2"))
    return layer


def _labelled(picture: Layer | None, value: Value) -> Layer:
    """The numeral leads, so that the one picture is not taken for the amount."""
    if picture is None:
        return Layer(labels=lettering(value.label, 50, 50, 64, 92, halo=True))
    number = lettering(value.label, 50, 77, 48, 94, halo=True)
    return picture.in_area((14, 3, 72, 52)) + Layer(labels=number)


def count(value: Value, picture: Layer | None) -> Layer:
    if picture and _can_be_copied(value):
        return _copies(picture, value) + numeral(value.label)
    return _labelled(picture, value)


def _spoon(fullness: float, scale: float) -> Layer:
    bowl = "M4 42H50C49 58 38 63 27 63S5 58 4 42Z"
    handle = path("M47 46C58 44 62 34 96 33V39C66 40 62 50 45 53Z", PALE_GREY)
    level = 63 - 21 * fullness**0.75
    name = f"level{level:.0f}"
    contents = (
        f'<clipPath id="{name}"><path d="M0 {level:.0f}H100V100H0Z"/></clipPath>'
        f'<g clip-path="url(#{name})">{path(bowl, _LIQUID, "none")}</g>'
    )
    spoon = Layer(handle + path(bowl, WHITE, "none") + contents + path(bowl))
    return spoon.moved(50 - 50 * scale, 50 - 50 * scale, scale)


def _spoons(value: Value, scale: float) -> Layer:
    if not _can_be_copied(value):
        return _labelled(_spoon(1, scale), value)
    whole, rest = divmod(value.high, 1)
    if not rest:
        return _copies(_spoon(1, scale), value).in_area(
            _inset(PICTURE_AREA, (1 - scale) / 2)
        ) + numeral(value.label)
    _, _, width, height = _spoon(1, scale).bounds()
    cells = _cells(ceil(value.high), width / height)
    spoons = (
        _spoon(1 if i < whole else rest, scale).in_area(_inset(c, 0.05))
        for i, c in enumerate(cells)
    )
    return sum(spoons, Layer()) + numeral(value.label)


def _syringe(value: Value) -> Layer:
    """An oral syringe, with no needle and no numbers but the dose."""
    capacity = next(size for size in _SYRINGES if size >= value.high)
    low, high = (14 + 52 * amount / capacity for amount in (value.low, value.high))
    marks = "".join(line((14 + 10.4 * i, 39), (14 + 10.4 * i, 46), width=1.5) for i in range(1, 6))
    return Layer(
        rect((3, 46, 12, 8), 2, WHITE)
        + rect((14, 38, 58, 24), 3, WHITE, "none")
        + rect((14, 38, high - 14, 24), 0, "#fbdcb0", "none")
        + rect((14, 38, low - 14, 24), 0, _LIQUID, "none")
        + rect((high, 46.5, 92 - high, 7), 0, PALE_GREY, width=1.6)
        + rect((high, 38, 4, 24), 0, BLACK, "none")
        + marks
        + rect((14, 38, 60, 24), 3)
        + rect((72, 31, 5, 38), 2, PALE_GREY)
        + rect((92, 37, 5, 26), 2, PALE_GREY)
        + path(f"M{high:.1f} 34l-5 -9h10Z", BLACK)
    )


def _jug() -> Layer:
    body = "M20 12H70V84Q70 90 64 90H32Q26 90 26 84V24Z"
    marks = "".join(line((27, y), (38, y), width=2) for y in (34, 48, 62, 76))
    handle = path("M70 26H80Q88 26 88 36V54Q88 64 70 66", width=4)
    water = path("M26 41H70V84Q70 90 64 90H32Q26 90 26 84Z", LIGHT_BLUE, "none")
    return Layer(path(body, WHITE, "none") + water + marks + handle + path(body, width=3))


def _scales() -> Layer:
    return Layer(
        path("M14 16H86Q80 36 62 36H38Q20 36 14 16Z", PALE_GREY, width=3)
        + rect((43, 36, 14, 8), 0, GREY, width=3)
        + path("M28 44H72L80 90H20Z", LIGHT_BLUE, width=3)
        + circle(50, 67, 15, WHITE, width=3)
        + line((50, 67), (57, 58), RED, 3)
    )


def _speedometer() -> Layer:
    centre = (50, 66)
    marks = "".join(
        line(on_dial(centre, 33, angle), on_dial(centre, 40, angle), width=3)
        for angle in range(-80, 81, 32)
    )
    dial = path(arc(centre, 45, -100, 200) + "Z", WHITE, width=3.4)
    return Layer(
        dial + marks + line(centre, on_dial(centre, 31, -32), RED, 4.5) + circle(*centre, 4, BLACK)
    )


def _ruler() -> Layer:
    marks = "".join(line((x, 38), (x, 52 if x % 20 == 10 else 46)) for x in range(10, 91, 10))
    return Layer(rect((3, 38, 94, 26), 3, YELLOW) + marks)


_INSTRUMENTS = {
    **dict.fromkeys(("ml", "l", "litre", "liter", "cl", "pint", "fl oz"), _jug),
    **dict.fromkeys(("g", "gram", "kg", "oz", "ounce", "lb", "pound"), _scales),
    **dict.fromkeys(("mph", "km/h", "kph"), _speedometer),
    **dict.fromkeys(("mm", "cm", "m", "metre", "meter", "ft", "foot", "inch", "in"), _ruler),
}


def _two_lines(value: Value, picture: Layer | None) -> Layer:
    """The unit under the number and written out, so that mg and micrograms never look alike."""
    number, unit = value.number_and_unit()
    if not unit:
        return _labelled(picture, value)
    if picture is None:
        return Layer(
            labels=lettering(number, 50, 38, 52, 92, halo=True)
            + lettering(unit, 50, 74, 28, 94, halo=True)
        )
    labels = lettering(number, 50, 64, 30, halo=True) + lettering(unit, 50, 87, 19, halo=True)
    return picture.in_area((14, 2, 72, 47)) + Layer(labels=labels)


def measure(value: Value, picture: Layer | None) -> Layer:
    unit = value.figure.unit.lower()
    if unit in _SPOONS:
        return _with_picture(_spoons(value, _SPOONS[unit]), picture, value)
    if unit == "ml" and not value.figure.bound and 0 < value.high <= _SYRINGES[-1]:
        return _with_picture(
            _syringe(value).in_area(PICTURE_AREA) + numeral(value.label), picture, value
        )
    if picture is None and unit in _INSTRUMENTS:
        return _INSTRUMENTS[unit]().in_area(_inset(PICTURE_AREA, 0.04)) + numeral(value.label)
    if picture and unit in _INSTRUMENTS:
        return picture.in_area(PICTURE_AREA) + numeral(value.label)
    return _two_lines(value, picture)


def _with_picture(measured: Layer, picture: Layer | None, value: Value) -> Layer:
    """What is measured goes over the spoons or the syringe."""
    if picture is None:
        return measured
    tool = Layer(measured.art).in_area((4, 41, 92, 32))
    return picture.in_area((20, 1, 60, 39)) + tool + numeral(value.label)


def price(value: Value, picture: Layer | None) -> Layer:
    tag = path("M3 50L21 27H92Q97 27 97 32V68Q97 73 92 73H21Z", "#fff3cf") + circle(
        16, 50, 3.2, WHITE, width=2
    )
    layer = Layer(tag, lettering(value.label, 59, 50, 32, 68))
    return picture.in_area((10, 2, 80, 58)) + layer.in_area((8, 62, 84, 36)) if picture else layer


def temperature(value: Value, picture: Layer | None) -> Layer:
    """A gas mark is a flame. The thermometer is blue for fridge cold, and fills with the heat."""
    unit = value.figure.unit
    if unit == "gas mark":
        flame = "M50 4C54 24 74 32 74 50A24 22 0 0 1 26 50C26 40 32 34 36 28C38 34 40 36 43 37C42 24 44 14 50 4Z"
        gauge = path(flame, LIGHT_BLUE) + path(
            "M50 42C56 50 60 54 60 60A10 10 0 0 1 40 60C40 54 46 50 50 42Z", WHITE, width=1.8
        )
    else:
        celsius = (value.high - 32) / 1.8 if unit == "°F" else value.high
        colour = "#2f86d0" if celsius <= 10 else "#ea5a47"
        level = 46 - 36 * min(1, max(0, celsius + 20) / 240) ** 0.6
        gauge = (
            path("M42 49V11A8 8 0 0 1 58 11V49A13.500 13.500 0 1 1 42 49Z", WHITE)
            + circle(50, 60, 9, colour, "none")
            + line((50, 58), (50, level), colour, 7)
            + "".join(line((63, y), (70, y), width=2) for y in (12, 22, 32, 42))
        )
    return value.beside(Layer(gauge), picture) + numeral(value.label)


def age(value: Value, picture: Layer | None) -> Layer:
    """A birthday cake with one candle-like flame would count one, so its candles are many."""
    candles = "".join(
        rect((x - 2, 20, 4, 16), 1, LIGHT_BLUE, width=1.5)
        + path(f"M{x} 7q6 8 0 10q-6 -2 0 -10Z", YELLOW, width=1.3)
        for x in range(23, 78, 9)
    )
    cake = rect((15, 36, 70, 32), 5, "#f0cf94") + path(
        "M15 41Q15 36 20 36H80Q85 36 85 41V48q-7 9 -14 0q-7 9 -14 0q-7 9 -14 0q-7 9 -14 0q-7 9 -14 0Z",
        "#ffd9e2",
    )
    return value.beside(
        Layer(candles + cake + line((8, 69), (92, 69), width=3.4)), picture
    ) + numeral(value.label)
