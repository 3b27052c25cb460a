"""A board as one web page that steps through its cards and speaks, with no server."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment

from ttp_assist import layout
from ttp_assist.board import Board
from ttp_assist.errors import TooLarge
from ttp_assist.export.raster import data_uri
from ttp_assist.export.tile import Artwork
from ttp_assist.export.vector import Drawing
from ttp_assist.layout import fonts, notes
from ttp_assist.layout.card import has_caption, notice_tile
from ttp_assist.layout.options import ExportOptions
from ttp_assist.layout.scene import Block
from ttp_assist.layout.text import emphasised, key_words
from ttp_assist.unchecked import UNCHECKED

_PLAYER = files(__package__) / "player"
_NUMBERED = ("steps", "checklist", "first-then")
_WITH_OVERVIEW = ("collage", "medicine-chart")  # their arrangement is their meaning


def _overview(board: Board, options: ExportOptions) -> Block | None:
    try:
        return layout.sheet(board, options) if options.layout in _WITH_OVERVIEW else None
    except TooLarge:
        return None  # the cards that follow hold everything


def write(board: Board, artwork: Artwork, options: ExportOptions) -> bytes:
    script = (_PLAYER / "player.js").read_text("utf-8")
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters["printable"] = fonts.printable
    page = environment.from_string((_PLAYER / "page.html").read_text("utf-8")).render(
        board=board,
        options=options,
        name=notes.name_of(board, options),
        cards=zip(board.cards, notes.step_numbers(board.cards), strict=True),
        numbered=options.layout in _NUMBERED,
        overview=_overview(board, options),
        notice=board.notice and notice_tile(board.notice),
        unchecked=UNCHECKED if notes.is_unchecked(board, options) else "",
        particulars=notes.particulars(options),
        credits=notes.credit_line(board),
        pieces=lambda card: emphasised(card.text, key_words(card)),
        has_caption=has_caption,
        drawing=Drawing(artwork),
        fonts={
            weight: data_uri(Path(path).read_bytes(), "font/ttf")
            for weight, path in ((400, fonts.REGULAR), (700, fonts.BOLD))
        },
        style=(_PLAYER / "player.css").read_text("utf-8"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return page.encode()
