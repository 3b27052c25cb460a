"""Signs, menus and instructions as pictures.

>>> import ttp_assist
>>> [(tile.picture.name, tile.mark) for tile in ttp_assist.show_text("No dogs").tiles()]
[('dog', 'no')]
"""

from ttp_assist.api import save, show_photo, show_text
from ttp_assist.board import Board, Card, Tile
from ttp_assist.errors import TtpError

__all__ = ["Board", "Card", "Tile", "TtpError", "save", "show_photo", "show_text"]
