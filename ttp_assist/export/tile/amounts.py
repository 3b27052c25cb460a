"""Prices, temperatures and ages."""

from ttp_assist.export.tile.layer import Layer
from ttp_assist.export.tile.shapes import (
    LIGHT_BLUE,
    WHITE,
    YELLOW,
    circle,
    lettering,
    line,
    path,
    rect,
)
from ttp_assist.export.tile.value import PICTURE_AREA, Value, numeral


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
        flame = "M50 4C54 24 74 32 74 50A24 22 0 0 1 26 50C26 40 32 34 36 28"
        flame += "C38 34 40 36 43 37C42 24 44 14 50 4Z"
        gauge = path(flame, LIGHT_BLUE) + path(
            "M50 42C56 50 60 54 60 60A10 10 0 0 1 40 60C40 54 46 50 50 42Z", WHITE, width=1.8
        )
    else:
        celsius = (value.high - 32) / 1.8 if unit == "°F" else value.high
        colour = "#2f86d0" if celsius <= 10 else "#ea5a47"
        level = 46 - 36 * min(1, max(0, celsius + 20) / 240) ** 0.6
        gauge = (
            path("M42 49V11A8 8 0 0 1 58 11V49A13.5 13.5 0 1 1 42 49Z", WHITE)
            + circle(50, 60, 9, colour, "none")
            + line((50, 58), (50, level), colour, 7)
            + "".join(line((63, y), (70, y), width=2) for y in (12, 22, 32, 42))
        )
    return value.beside(Layer(gauge), picture) + numeral(value.label)


def age(value: Value, picture: Layer | None) -> Layer:
    """The number stands on a birthday cake. Candles would be counted."""
    if picture:
        return picture.in_area(PICTURE_AREA) + numeral(value.label)
    number, unit = value.number_and_unit()
    icing = "M15 51Q15 46 20 46H80Q85 46 85 51V56" + "q-7 9 -14 0" * 5 + "Z"
    cake = (
        rect((15, 46, 70, 29), 5, "#f0cf94")
        + path(icing, "#ffd9e2")
        + line((8, 76), (92, 76), width=3.4)
    )
    flame = path("M50 1q8 9 0 12q-8 -3 0 -12Z", YELLOW, width=1.5)
    labels = lettering(number, 50, 29.5, 40, 80) + lettering(unit, 50, 88, 20, halo=True)
    return Layer(cake + flame, labels)
