"""What every engine gives: lines of text, each with its place on the photo."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # rows, columns, RGB
Corners = NDArray[np.float32]  # x and y, clockwise from the top left of the text as it is read


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    text: str
    corners: Corners
    confidence: float = 1.0


class Engine(Protocol):
    def read(self, pixels: Pixels) -> list[Line]:
        """The lines of a photo, in any order."""
