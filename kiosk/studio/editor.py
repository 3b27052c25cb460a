"""The editor. Each edit names the revision that it saw, and is answered with the new preview."""

from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, Response, abort, jsonify, render_template, request, url_for

from kiosk.context import assistant, store
from kiosk.studio import fields
from ttp_assist.editing import arranging
from ttp_assist.editing.forms import FORMS
from ttp_assist.editing.sheet import Sheet, tidy_title
from ttp_assist.store import NotFound, boards, people
from ttp_assist.store.boards import SavedBoard

blueprint = Blueprint("editor", __name__, url_prefix="/boards/<int:board>")


@blueprint.get("")
def page(board: int) -> str:
    saved = boards.get(store(), board)
    if saved.binned:
        raise NotFound("This board is in the bin: take it out to open it.")
    # Not while typing: half a sentence may not yet show that it is about a medicine.
    assistant().web.look_for(saved.board)
    names = people.names(store())
    return render_template("studio/editor.html", forms=FORMS, names=names, **_view(saved))


@blueprint.post("/preview")
def preview(board: int) -> Response:
    """Follows the keys without touching the disk. The words are saved at the next pause."""
    saved = seen(board)
    return answer(saved, _written(saved.sheet))


@blueprint.post("/<any(undo, redo):direction>")
def travel(board: int, direction: str) -> Response:
    return answer(boards.travel(store(), seen(board), -1 if direction == "undo" else 1))


@blueprint.post("/redraw")
def redraw(board: int) -> Response:
    return answer(fields.desk().redrawn(seen(board)))


@blueprint.post("/keep-both")
def keep_both(board: int) -> Response:
    """After a conflict, this page's words become a board of their own."""
    saved = boards.get(store(), board)
    copy = fields.desk().copy(saved, _written(saved.sheet))
    return jsonify(address=url_for(".page", board=copy.id))


@blueprint.post("/edit/<name>")
def edit(board: int, name: str) -> Response:
    saved = seen(board)
    change = EDITS.get(name) or abort(404)
    return answer(fields.desk().save(saved, change(saved.sheet)))


def seen(board: int) -> SavedBoard:
    saved = boards.get(store(), board)
    boards.require_revision(saved.revision, fields.number("revision"))
    return saved


def answer(saved: SavedBoard, unsaved: Sheet | None = None) -> Response:
    view = _view(saved, unsaved)
    sheet = unsaved or saved.sheet
    return jsonify(
        revision=saved.revision,
        fields={
            "title": sheet.title,
            "text": sheet.text,
            "form": sheet.form,
            "person": sheet.person,
        },
        undo=saved.can_undo,
        redo=saved.can_redo,
        steps=render_template("studio/steps.html", **view),
        checks=render_template("studio/checks.html", **view),
    )


def _view(saved: SavedBoard, unsaved: Sheet | None = None) -> dict[str, object]:
    sheet = unsaved or saved.sheet
    confirmation = saved.confirmation if sheet == saved.sheet else None
    return {"saved": saved, "sheet": sheet, "confirmation": confirmation}


def _written(sheet: Sheet) -> Sheet:
    title = tidy_title(request.form["title"])
    text = request.form["text"].replace("\r\n", "\n")
    titled = replace(sheet, title=title)
    return titled if text == sheet.text else fields.desk().pictured(replace(titled, text=text))


def _moved(sheet: Sheet) -> Sheet:
    return fields.desk().pictured(
        arranging.moved(sheet, fields.number("step"), fields.number("to"))
    )


def _with_file(sheet: Sheet) -> Sheet:
    file = fields.upload()
    return fields.desk().with_file(sheet, file.read(), file.filename or "")


EDITS: dict[str, Callable[[Sheet], Sheet]] = {
    "write": _written,
    "file": _with_file,
    "move": _moved,
    "join": lambda sheet: arranging.joined(sheet, fields.number("step")),
    "remove": lambda sheet: fields.desk().pictured(
        arranging.without_step(sheet, fields.number("step"))
    ),
    "form": lambda sheet: fields.desk().pictured(replace(sheet, form=request.form["form"])),
    "person": lambda sheet: fields.desk().handed_to(sheet, fields.person()),
}
