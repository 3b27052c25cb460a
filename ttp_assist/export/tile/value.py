"""A figure's numbers, and the parts that all figures share."""

import re
from dataclasses import dataclass

from ttp_assist.board import Figure
from ttp_assist.export.tile.layer import Layer
from ttp_assist.export.tile.shapes import lettering

PICTURE_AREA = (2.0, 2.0, 96.0, 71.0)  # what the numeral leaves
_NUMBER_THEN_UNIT = re.compile(r"(.*[\d¼-¾⅐-⅞])\s*(\D*)")
# Abbreviations that are easily misread as "mg".
_WRITTEN_OUT = dict.fromkeys(("mcg", "µg", "μg", "ug"), "micrograms")


def numeral(label: str) -> Layer:
    return Layer(labels=lettering(label, 50, 86, 27, halo=True))


@dataclass(frozen=True, slots=True)
class Value:
    figure: Figure
    numbers: tuple[float, ...]
    denied: bool = False  # it will be struck out, so it must show no ticks

    @property
    def low(self) -> float:
        return min(self.numbers, default=0)

    @property
    def high(self) -> float:
        return max(self.numbers, default=0)

    @property
    def label(self) -> str:
        written = "–".join(f"{number:.10g}" for number in self.numbers)
        return self.figure.label or f"{written} {self.figure.unit}".strip()

    def number_and_unit(self) -> tuple[str, str]:
        parts = _NUMBER_THEN_UNIT.fullmatch(self.label)
        number, unit = parts.groups() if parts else (self.label, "")
        return number, _WRITTEN_OUT.get(unit.lower(), unit)

    @staticmethod
    def beside(symbol: Layer, picture: Layer | None) -> Layer:
        """The figure's symbol over its numeral, sharing the room with a picture if there is one."""
        if picture is None:
            return symbol.in_area(PICTURE_AREA)
        return picture.in_area((2, 4, 56, 68)) + symbol.in_area((60, 8, 38, 62))
