"""A board as one SVG. Letters are outlines, so it looks the same with no fonts installed."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from ttp_assist import layout
from ttp_assist.board import Board
from ttp_assist.export.raster import data_uri
from ttp_assist.export.tile import Artwork
from ttp_assist.export.tile.icons import square_svg
from ttp_assist.export.tile.layer import embed
from ttp_assist.layout.fonts import EM, font_for, glyph, printable, text_width
from ttp_assist.layout.notes import UNCHECKED, credit_line, is_unchecked
from ttp_assist.layout.options import ExportOptions
from ttp_assist.layout.pages import sheet
from ttp_assist.layout.scene import Block, Box, Icon, Photo, Run, Thing, TileImage, grey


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


class _Drawing:
    """Defines each letter and each tile once, and refers to it after that."""

    def __init__(self, artwork: Artwork, black_and_white: bool) -> None:
        self.artwork = artwork
        self.black_and_white = black_and_white
        self.definitions: dict[str, str] = {}

    def use(self, markup: str, attributes: str = "") -> str:
        name = self.definitions.setdefault(markup, f"d{len(self.definitions)}")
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
            case TileImage() | Icon():
                tile = embed(square_svg(thing, self.artwork))
                return self.use(tile, f'transform="scale({thing.size / 100:.4f})" {tone}')
            case Photo():
                return (
                    f'<image width="{thing.width:.1f}" height="{thing.height:.1f}" {tone} '
                    f'href="{data_uri(thing.data, thing.media_type)}"/>'
                )


def block_svg(
    block: Block, artwork: Artwork, black_and_white: bool = False, description: str = ""
) -> str:
    drawing = _Drawing(artwork, black_and_white)
    body = "".join(
        f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.4g})">{drawing.draw(thing)}</g>'
        for x, y, scale, thing in block.things()
    )
    definitions = "".join(f'<g id="{name}">{it}</g>' for it, name in drawing.definitions.items())
    width, height = round(block.width), round(block.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img"><title>{escape(printable(description))}</title>'
        '<defs><filter id="grey" color-interpolation-filters="sRGB">'
        f'<feColorMatrix type="saturate" values="0"/></filter>{definitions}</defs>{body}</svg>'
    )


def description(board: Board, options: ExportOptions) -> str:
    """The board in words, for those who cannot see the picture."""
    warning = UNCHECKED if is_unchecked(board, options) else ""
    notice = board.notice.text if board.notice else ""
    return printable(" ".join((options.title, warning, notice, board.text, credit_line(board))))


def write(board: Board, artwork: Artwork, options: ExportOptions) -> bytes:
    block = sheet(board, layout.rows(board, options), options)
    return block_svg(block, artwork, options.black_and_white, description(board, options)).encode()
