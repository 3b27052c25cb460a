"""A photo or a text, shown. Nothing of it is kept."""

import io
import json
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import IO

from flask import (
    Blueprint,
    Response,
    redirect,
    render_template,
    request,
    stream_with_context,
    url_for,
)
from flask.typing import ResponseReturnValue

from kiosk import web
from kiosk.context import assistant, by_length, photo_line
from kiosk.failures import SENTENCES, log_fault, wants_json
from kiosk.reader.view import View
from kiosk.signing import signed, verified
from kiosk.tiles import svg_response
from kiosk.wishes import Wish, wish
from ttp_assist.board import Board
from ttp_assist.errors import TtpError
from ttp_assist.reading import PhotoReader
from ttp_assist.reading.files import open_photo
from ttp_assist.store.documents import from_json, to_json

PREVIEW_SIDE = 900

blueprint = Blueprint("showing", __name__)


@blueprint.get("/show")
def nothing_kept() -> ResponseReturnValue:
    return redirect(url_for("reader.pages.start"))


@blueprint.post("/show")
def show() -> ResponseReturnValue:
    wanted = wish()
    blank = View(Board("sign", ""), photographed=bool(wanted.photo), preview=_preview(wanted))
    if not wants_json():
        view = replace(blank, board=web.for_reader(wanted.board()))
        return render_template("reader/board.html", view=view)
    boards = wanted.boards()
    first = next(boards)  # A refusal comes before any card, and so can have its own status.
    lines = stream_with_context(_lines(blank, chain([first], boards)))
    return Response(lines, mimetype="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


def _lines(blank: View, boards: Iterator[tuple[Board, bool]]) -> Iterator[str]:
    try:
        for board, whole in boards:
            view = replace(blank, board=web.for_reader(board) if whole else board, whole=whole)
            page = render_template("reader/deck.html", view=view)
            yield json.dumps({"html": page, "whole": whole}) + "\n"
    except TtpError as error:
        yield json.dumps({"error": str(error)}) + "\n"
    except Exception as error:
        log_fault(error)
        yield json.dumps({"error": SENTENCES[500]}) + "\n"


def _preview(wanted: Wish) -> str:
    """The photo, unless the browser says that it can show its own copy."""
    if not (photo := wanted.photo) or "shown" in request.form:
        return ""
    jpeg = photo_line().join(partial(_small_jpeg, photo, assistant().reader)).result()
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"


def _small_jpeg(photo: IO[bytes], reader: PhotoReader) -> bytes:
    jpeg = io.BytesIO()
    open_photo(photo.read(), PREVIEW_SIDE, room_for=reader.room_for).save(jpeg, "JPEG", quality=70)
    photo.seek(0)
    return jpeg.getvalue()


@blueprint.app_template_global()
def sealed(board: Board) -> str:
    """The page carries its own board, signed, in case its collage is asked for."""
    return signed("board", to_json(replace(board, text="")))


@blueprint.post("/collage")
def collage() -> Response:
    from ttp_assist.export import ExportOptions, export

    board = from_json(Board, verified("board", request.form["board"]))
    draw = partial(export, board, "svg", assistant().artwork, ExportOptions("collage"))
    return svg_response(by_length(sum(len(card.text) for card in board.cards), draw))
