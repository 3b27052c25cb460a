"""Web pictures on saved boards, which may reach a display and so hold approved ones only."""

from collections.abc import Iterable
from dataclasses import replace

from ttp_assist.board import Board, Card, Tile
from ttp_assist.choosing.web.fallback import WebPictures, with_tiles
from ttp_assist.editing.sheet import Sheet, Step
from ttp_assist.store import Store, announcements, boards, web_pictures
from ttp_assist.store.web_pictures import WebPicture


def with_approved(sheet: Sheet, web: WebPictures) -> Sheet:
    return _with_tiles(sheet, web.approved(sheet.board))


def reject(store: Store, picture: str) -> WebPicture:
    """For good: it also leaves saved boards, their history, and announcements."""

    def off_sheet(sheet: Sheet) -> Sheet:
        cards = (card for step in (*sheet.steps, *sheet.spare) for card in step.cards)
        return _with_tiles(sheet, _as_words(cards, picture))

    def off_board(board: Board) -> Board:
        return replace(board, cards=with_tiles(board.cards, _as_words(board.cards, picture)))

    web_pictures.jpeg(store, picture)  # Refuses any other kind of picture, before anything changes.
    for board in web_pictures.boards_with(store, picture):
        boards.purge(store, board, picture, off_sheet)
    announcements.change_all(store, off_board)
    return web_pictures.reject(store, picture)


def _as_words(cards: Iterable[Card], picture: str) -> dict[Tile, Tile]:
    return {
        tile: replace(tile, picture=None, why="its picture was rejected")
        for card in cards
        for tile in card.tiles
        if tile.picture and tile.picture.id == picture
    }


def _with_tiles(sheet: Sheet, new: dict[Tile, Tile]) -> Sheet:
    def changed(steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(replace(step, cards=with_tiles(step.cards, new)) for step in steps)

    return replace(sheet, steps=changed(sheet.steps), spare=changed(sheet.spare)) if new else sheet
