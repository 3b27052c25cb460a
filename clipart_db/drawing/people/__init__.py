"""The people that drawings are made from: a jointed figure, a head and a hand.

Each element returns markup in the drawing language, so its colours are palette names.
"""

from collections.abc import Callable, Mapping

from clipart_db.drawing.people import figure, hand, head

ELEMENTS: dict[str, Callable[[Mapping[str, str]], str]] = {
    "figure": figure.figure,
    "head": head.head,
    "hand": hand.hand,
}
