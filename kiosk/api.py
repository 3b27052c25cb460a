"""The HTTP interface for programs."""

from flask import Blueprint, Response, jsonify

from kiosk import web
from kiosk.context import assistant
from kiosk.security import csrf
from kiosk.wishes import wish

blueprint = Blueprint("api", __name__, url_prefix="/api")
csrf.exempt(blueprint)


@blueprint.get("/health")
def health() -> tuple[Response, int]:
    if assistant().loaded.is_set():
        return jsonify(status="ready"), 200
    return jsonify(status="loading"), 503


@blueprint.post("/show")
def show() -> Response:
    return Response(web.for_reader(wish().board()).to_json(), mimetype="application/json")
