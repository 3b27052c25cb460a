"""A board as one PNG."""

from math import sqrt

from PIL.PngImagePlugin import PngInfo

from ttp_assist import layout
from ttp_assist.board import Board
from ttp_assist.export.raster import encoded, to_image
from ttp_assist.export.tile import Artwork
from ttp_assist.export.vector import block_svg
from ttp_assist.layout.notes import description
from ttp_assist.layout.options import ExportOptions

_MOST_PIXELS = 12_000_000


def write(board: Board, artwork: Artwork, options: ExportOptions) -> bytes:
    block = layout.sheet(board, options)
    zoom = min(2, sqrt(_MOST_PIXELS / (block.width * block.height)))
    image = to_image(block_svg(block, artwork), round(block.width * zoom), "white")
    notes = PngInfo()
    notes.add_text("Description", description(board, options))
    return encoded(image, "PNG", options.black_and_white, pnginfo=notes, dpi=(96 * zoom,) * 2)
