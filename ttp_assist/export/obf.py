"""A board as one Open Board Format file, with its pictures inside."""

import json

from ttp_assist.board import Board
from ttp_assist.errors import TooLarge
from ttp_assist.export.open_board.writer import Json, Writer, cards_of
from ttp_assist.export.raster import data_uri
from ttp_assist.export.tile import Artwork
from ttp_assist.layout.options import ExportOptions

MOST_CARDS = 40


def _inside(_name: str, data: bytes, media_type: str) -> Json:
    return {"data": data_uri(data, media_type)}


def write(board: Board, artwork: Artwork, options: ExportOptions) -> bytes:
    if len(board.cards) > MOST_CARDS:
        raise TooLarge("This board is too long for one grid: save it as OBZ, PDF or HTML.")
    writer = Writer(board, artwork, options, _inside)
    return json.dumps(writer.page(1, cards_of(board))).encode()
