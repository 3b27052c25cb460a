"""A board as one PNG."""

from io import BytesIO
from math import sqrt

from PIL.PngImagePlugin import PngInfo

from ttp_assist import layout
from ttp_assist.board import Board
from ttp_assist.export.raster import to_image
from ttp_assist.export.svg import block_svg, description
from ttp_assist.export.tile import Artwork
from ttp_assist.layout.options import ExportOptions
from ttp_assist.layout.pages import sheet

_MOST_PIXELS = 12_000_000


def write(board: Board, artwork: Artwork, options: ExportOptions) -> bytes:
    block = sheet(board, layout.rows(board, options), options)
    zoom = min(2, sqrt(_MOST_PIXELS / (block.width * block.height)))
    image = to_image(block_svg(block, artwork), round(block.width * zoom), "white")
    notes = PngInfo()
    notes.add_text("Description", description(board, options))
    file = BytesIO()
    image = image.convert("L" if options.black_and_white else "RGB")
    image.save(file, "PNG", pnginfo=notes, dpi=(96 * zoom, 96 * zoom), compress_level=3)
    return file.getvalue()
