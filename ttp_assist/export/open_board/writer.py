"""A board as a grid of buttons. Marks and figures are part of each button's picture."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from hashlib import sha256
from html import escape
from math import ceil, sqrt
from typing import Any

from ttp_assist.board import MOST_TILES_ON_A_CARD, Board, Card, Tile
from ttp_assist.export.raster import encoded, to_image, to_png
from ttp_assist.export.tile import Artwork, tile_svg
from ttp_assist.layout import notes
from ttp_assist.layout.card import notice_tile
from ttp_assist.layout.fonts import printable
from ttp_assist.layout.options import ExportOptions
from ttp_assist.layout.scene import look
from ttp_assist.unchecked import UNCHECKED

FORMAT = "open-board-0.1"
_SIDE = 300
_WARNING = Card(UNCHECKED, role="advice")

Json = dict[str, Any]


def cards_of(board: Board) -> list[Card]:
    if board.notice is None:
        return list(board.cards)
    return [Card(board.notice.text, (notice_tile(board.notice),), role="advice"), *board.cards]


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


class Writer:
    """`keep` stores an image, given its id, bytes and type, and returns where it is."""

    def __init__(
        self,
        board: Board,
        artwork: Artwork,
        options: ExportOptions,
        keep: Callable[[str, bytes, str], Json],
    ) -> None:
        self.board, self.artwork, self.options, self.keep = board, artwork, options, keep
        self.images: dict[str, Json] = {}
        self.image_ids: dict[Tile, str] = {}
        self.unchecked = notes.is_unchecked(board, options)
        self.title = notes.name_of(board, options)
        self.digest = _digest(self.title + board.to_json())

    def board_id(self, page: int) -> str:
        return f"ttp-{self.digest}-{page}"

    def _image_id(self, tile: Tile) -> str:
        seen = look(tile)
        if seen not in self.image_ids:
            svg = tile_svg(tile, self.artwork)
            name = self.image_ids[seen] = _digest(svg)
            if name not in self.images:
                self.images[name] = self._image(
                    name, svg, tile.picture.credit if tile.picture else ""
                )
        return self.image_ids[seen]

    def _image(self, name: str, svg: str, credit: str) -> Json:
        format = "jpeg" if "<image" in svg else "png"  # a photo is ten times larger as a PNG
        if format == "png" and not self.options.black_and_white:
            data = to_png(svg, _SIDE, "white")
        else:
            data = encoded(to_image(svg, _SIDE, "white"), format, self.options.black_and_white)
        media_type = f"image/{format}"
        image = {"id": name, "width": _SIDE, "height": _SIDE, "content_type": media_type}
        if credit:
            image["license"] = {"type": credit, "author_name": credit}
        return image | self.keep(name, data, media_type)

    def _buttons(self, number: int, card: Card) -> list[Json]:
        """The extension lets an import put the card, and its dose, together again."""
        whole = {"number": number, "card": asdict(replace(card, tiles=(), crop=None, region=None))}
        faces: list[Json] = [
            {
                "label": printable(tile.caption or tile.words or card.text),
                "image_id": self._image_id(tile),
            }
            for tile in card.tiles
        ]
        if not faces or card.unsure:
            faces.append(
                {"label": printable(card.doubt or card.text), "ext_ttp_assist_words": True}
            )
        origin = {"ext_ttp_assist_added": True} if card is _WARNING else {"ext_ttp_assist": whole}
        colours = {"background_color": "rgb(255, 255, 255)", "border_color": "rgb(67, 79, 90)"}
        return [
            {"id": f"{number}-{place}", **face, **colours, **origin}
            for place, face in enumerate(faces, 1)
        ]

    def page(self, number: int, cards: Sequence[Card], links: Sequence[Json] = ()) -> Json:
        """A row for each card, or a square of them when each is one button."""
        groups = [self._buttons(place, card) for place, card in enumerate(cards, 1)]
        if all(len(group) == 1 for group in groups):
            across = min(MOST_TILES_ON_A_CARD, ceil(sqrt(len(groups)))) or 1
            singles = [group[0] for group in groups]
            groups = [singles[start : start + across] for start in range(0, len(singles), across)]
        warning = self._buttons(0, _WARNING) if self.unchecked else []
        rows = [row for row in (warning, *groups, list(links)) if row] or [[]]
        columns = max(1, *map(len, rows))
        buttons = [button for row in rows for button in row]
        used = dict.fromkeys(button["image_id"] for button in buttons if "image_id" in button)
        credits = notes.credit_line(replace(self.board, cards=tuple(cards), notice=None))
        about = [*notes.particulars(self.options), credits]
        return {
            "format": FORMAT,
            "id": self.board_id(number),
            "locale": "en",
            "name": self.title + f" ({number})" * (number > 1) + " (unchecked)" * self.unchecked,
            "description_html": escape(printable(". ".join(about))),
            "ext_ttp_assist": {"kind": self.board.kind, "title": self.title, "whole": self.digest},
            "buttons": buttons,
            "grid": {
                "rows": len(rows),
                "columns": columns,
                "order": [[b["id"] for b in row] + [None] * (columns - len(row)) for row in rows],
            },
            "images": [self.images[name] for name in used],
            "sounds": [],
        }
