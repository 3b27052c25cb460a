"""Laid-out blocks as SVG. Letters are outlines, so they look the same with no fonts installed."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from ttp_assist.board import Tile
from ttp_assist.export.raster import data_uri
from ttp_assist.export.tile import Artwork, embedded_tile
from ttp_assist.export.tile.icons import icon_markup
from ttp_assist.layout.fonts import EM, font_for, glyph, printable, text_width
from ttp_assist.layout.scene import Block, Box, Icon, Photo, Run, Thing, TileImage, grey, look

_GREY_FILTER = (
    '<filter id="grey" color-interpolation-filters="sRGB">'
    '<feColorMatrix type="saturate" values="0"/></filter>'
)


def by_script(run: Run) -> Iterator[tuple[float, str, bool]]:
    """The run's pieces: each one's offset, its text, and whether our typefaces have it.

    Spaces between foreign words stay with them, so that right-to-left words keep their order.
    """
    ours = [font_for(character, run.bold) is not None for character in run.text]
    for index in range(1, len(ours) - 1):
        if run.text[index] == " " and not ours[index - 1] and not ours[index + 1]:
            ours[index] = False
    x = 0.0
    for covered, group in groupby(zip(run.text, ours, strict=True), key=lambda pair: pair[1]):
        text = "".join(character for character, _ in group)
        yield x, text, covered
        x += text_width(text, run.size, run.bold)


class Drawing:
    """Defines each letter, picture and tile once, and refers to it after that."""

    def __init__(self, artwork: Artwork, black_and_white: bool = False) -> None:
        self.artwork = artwork
        self.black_and_white = black_and_white
        self.names: dict[str, str] = {}  # by markup
        self.tiles: dict[Tile, str] = {}

    def definitions(self) -> str:
        """Of all that has been drawn so far."""
        groups = "".join(f'<g id="{name}">{markup}</g>' for markup, name in self.names.items())
        return f"<defs>{_GREY_FILTER}{groups}</defs>"

    def block(self, block: Block) -> str:
        return "".join(
            f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.4g})">{self.draw(thing)}</g>'
            for x, y, scale, thing in block.things()
        )

    def tile(self, tile: Tile, attributes: str = "") -> str:
        seen = look(tile)
        if seen not in self.tiles:
            self.tiles[seen] = embedded_tile(tile, self.artwork, self.use)
        return self.use(self.tiles[seen], attributes)

    def use(self, markup: str, attributes: str = "") -> str:
        name = self.names.setdefault(markup, f"d{len(self.names)}")
        return f'<use href="#{name}" {attributes}/>'

    def paint(self, colour: str | None) -> str:
        return "none" if colour is None else grey(colour) if self.black_and_white else colour

    def letters(self, run: Run) -> Iterator[str]:
        for x, text, covered in by_script(run):
            pen = round(x * EM / run.size)
            if not covered:
                yield (
                    f'<text x="{pen}" font-size="{EM}" transform="scale(1 -1)" '
                    f'font-family="sans-serif">{escape(text)}</text>'
                )
                continue
            for character in text:
                advance, outline = glyph(character, run.bold)
                if outline:
                    yield self.use(f'<path d="{outline}"/>', f'x="{pen}"')
                pen += advance

    def draw(self, thing: Thing) -> str:
        tone = 'filter="url(#grey)"' if self.black_and_white else ""
        match thing:
            case Box():
                dashes = ' stroke-dasharray="7 5"' if thing.dashed else ""
                return (
                    f'<rect width="{thing.width:.1f}" height="{thing.height:.1f}" '
                    f'rx="{thing.radius:.1f}" fill="{self.paint(thing.fill)}" '
                    f'stroke="{self.paint(thing.stroke)}" '
                    f'stroke-width="{thing.thickness}"{dashes}/>'
                )
            case Run():
                scale = thing.size / EM
                return (
                    f'<g aria-label="{escape(thing.text)}" fill="{self.paint(thing.colour)}" '
                    f'transform="scale({scale:.5f} {-scale:.5f})">'
                    f"{''.join(self.letters(thing))}</g>"
                )
            case TileImage():
                return self.tile(thing.tile, f'transform="scale({thing.size / 100:.4f})" {tone}')
            case Icon():
                place = f'transform="scale({thing.size / 100:.4f})" {tone}'
                return self.use(icon_markup(thing), place)
            case Photo():
                return (
                    f'<image width="{thing.width:.1f}" height="{thing.height:.1f}" {tone} '
                    f'href="{data_uri(thing.data, thing.media_type)}"/>'
                )


def block_svg(
    block: Block, artwork: Artwork, black_and_white: bool = False, description: str = ""
) -> str:
    drawing = Drawing(artwork, black_and_white)
    body = drawing.block(block)
    width, height = round(block.width), round(block.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img"><title>{escape(printable(description))}</title>'
        f"{drawing.definitions()}{body}</svg>"
    )
