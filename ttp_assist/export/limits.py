"""How much one file may hold. The kiosk's time and memory are shared with its readers."""

from ttp_assist.board import Board
from ttp_assist.errors import TooLarge
from ttp_assist.export.tile import Artwork, picture_svg
from ttp_assist.layout.scene import look

MOST_CARDS = 1_000
MOST_DIFFERENT_TILES = 1_000
MOST_PICTURE_BYTES = 25_000_000


def check_size(board: Board, artwork: Artwork) -> None:
    """Before anything is drawn."""
    if len(board.cards) > MOST_CARDS:
        raise _too_large(f"{MOST_CARDS:,} cards")
    tiles = set(map(look, board.tiles()))
    if len(tiles) > MOST_DIFFERENT_TILES:
        raise _too_large(f"{MOST_DIFFERENT_TILES:,} different tiles")
    pictures: set[str] = set()
    size = 0
    for tile in tiles:
        if (svg := picture_svg(tile, artwork)) not in pictures:
            pictures.add(svg)
            size += len(svg)
        if size > MOST_PICTURE_BYTES:
            raise _too_large(f"{MOST_PICTURE_BYTES // 10**6} MB of pictures")


def _too_large(limit: str) -> TooLarge:
    return TooLarge(f"This board is too large for one file, at over {limit}: split it.")
