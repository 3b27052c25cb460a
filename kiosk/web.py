"""Web pictures on the reader's page, which fill in after the board has appeared.

A waiting tile's address is signed and describes it, so the kiosk keeps nothing about the page.
"""

from flask import Blueprint, Response, g, jsonify, url_for
from markupsafe import Markup

from kiosk.context import assistant
from kiosk.signing import signed, verified
from kiosk.tiles import described, tile_url
from ttp_assist.board import Board, Tile
from ttp_assist.choosing.web.terms import Gap, Term
from ttp_assist.store import web_pictures
from ttp_assist.store.documents import from_json

blueprint = Blueprint("web", __name__)


def for_reader(board: Board) -> Board:
    """Not for a display, since it may use pictures that nobody has approved."""
    filling = assistant().web.for_reader(board)
    g.awaited = filling.awaited
    return filling.board


def awaited(tile: Tile) -> Gap | None:
    """What is being looked for, if it may be shown here before anyone has approved it."""
    gap = g.get("awaited", {}).get(tile)
    return gap if gap and not gap.grave else None


@blueprint.app_template_global()
def web_slot(tile: Tile) -> Markup:
    """Goes inside a tile's element. It is empty unless a picture may yet come."""
    gap = awaited(tile)
    if gap is None:
        return Markup()
    token = signed("web", [described(tile), gap.term.key])
    return Markup('<web-picture hidden data-address="{}"></web-picture>').format(
        url_for("web.arrival", token=token)
    )


@blueprint.app_template_global()
def web_credits(board: Board) -> list[str]:
    pictures = (tile.picture for tile in board.tiles() if tile.picture)
    credits = (each.credit for each in pictures if each.source == web_pictures.SOURCE)
    return list(dict.fromkeys(part for credit in credits for part in credit.split("; ")))


@blueprint.get("/web/<token>")
def arrival(token: str) -> Response:
    description, term = verified("web", token)
    tile = from_json(Tile, description)
    gap = Gap(Term.of(term), grave=False, private=False)
    filled = assistant().web.filled({tile: gap}).get(tile)
    if filled and filled.picture:
        return jsonify(image=tile_url(filled), caption=filled.caption, credit=filled.picture.credit)
    return Response(status=204)
