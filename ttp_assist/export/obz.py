"""A board as a zip of linked Open Board Format grids, each small enough for a tablet."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ttp_assist.board import Board, Card
from ttp_assist.export.open_board.writer import FORMAT, Json, Writer, cards_of
from ttp_assist.export.tile import Artwork
from ttp_assist.layout.options import ExportOptions

_ROWS = 6
_SINGLE_BUTTONS = 25


def _pages(cards: list[Card]) -> list[list[Card]]:
    one_button_each = all(len(card.tiles) < 2 and not card.unsure for card in cards)
    each = _SINGLE_BUTTONS if one_button_each else _ROWS
    return [cards[start : start + each] for start in range(0, len(cards), each)] or [[]]


def write(board: Board, artwork: Artwork, options: ExportOptions) -> bytes:
    pages = _pages(cards_of(board))
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        images: dict[str, str] = {}

        def keep(name: str, data: bytes, media_type: str) -> Json:
            ending = media_type.removeprefix("image/")
            images[name] = f"images/{name}.{ending}"  # Cboard looks nowhere else
            archive.writestr(ZipInfo(images[name]), data, ZIP_STORED)
            return {"path": images[name]}

        writer = Writer(board, artwork, options, keep)
        paths = {number: f"boards/{number}.obf" for number in range(1, len(pages) + 1)}
        for number, page in enumerate(pages, 1):
            links = [
                {
                    "id": label,
                    "label": label,
                    "load_board": {"id": writer.board_id(to), "path": paths[to]},
                    "ext_ttp_assist_added": True,
                }
                for label, to in (("back", number - 1), ("next", number + 1))
                if to in paths
            ]
            grid = json.dumps(writer.page(number, page, links))
            archive.writestr(ZipInfo(paths[number]), grid, ZIP_DEFLATED)
        boards = {writer.board_id(number): path for number, path in paths.items()}
        manifest = {
            "format": FORMAT,
            "root": paths[1],
            "paths": {"boards": boards, "images": images, "sounds": {}},
        }
        archive.writestr(ZipInfo("manifest.json"), json.dumps(manifest), ZIP_DEFLATED)
    return file.getvalue()
