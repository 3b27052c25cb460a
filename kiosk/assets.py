"""The typeface and the interface's own pictures, which are not private; and compression."""

import gzip
import io
from functools import cache, lru_cache

from flask import Blueprint, Response, abort, request, send_file, url_for

from kiosk.context import assistant
from kiosk.tiles import svg_response

WEEK = 7 * 24 * 60 * 60
CONCEPTS = (
    "ask someone",
    "choose photo",
    "finished",
    "listen",
    "please wait",
    "something wrong",
    "take photo",
    "type",
)

blueprint = Blueprint("assets", __name__)


@blueprint.get("/font/<any(regular, bold):weight>.ttf")
def font(weight: str) -> Response:
    from ttp_assist.layout.fonts import BOLD, REGULAR

    data = _unhinted(BOLD if weight == "bold" else REGULAR)
    return send_file(io.BytesIO(data), "font/ttf", max_age=WEEK)


@cache
def _unhinted(path: str) -> bytes:
    """Hints are for small type, and are over a quarter of the download."""
    from fontTools.ttLib import TTFont

    with TTFont(path, recalcBBoxes=False) as typeface:
        for glyph in typeface["glyf"].glyphs.values():
            glyph.removeHinting()
        for table in ("fpgm", "prep", "cvt "):
            del typeface[table]
        typeface.save(file := io.BytesIO())
    return file.getvalue()


@blueprint.get("/picture/<concept>.svg")
def picture(concept: str) -> Response:
    library = assistant().library
    found = library.picture(concept) if concept in CONCEPTS else None
    return svg_response(library.svg(found.id)) if found else abort(404)


@blueprint.app_template_global()
def picture_url(concept: str) -> str:
    return url_for("assets.picture", concept=concept)


@blueprint.after_app_request
def compress(response: Response) -> Response:
    """Not the studio: its pages repeat words from the address, so their size could leak secrets."""
    is_file = request.endpoint in ("static", "assets.font")
    is_page = "reader" in request.blueprints and response.mimetype == "text/html"
    if (is_file or is_page) and response.status_code == 200:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.direct_passthrough = False
            response.set_data((_zipped if is_file else gzip.compress)(response.get_data()))
            response.content_encoding = "gzip"
    return response


_zipped = lru_cache(64)(gzip.compress)
