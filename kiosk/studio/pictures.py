"""Own photos, their words, and the remembered choices."""

from flask import Blueprint, Response, flash, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kiosk.context import assistant, store
from kiosk.studio import fields
from ttp_assist.store import choices, people, pictures

PHOTOS_ON_A_PAGE = 48

blueprint = Blueprint("pictures", __name__, url_prefix="/pictures")


@blueprint.get("")
def page() -> str:
    photos = sorted(pictures.listed(store()), key=lambda photo: bool(photo.words))
    number = max(request.args.get("page", 0, type=int), 0)
    rest = photos[number * PHOTOS_ON_A_PAGE :]
    return render_template(
        "studio/pictures.html",
        photos=rest[:PHOTOS_ON_A_PAGE],
        more=len(rest) > PHOTOS_ON_A_PAGE,
        page=number,
        choices=choices.listed(store()),
        names=people.names(store()),
    )


@blueprint.post("")
def add() -> Response:
    """One photo a request, so that a whole folder shows progress and has no limit of its own."""
    file = fields.upload()
    words = pictures.words_in_name(file.filename or "")
    return jsonify(id=pictures.add(store(), file.read(), words, fields.person()).id)


@blueprint.get("/<picture>.jpg")
def jpeg(picture: str) -> Response:
    headers = {"Cache-Control": "private, max-age=86400"}
    return Response(pictures.jpeg(store(), picture), mimetype="image/jpeg", headers=headers)


@blueprint.post("/<picture>/suggestions")
def suggestions(picture: str) -> Response:
    from ttp_assist.editing.suggestions import suggested_words

    return jsonify(words=suggested_words(assistant(), picture))


@blueprint.post("/<picture>/words")
def label(picture: str) -> Response:
    return jsonify(name=pictures.label(store(), picture, [request.form["words"]]).picture.name)


@blueprint.post("/<picture>/remove")
def remove(picture: str) -> ResponseReturnValue:
    pictures.remove(store(), picture)
    flash("The photo is removed. Boards that already show it keep their copy.")
    return redirect(url_for(".page"), 303)


@blueprint.post("/choices/forget")
def forget() -> ResponseReturnValue:
    choices.forget(store(), fields.number("choice"))
    return redirect(url_for(".page"), 303)
