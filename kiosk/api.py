"""The HTTP interface for programs."""

from flask import Blueprint, Response, jsonify, request

from kiosk.context import assistant
from kiosk.security import csrf
from ttp_assist.board import KINDS, Board
from ttp_assist.errors import TtpError

blueprint = Blueprint("api", __name__, url_prefix="/api")
csrf.exempt(blueprint)


@blueprint.get("/health")
def health() -> tuple[Response, int]:
    if assistant().loaded.is_set():
        return jsonify(status="ready"), 200
    return jsonify(status="loading"), 503


@blueprint.post("/show")
def show() -> Response:
    return Response(requested_board().to_json(), mimetype="application/json")


def requested_board(person: int | None = None) -> Board:
    """The board for the photo or text in this request, whether a form or JSON sent it."""
    fields = request.get_json(silent=True) if request.is_json else request.form
    if not isinstance(fields, dict):
        raise TtpError('Send a JSON object such as {"text": "No dogs"}.')
    kind = fields.get("kind") or None
    if kind is not None and kind not in KINDS:
        raise TtpError(f"Leave out the kind, or choose from {', '.join(KINDS)}.")
    if "photo" in request.files:
        return assistant().show_photo(request.files["photo"].read(), kind=kind, person=person)
    text = fields.get("text")
    if not isinstance(text, str):
        raise TtpError('Send JSON with a "text", or a photo in the form field "photo".')
    return assistant().show_text(text, kind=kind, person=person)
