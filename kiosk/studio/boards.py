"""The first page: starting, finding, copying and binning boards."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from werkzeug import Response

from kiosk.context import long_line, store
from kiosk.studio import fields, paging
from ttp_assist.editing.forms import FORMS, require_form
from ttp_assist.editing.sheet import Sheet
from ttp_assist.editing.starters import STARTERS
from ttp_assist.store import boards, catalogue, people

blueprint = Blueprint("boards", __name__)


@blueprint.get("/", strict_slashes=False)
@blueprint.get("/bin", endpoint="bin", defaults={"binned": True})
def index(binned: bool = False) -> str:
    entries = catalogue.listed(
        store(),
        request.args.get("q", ""),
        person=fields.whose(),
        binned=binned,
        limit=paging.PAGE_SIZE + 1,
        offset=paging.offset(),
    )
    return render_template(
        "studio/bin.html" if binned else "studio/boards.html",
        page=paging.page_from(entries),
        whose=fields.whose(),
        names=people.names(store()),
        forms=FORMS,
        starters=STARTERS,
    )


@blueprint.post("/boards")
def create() -> Response:
    desk, person = fields.desk(), fields.person()
    if starter := STARTERS.get(request.form.get("starter", "")):
        sheet = desk.pictured(Sheet(starter.title, starter.form, person, starter.text))
    else:
        sheet = Sheet(form=require_form(request.form.get("form", "steps")), person=person)
    return _open(desk.create(sheet))


@blueprint.post("/boards/import")
def import_file() -> Response:
    desk, data, person = fields.desk(), fields.upload().read(), fields.person()
    created = long_line().join(lambda: desk.import_boards(data, person)).result()
    if len(created) == 1:
        return _open(created[0])
    flash(f"Imported {len(created)} boards.")
    return redirect(url_for(".index"), 303)


@blueprint.post("/boards/<int:board>/copy")
def copy(board: int) -> Response:
    saved = boards.get(store(), board)
    return _open(fields.desk().copy(saved, saved.sheet))


@blueprint.post("/boards/<int:board>/bin")
def delete(board: int) -> Response:
    boards.set_binned(store(), board, True)
    flash("The board is in the bin, where you can get it back.")
    return redirect(url_for(".index"), 303)


@blueprint.post("/boards/<int:board>/unbin")
def undelete(board: int) -> Response:
    boards.set_binned(store(), board, False)
    flash("The board is back.")
    return redirect(url_for(".index"), 303)


@blueprint.post("/bin/empty")
def empty_bin() -> Response:
    boards.empty_bin(store())
    return redirect(url_for(".bin"), 303)


def _open(saved: boards.SavedBoard) -> Response:
    return redirect(url_for("studio.editor.page", board=saved.id), 303)
