"""The small pictures that forms are made with."""

from ttp_assist.export.tile.days import framed_sky
from ttp_assist.export.tile.shapes import arrow, tick
from ttp_assist.layout.scene import ACCENT, Icon


def icon_markup(icon: Icon) -> str:
    """On a tile's square."""
    if icon.name == "tick":
        return tick(50, 50, 90)
    if icon.name == "arrow":
        return arrow((12, 50), (96, 50), ACCENT, 20)
    return framed_sky(icon.name).markup
