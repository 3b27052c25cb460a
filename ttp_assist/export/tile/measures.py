"""Amounts in a unit, drawn with the thing that measures them."""

from collections.abc import Callable

from ttp_assist.export.tile.counts import can_be_copied, copies, labelled
from ttp_assist.export.tile.layer import Layer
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

_LIQUID = "#f4aa41"
_OPTIONAL_LIQUID = "#fbdcb0"
_SYRINGE = 20  # millilitres


def _filled(name: str, vessel: str, kept: tuple[float, float, float, float]) -> str:
    name += "".join(f"-{edge:.0f}" for edge in kept)
    contents = f'<g clip-path="url(#{name})">{path(vessel, _LIQUID, "none")}</g>'
    clip = f'<clipPath id="{name}">{rect(kept)}</clipPath>'
    return path(vessel, WHITE, "none") + clip + contents + path(vessel)


def _spoon(fullness: float, bowl_width: float) -> Layer:
    """Seen from above: from the side, a spoon looks like a saucepan."""
    end, half = 3 + bowl_width, bowl_width * 0.34
    bowl = f"M3 50C3 {50 - half * 1.2:.1f} {end} {50 - half * 1.5:.1f} {end} 50"
    bowl += f"C{end} {50 + half * 1.5:.1f} 3 {50 + half * 1.2:.1f} 3 50Z"
    handle = path(f"M{end - 3} 47.5L90 44.5A5.5 5.5 0 0 1 90 55.5L{end - 3} 52.5Z", PALE_GREY)
    return Layer(handle + _filled("spoon", bowl, (3, 0, bowl_width * fullness, 100)))


def _cup(fullness: float) -> Layer:
    handle = path("M70 36H80Q92 36 92 49T68 64", width=5)
    body = "M8 24H74L70 70Q69 80 59 80H23Q13 80 12 70Z"
    return Layer(handle + _filled("cup", body, (0, 80 - 56 * fullness, 100, 100)))


# Each draws itself as full as it is told.
VESSELS: dict[str, Callable[[float], Layer]] = {
    "teaspoon": lambda fullness: _spoon(fullness, 30),
    "tablespoon": lambda fullness: _spoon(fullness, 44),
    "cup": _cup,
}


def would_be_counted(picture_name: str, unit: str) -> bool:
    """A picture that has a spoon or a cup in it would add one to those that are measured."""
    return picture_name in (*VESSELS, "spoon", "liquid medicine") and unit in (*VESSELS, "ml")


def _vessels(vessel: Callable[[float], Layer], value: Value, picture: Layer | None) -> Layer:
    if not can_be_copied(value):
        return labelled(picture or vessel(1), value)
    area = (46, 2, 52, 71) if picture else PICTURE_AREA
    measured = copies(vessel(1), value, area, vessel(value.high % 1)) + numeral(value.label)
    return picture.in_area((1, 6, 44, 63)) + measured if picture else measured


def _syringe(value: Value) -> Layer:
    """An oral syringe, always the same one, so that a larger dose always looks larger."""
    start, length = 14, 52
    low, high = (start + length * amount / _SYRINGE for amount in (value.low, value.high))
    graduations = [(start + length * step / 8, 44 if step % 2 else 48) for step in range(1, 9)]
    marks = "".join(line((x, 39), (x, bottom), width=1.3) for x, bottom in graduations)
    return Layer(
        rect((3, 46, 12, 8), 2, WHITE)
        + rect((14, 38, 58, 24), 3, WHITE, "none")
        + rect((14, 38, high - 14, 24), 0, _OPTIONAL_LIQUID, "none")
        + rect((14, 38, low - 14, 24), 0, _LIQUID, "none")
        + rect((high, 49, 92 - high, 5), 0, PALE_GREY, GREY, 1.2)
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
        return labelled(picture, value)
    if picture is None:
        return Layer(
            labels=lettering(number, 50, 38, 52, 92, halo=True)
            + lettering(unit, 50, 74, 28, 94, halo=True)
        )
    if len(unit) <= 3:  # on a line of its own, the number would be read as a count
        return picture.in_area((14, 8, 72, 60)) + numeral(value.label)
    labels = lettering(number, 50, 69, 22, halo=True) + lettering(unit, 50, 88, 19, halo=True)
    return picture.in_area((14, 2, 72, 54)) + Layer(labels=labels)


def measure(value: Value, picture: Layer | None) -> Layer:
    unit = value.figure.unit.lower()
    if unit in VESSELS:
        return _vessels(VESSELS[unit], value, picture)
    if unit == "ml" and not value.figure.bound and 0 < value.low <= value.high <= _SYRINGE:
        if picture:
            drawn = picture.in_area((20, 1, 60, 40)) + _syringe(value).in_area((4, 40, 92, 34))
        else:
            drawn = _syringe(value).in_area(PICTURE_AREA)
        return drawn + numeral(value.label)
    if unit in _INSTRUMENTS:
        return (picture or _INSTRUMENTS[unit]()).in_area((4, 4, 92, 67)) + numeral(value.label)
    return _two_lines(value, picture)
