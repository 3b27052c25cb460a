"""A board as one SVG."""

from ttp_assist import layout
from ttp_assist.board import Board
from ttp_assist.export.tile import Artwork
from ttp_assist.export.vector import block_svg
from ttp_assist.layout.notes import description
from ttp_assist.layout.options import ExportOptions


def write(board: Board, artwork: Artwork, options: ExportOptions) -> bytes:
    block = layout.sheet(board, options)
    return block_svg(block, artwork, options.black_and_white, description(board, options)).encode()
