"""Tiles as images.

A tile's address describes it and is signed, so a device can fetch only tiles that it was shown.
It also names the artwork by digest, so it can be cached, and a saved board's copy can be used.
"""

from collections.abc import Mapping
from dataclasses import replace

from flask import Blueprint, Response

from kiosk.context import assistant
from kiosk.signing import signed, verified
from ttp_assist.board import Notice, Tile
from ttp_assist.store import artwork
from ttp_assist.store.documents import from_json, to_json

IMAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
DAY = 24 * 60 * 60

blueprint = Blueprint("tiles", __name__)


@blueprint.app_template_global()
def tile_url(tile: Tile, snapshot: Mapping[str, str] | None = None) -> str:
    """`snapshot` is a saved board's, whose pictures may have left the library since."""
    digest = ""
    if tile.picture and tile.picture.source != "figure":
        picture = tile.picture.id
        digest = (snapshot or {}).get(picture) or artwork.digest_of(assistant().artwork(picture))
    return f"/tile/{signed('tile', [described(tile), digest])}.svg"


def described(tile: Tile) -> str:
    """Less what is not drawn, so that tiles which look alike share an address."""
    return to_json(replace(tile, rank=0.0, why=""))


@blueprint.app_template_global()
def concept_url(concept: str) -> str:
    """The picture for a button or a message. It needs no language model."""
    return tile_url(Tile("", concept, concept, assistant().library.picture(concept)))


@blueprint.app_template_global()
def notice_url(notice: Notice) -> str:
    return tile_url(Tile("", notice.code, notice.text, notice.picture))


@blueprint.app_template_test()
def captioned(tile: Tile) -> bool:
    from ttp_assist.layout.card import has_caption

    return has_caption(tile)


@blueprint.get("/tile/<token>.svg")
def image(token: str) -> Response:
    from ttp_assist.export.tile import tile_svg

    tile, digest = verified("tile", token)
    kept = assistant().kept_artwork(digest)
    draw = (lambda _: kept) if kept else assistant().artwork
    return svg_response(tile_svg(from_json(Tile, tile), draw))


def svg_response(svg: str | bytes) -> Response:
    headers = {"Content-Security-Policy": IMAGE_POLICY, "Cache-Control": f"private, max-age={DAY}"}
    return Response(svg, mimetype="image/svg+xml", headers=headers)
