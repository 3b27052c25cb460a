"""Printing and sharing a board."""

from functools import partial
from io import BytesIO

from flask import Blueprint, Response, render_template, request, send_file
from werkzeug.utils import secure_filename

from kiosk.context import assistant, long_line, store
from kiosk.tiles import IMAGE_POLICY
from ttp_assist.store import boards, catalogue

MEMORY_HUNGRY = ("pdf", "png")
SWITCHES = {
    "large_print": "Large print",
    "cut_out": "Cards to cut out",
    "black_and_white": "Black and white",
}

blueprint = Blueprint("printing", __name__, url_prefix="/boards/<int:board>")


@blueprint.get("/print")
def page(board: int) -> str:
    saved = boards.get(store(), board)
    shown = catalogue.for_screen(store(), saved.sheet.person)
    return render_template(
        "studio/print.html",
        saved=saved,
        reaches_screens=any(entry.id == board for entry in shown),
        paper=assistant().settings.paper,
        switches=SWITCHES,
    )


@blueprint.get("/export")
def export(board: int) -> Response:
    from ttp_assist.export import FORMATS
    from ttp_assist.store.printing import export_saved

    saved, format = boards.get(store(), board), request.args.get("format", "pdf")
    wishes: dict[str, object] = {name: name in request.args for name in SWITCHES}
    if paper := request.args.get("paper"):
        wishes["paper"] = paper
    join = long_line().join_apart if format in MEMORY_HUNGRY else long_line().join
    exporting = join(partial(export_saved, store(), saved, format, wishes))
    response = send_file(
        BytesIO(exporting.result()),
        FORMATS[format],
        as_attachment=format != "pdf",
        download_name=f"{secure_filename(saved.sheet.name)[:60] or 'board'}.{format}",
    )
    response.headers["Cache-Control"] = "no-store"
    if format == "svg":
        response.headers["Content-Security-Policy"] = IMAGE_POLICY
    return response
