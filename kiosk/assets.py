"""Files that hold nothing private: the typeface and the interface's own pictures."""

import gzip
from functools import lru_cache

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

    return send_file(BOLD if weight == "bold" else REGULAR, "font/ttf", max_age=WEEK)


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
    """Only files: the size of a compressed page could give away the secrets in it."""
    if request.endpoint in ("static", "assets.font") and response.status_code == 200:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.direct_passthrough = False
            response.set_data(_zipped(response.get_data()))
            response.content_encoding = "gzip"
    return response


_zipped = lru_cache(64)(gzip.compress)
