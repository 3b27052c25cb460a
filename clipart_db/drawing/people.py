"""The people that drawings are made from: a jointed figure, a head and a hand.

Each element returns markup in the drawing language, so its colours are palette names.
"""

from collections.abc import Callable, Mapping

from clipart_db.drawing.people_figure import figure
from clipart_db.drawing.people_hand import hand
from clipart_db.drawing.people_head import head

ELEMENTS: dict[str, Callable[[Mapping[str, str]], str]] = {
    "figure": figure,
    "head": head,
    "hand": hand,
}
