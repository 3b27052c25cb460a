"""A board as pages, with text that can be selected, searched and read aloud."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from itertools import groupby
from math import ceil, sqrt
from pathlib import Path

from fpdf import FPDF
from PIL import Image

from ttp_assist import layout
from ttp_assist.board import Board, Tile
from ttp_assist.export.raster import encoded, to_image
from ttp_assist.export.tile import Artwork, tile_svg
from ttp_assist.export.tile.icons import icon_markup
from ttp_assist.export.tile.layer import document
from ttp_assist.export.vector import block_svg, by_script
from ttp_assist.layout.fonts import SPARE, font_for, printable, text_width
from ttp_assist.layout.notes import name_of
from ttp_assist.layout.options import PAPERS, ExportOptions
from ttp_assist.layout.scene import Block, Box, Icon, Photo, Run, Thing, TileImage, grey, look

_POINTS = 0.75  # in a CSS pixel
# Dots in a CSS pixel: 300 to the inch, or down to 150 where many pictures would take too long.
_FINEST, _COARSEST = 3.125, 1.5625
_DOT_BUDGET = 4_500_000


def _dots_across(sheets: Sequence[Block]) -> dict[Tile, int]:
    """Each different tile is rasterised once, for its largest use."""
    sizes: dict[Tile, float] = defaultdict(float)
    for sheet in sheets:
        for _, _, scale, thing in sheet.things():
            if isinstance(thing, TileImage):
                seen = look(thing.tile)
                sizes[seen] = max(sizes[seen], thing.size * scale)
    area = sum(size**2 for size in sizes.values())
    resolution = max(_COARSEST, min(_FINEST, sqrt(_DOT_BUDGET / (area or 1))))
    return {tile: ceil(size * resolution) for tile, size in sizes.items()}


class _Printer:
    """Pictures go through the same rasteriser as the PNG, so none is lost or changed on paper."""

    def __init__(self, artwork: Artwork, options: ExportOptions, dots: dict[Tile, int]) -> None:
        self.dots = dots
        self.artwork = artwork
        self.black_and_white = options.black_and_white
        self.pdf = FPDF(unit=_POINTS, format=PAPERS[options.paper])
        self.pdf.set_auto_page_break(False)
        self.pictures: dict[Tile, bytes] = {}
        self.icons: dict[Icon, Image.Image] = {}

    def colour(self, colour: str) -> str:
        return grey(colour) if self.black_and_white else colour

    def jpeg(self, image: Image.Image) -> bytes:
        """A JPEG goes into the file as it is, where other pixels would be compressed again."""
        return encoded(image, "JPEG", self.black_and_white)

    def box(self, box: Box, x: float, y: float, scale: float) -> None:
        if box.fill:
            self.pdf.set_fill_color(self.colour(box.fill))
        if box.stroke:
            self.pdf.set_draw_color(self.colour(box.stroke))
        self.pdf.set_line_width(box.thickness * scale)
        self.pdf.set_dash_pattern(*((7 * scale, 5 * scale) if box.dashed else ()))
        style = "D" * bool(box.stroke) + "F" * bool(box.fill)
        width, height, radius = box.width * scale, box.height * scale, box.radius * scale
        if 2 * radius >= width:
            self.pdf.ellipse(x, y, width, height, style)
        else:
            self.pdf.rect(x, y, width, height, style, bool(radius), radius)

    def text(self, run: Run, x: float, y: float) -> None:
        self.pdf.set_text_color(self.colour(run.colour))
        for path, characters in groupby(run.text, key=lambda c: str(font_for(c, run.bold))):
            family = "".join(filter(str.isalpha, Path(path).stem.lower()))
            if family not in self.pdf.fonts:
                self.pdf.add_font(family, fname=path)
            self.pdf.set_font(family, size=run.size * _POINTS)
            piece = "".join(characters)
            if run.bold and path == SPARE:  # making its bold instance would take seconds
                edge = {"line_width": run.size / 24, "draw_color": self.colour(run.colour)}
                with self.pdf.local_context(text_mode="FILL_STROKE", **edge):
                    self.pdf.set_dash_pattern()
                    self.pdf.text(x, y, piece)
            else:
                self.pdf.text(x, y, piece)
            x += text_width(piece, run.size, run.bold)

    def foreign_text(self, run: Run, x: float, y: float) -> None:
        """A script that our typefaces lack is drawn with the device's fonts."""
        block = Block(text_width(run.text, run.size, run.bold) + 1, run.size * 1.3)
        svg = block_svg(block.put(run, 0, run.size), self.artwork, self.black_and_white)
        image = to_image(svg, round(block.width * 4))
        self.pdf.image(image, x, y - run.size, block.width, block.height, alt_text=run.text)

    def icon(self, icon: Icon, x: float, y: float, size: float) -> None:
        """Icons stand on colour, so they stay transparent."""
        sized = replace(icon, size=size)
        if sized not in self.icons:
            image = to_image(document(icon_markup(icon)), ceil(size * _FINEST))
            self.icons[sized] = image.convert("LA") if self.black_and_white else image
        self.pdf.image(self.icons[sized], x, y, size, size)

    def tile(self, tile: Tile, x: float, y: float, size: float) -> None:
        seen = look(tile)
        if seen not in self.pictures:
            image = to_image(tile_svg(tile, self.artwork), self.dots[seen], "white")
            self.pictures[seen] = self.jpeg(image)
        self.pdf.image(self.pictures[seen], x, y, size, size, alt_text=printable(tile.caption))

    def draw(self, x: float, y: float, scale: float, thing: Thing) -> None:
        match thing:
            case Box():
                self.box(thing, x, y, scale)
            case Run():
                run = replace(thing, size=thing.size * scale)
                for offset, text, covered in by_script(run):
                    put = self.text if covered else self.foreign_text
                    put(replace(run, text=text), x + offset, y)
            case TileImage():
                self.tile(thing.tile, x, y, thing.size * scale)
            case Icon():
                self.icon(thing, x, y, thing.size * scale)
            case Photo():
                data = self.jpeg(Image.open(BytesIO(thing.data)))
                self.pdf.image(data, x, y, thing.width * scale, thing.height * scale)


def write(board: Board, artwork: Artwork, options: ExportOptions) -> bytes:
    sheets = list(layout.pages(board, options))
    printer = _Printer(artwork, options, _dots_across(sheets))
    printer.pdf.set_title(name_of(board, options))
    printer.pdf.set_lang("en")
    for page in sheets:
        printer.pdf.add_page()
        for placed in page.things():
            printer.draw(*placed)
    return bytes(printer.pdf.output())
