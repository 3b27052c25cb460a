"""The typeface, which comes from a dependency rather than from the static folder."""

from flask import Blueprint, Response, send_file

WEEK = 7 * 24 * 60 * 60

blueprint = Blueprint("assets", __name__)


@blueprint.get("/font/<any(regular, bold):weight>.ttf")
def font(weight: str) -> Response:
    from ttp_assist.layout.fonts import BOLD, REGULAR

    return send_file(BOLD if weight == "bold" else REGULAR, "font/ttf", max_age=WEEK)
