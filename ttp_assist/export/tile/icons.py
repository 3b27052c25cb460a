"""The small pictures that forms are made with."""

from functools import cache
from typing import get_args

from ttp_assist.board import PartOfDay
from ttp_assist.export.tile import Artwork, tile_svg
from ttp_assist.export.tile.days import framed_sky
from ttp_assist.export.tile.layer import document
from ttp_assist.export.tile.shapes import arrow, tick
from ttp_assist.layout.scene import ACCENT, Icon, TileImage


@cache
def _icons() -> dict[str, str]:
    skies = {part: framed_sky(part).markup for part in get_args(PartOfDay)}
    return skies | {"tick": tick(50, 50, 90), "arrow": arrow((12, 50), (96, 50), ACCENT, 20)}


def square_svg(thing: Icon | TileImage, artwork: Artwork) -> str:
    if isinstance(thing, Icon):
        return document(_icons()[thing.name])
    return tile_svg(thing.tile, artwork)
