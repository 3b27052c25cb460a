"""The reader's pages. Each works with plain forms; script only saves a tap."""

from flask import Blueprint, render_template

from kiosk.api import requested_board

EXAMPLES = [
    "No dogs or cycling.",
    "Caution: wet floor.",
    "Take two tablets in the morning with water.",
    "Wash your hands. Brush your teeth. Go to bed.",
]

blueprint = Blueprint("reader", __name__)


@blueprint.get("/")
def start() -> str:
    return render_template("reader/start.html", examples=EXAMPLES)


@blueprint.post("/show")
def show() -> str:
    return render_template("reader/board.html", board=requested_board())
