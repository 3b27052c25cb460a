"""Web pictures on saved boards, which may reach a display and so hold approved ones only."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ttp_assist.board import Tile
from ttp_assist.choosing.web.fallback import WebPictures, with_tiles
from ttp_assist.editing.sheet import Sheet
from ttp_assist.store import boards, web_pictures
from ttp_assist.store.web_pictures import WebPicture

if TYPE_CHECKING:
    from ttp_assist.assistant import Assistant


def with_approved(sheet: Sheet, web: WebPictures) -> Sheet:
    return _with_tiles(sheet, web.approved(sheet.board))


def reject(assistant: "Assistant", picture: str) -> WebPicture:
    """For good: it also leaves every saved board that shows it."""
    store = assistant.store
    rejected = web_pictures.reject(store, picture)
    for board in web_pictures.boards_with(store, picture):
        binned = boards.get(store, board).binned
        if binned:
            boards.set_binned(store, board, False)
        saved = boards.get(store, board)
        shown = (tile for tile in saved.board.tiles() if tile.picture == rejected.picture)
        words = {
            tile: replace(tile, picture=None, why="its picture was rejected") for tile in shown
        }
        boards.save(store, saved, _with_tiles(saved.sheet, words), assistant.artwork)
        if binned:
            boards.set_binned(store, board, True)
    return rejected


def _with_tiles(sheet: Sheet, new: dict[Tile, Tile]) -> Sheet:
    steps = (replace(step, cards=with_tiles(step.cards, new)) for step in sheet.steps)
    return replace(sheet, steps=tuple(steps)) if new else sheet
