"""Web pictures on saved boards, which may reach a display and so hold approved ones only."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from ttp_assist.board import Board, Card, Tile
from ttp_assist.choosing.web.fallback import WebPictures, with_tiles
from ttp_assist.editing.sheet import Sheet, Step
from ttp_assist.store import Store, artwork, boards, web_pictures
from ttp_assist.store.documents import from_json, to_json
from ttp_assist.store.web_pictures import WebPicture

if TYPE_CHECKING:
    from ttp_assist.assistant import Assistant


def with_approved(sheet: Sheet, web: WebPictures) -> Sheet:
    return _with_tiles(sheet, web.approved(sheet.board))


def reject(assistant: "Assistant", picture: str) -> WebPicture:
    """For good: it also leaves saved boards, their history, and announcements."""
    store = assistant.store
    web_pictures.jpeg(store, picture)  # Refuses any other kind of picture, before anything changes.
    for board in web_pictures.boards_with(store, picture):
        _take_off_board(assistant, board, picture)
    _take_off_announcements(store, picture)
    return web_pictures.reject(store, picture)


def _take_off_board(assistant: "Assistant", board: int, picture: str) -> None:
    store = assistant.store
    binned = boards.get(store, board).binned
    if binned:
        boards.set_binned(store, board, False)
    saved = boards.get(store, board)
    cards = (card for step in (*saved.sheet.steps, *saved.sheet.spare) for card in step.cards)
    boards.save(
        store, saved, _with_tiles(saved.sheet, _as_words(cards, picture)), assistant.artwork
    )
    if binned:
        boards.set_binned(store, board, True)
    with store.writing() as db:
        current = "SELECT version FROM boards WHERE id = board"
        db.execute(f"DELETE FROM versions WHERE board = ? AND version != ({current})", [board])
        db.execute("DELETE FROM snapshots WHERE board = ? AND picture = ?", [board, picture])
        artwork.drop_unused(db)


def _take_off_announcements(store: Store, picture: str) -> None:
    with store.writing() as db:
        for screen, document in db.execute("SELECT screen, board FROM announcements").fetchall():
            board = from_json(Board, document)
            board = replace(board, cards=with_tiles(board.cards, _as_words(board.cards, picture)))
            query = "UPDATE announcements SET board = ? WHERE screen = ?"
            db.execute(query, [to_json(board), screen])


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
