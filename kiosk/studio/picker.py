"""The dialog that changes one tile."""

from flask import Blueprint, Response, jsonify, render_template, request

from clipart_db.picture import Picture
from kiosk.context import assistant, store
from kiosk.studio import fields
from kiosk.studio.pictures import add_upload
from kiosk.studio.preview import answer
from ttp_assist.board import Tile
from ttp_assist.editing import correcting, marks, offers
from ttp_assist.editing.correcting import Place
from ttp_assist.editing.sheet import Sheet
from ttp_assist.errors import TtpError
from ttp_assist.store import boards, people, pictures

SHIFTS = {"earlier": -1, "later": 1}

blueprint = Blueprint("picker", __name__, url_prefix="/boards/<int:board>/tile")


@blueprint.get("")
def dialog(board: int) -> Response:
    saved, place = fields.seen(board), _place()
    tile, person = correcting.tile_at(saved.sheet, place), saved.sheet.person
    card, library = correcting.card_at(saved.sheet, place), assistant().library
    html = render_template(
        "studio/picker.html",
        saved=saved,
        place=place,
        card=card,
        tile=tile,
        offered=offers.alternatives(assistant(), tile, card.text, person),
        marks=marks.MARKS,
        marked={name: marks.with_mark(tile, name, library) for name in marks.MARKS},
        mark=marks.mark_of(tile),
        is_dose=correcting.states_a_dose(saved.sheet, place),
        number=correcting.number_of(tile),
        owner=None if person is None else people.names(store())[person],
    )
    return jsonify(html=html)


@blueprint.get("/search")
def search(board: int) -> Response:
    person = boards.get(store(), board).sheet.person
    offered = offers.matching(assistant(), request.args.get("q", ""), person)
    return jsonify(html=render_template("studio/offers.html", offered=offered))


@blueprint.post("/photo")
def photo(board: int) -> Response:
    person = boards.get(store(), board).sheet.person
    try:
        added = add_upload((), person)
    except pictures.Duplicate as duplicate:
        added = duplicate.original
    return jsonify(html=render_template("studio/new_photo.html", photo=added))


@blueprint.post("")
def change(board: int) -> Response:
    saved, place, desk = fields.seen(board), _place(), fields.desk()
    sheet, action = saved.sheet, request.form.get("action", "")
    original = correcting.tile_at(sheet, place)
    tile = None if action == "remove" else _changed(original, sheet)
    illustrator = assistant().illustrator(sheet.person)
    sheet = correcting.with_tile(sheet, place, tile, illustrator, SHIFTS.get(action, 0))
    if tile and tile.picture and original.lemma and request.form.get("always"):
        sheet = desk.always(sheet, original, tile.picture)
    return answer(desk.save(saved, sheet))


@blueprint.app_template_global()
def plain_tile(picture: Picture) -> Tile:
    return Tile("", "", "", picture)


def _place() -> Place:
    return Place(*map(fields.number, Place._fields))


def _changed(original: Tile, sheet: Sheet) -> Tile:
    form, illustrator = request.form, assistant().illustrator(sheet.person)
    tile = correcting.with_picture(original, _picked(original, sheet))
    tile = correcting.with_number(tile, form.get("number", ""), illustrator)
    tile = marks.with_mark(tile, form.get("mark", "none"), illustrator.library)
    typed = form.get("caption", "")
    tile = correcting.with_caption(tile, typed if typed != original.caption else tile.caption)
    if not (tile.caption or tile.picture):
        raise TtpError("Choose a picture, or write a caption.")
    return tile


def _picked(original: Tile, sheet: Sheet) -> Picture | None:
    chosen = request.form.get("picture", "same")
    if chosen == "same":
        return original.picture
    if chosen == "none":
        return None
    picture = offers.available(assistant(), chosen, sheet.person)
    if chosen == request.form.get("photo"):  # just taken, so its words come with it
        return pictures.label(store(), chosen, [request.form["words"]]).picture
    return picture
