"""The editor. Each edit names the revision that it saw, and is answered with the new preview."""

from dataclasses import replace

from flask import Blueprint, Response, jsonify, render_template, request, url_for
from markupsafe import Markup

from kiosk.context import assistant, by_length, photo_line, store
from kiosk.studio import fields
from kiosk.studio.preview import answer, checks, rows
from ttp_assist.editing import arranging
from ttp_assist.editing.forms import FORMS, require_form
from ttp_assist.editing.sheet import Sheet, tidy_title
from ttp_assist.store import NotFound, boards, people
from ttp_assist.store.boards import SavedBoard

blueprint = Blueprint("editor", __name__, url_prefix="/boards/<int:board>")


@blueprint.get("")
def page(board: int) -> str:
    saved = _opened(board)
    # Not while typing: half a sentence may not yet show that it is about a medicine.
    assistant().web.look_for(saved.board)
    return render_template(
        "studio/editor.html",
        saved=saved,
        sheet=saved.sheet,
        rows=rows(saved.sheet),
        checks=Markup(checks(saved)),
        forms=FORMS,
        names=people.names(store()),
    )


@blueprint.get("/latest")
def latest(board: int) -> Response:
    """For a page that has fallen behind."""
    return answer(_opened(board))


@blueprint.post("/preview")
def preview(board: int) -> Response:
    """Follows the keys without touching the disk. The words are saved at the next pause."""
    saved = fields.seen(board)
    return answer(saved, _written(saved.sheet))


@blueprint.post("/write")
def write(board: int) -> Response:
    saved = fields.seen(board)
    return _save(saved, _written(saved.sheet))


@blueprint.post("/file")
def add_file(board: int) -> Response:
    saved, desk, file = fields.seen(board), fields.desk(), fields.upload()
    reading = photo_line().join(
        lambda: desk.with_file(saved.sheet, file.read(), file.filename or "")
    )
    return _save(saved, _pictured(reading.result()))


@blueprint.post("/move")
def move(board: int) -> Response:
    saved = fields.seen(board)
    moved = arranging.moved(saved.sheet, fields.number("step"), fields.number("to"))
    return _save(saved, _pictured(moved))


@blueprint.post("/join")
def join(board: int) -> Response:
    saved = fields.seen(board)
    return _save(saved, arranging.joined(saved.sheet, fields.number("step")))


@blueprint.post("/remove")
def remove(board: int) -> Response:
    saved = fields.seen(board)
    return _save(saved, _pictured(arranging.without_step(saved.sheet, fields.number("step"))))


@blueprint.post("/form")
def change_form(board: int) -> Response:
    saved = fields.seen(board)
    return _save(saved, _pictured(replace(saved.sheet, form=request.form["form"])))


@blueprint.post("/person")
def hand_over(board: int) -> Response:
    saved = fields.seen(board)
    return _save(saved, fields.desk().handed_to(saved.sheet, fields.person()))


@blueprint.post("/<any(undo, redo):direction>")
def travel(board: int, direction: str) -> Response:
    return answer(boards.travel(store(), fields.seen(board), -1 if direction == "undo" else 1))


@blueprint.post("/redraw")
def redraw(board: int) -> Response:
    return answer(fields.desk().redrawn(fields.seen(board)))


@blueprint.post("/keep-both")
def keep_both(board: int) -> Response:
    """After a conflict, this page's words become a board of their own."""
    try:
        saved = boards.get(store(), board)
    except NotFound:
        blank = Sheet(form=require_form(request.form["form"]), person=fields.person())
        kept = fields.desk().create(_written(blank))
    else:
        kept = fields.desk().copy(saved, _written(saved.sheet))
    return jsonify(address=url_for(".page", board=kept.id))


def _opened(board: int) -> SavedBoard:
    saved = boards.get(store(), board)
    if saved.binned:
        raise NotFound("This board is in the bin: take it out to open it.")
    return saved


def _save(saved: SavedBoard, sheet: Sheet) -> Response:
    return answer(fields.desk().save(saved, sheet))


def _written(sheet: Sheet) -> Sheet:
    text = request.form["text"].replace("\r\n", "\n")
    titled = replace(sheet, title=tidy_title(request.form["title"]))
    return titled if text == sheet.text else _pictured(replace(titled, text=text))


def _pictured(sheet: Sheet) -> Sheet:
    desk = fields.desk()
    return by_length(len(sheet.text), lambda: desk.pictured(sheet))
