"""Our own pictograms, kept as data in `drawings/` and expanded to SVG (see docs/drawing.md)."""

from clipart_db.drawing.catalogue import drawing_names, has_slot
from clipart_db.drawing.expand import drawing_svg
from clipart_db.drawing.palette import SKIN_TONES

__all__ = ["SKIN_TONES", "drawing_names", "drawing_svg", "has_slot"]
