"""Own photos, their words, and the remembered choices."""

from collections.abc import Iterable
from functools import partial

from flask import Blueprint, Response, flash, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kiosk.context import assistant, long_line, photo_line, store
from kiosk.studio import fields, paging
from ttp_assist.editing.offers import with_words
from ttp_assist.store import choices, people, pictures
from ttp_assist.store.pictures import OwnPicture

blueprint = Blueprint("pictures", __name__, url_prefix="/pictures")


@blueprint.get("")
def page() -> str:
    whose, photos = fields.whose(), with_words(pictures.listed(store()), request.args.get("q", ""))
    photos = [photo for photo in photos if whose in ("any", photo.person)]
    photos.sort(key=lambda photo: bool(photo.words))
    return render_template(
        "studio/pictures.html",
        page=paging.page_from(photos[paging.offset() :]),
        whose=whose,
        choices=choices.listed(store()),
        names=people.names(store()),
    )


@blueprint.post("")
def add() -> Response:
    """One photo a request, so that a whole folder shows progress and has no limit of its own."""
    photo = add_upload(pictures.words_in_name(fields.upload().filename or ""), fields.person())
    return jsonify(
        html=render_template("studio/photo.html", photo=photo, names=people.names(store()))
    )


def add_upload(words: Iterable[str], person: int | None) -> OwnPicture:
    kept_in, file = store(), fields.upload()
    return photo_line().join(lambda: pictures.add(kept_in, file.read(), words, person)).result()


@blueprint.get("/<picture>.jpg")
def jpeg(picture: str) -> Response:
    headers = {"Cache-Control": "private, max-age=86400"}
    return Response(pictures.jpeg(store(), picture), mimetype="image/jpeg", headers=headers)


@blueprint.post("/<picture>/suggestions")
def suggestions(picture: str) -> Response:
    from ttp_assist.editing.suggestions import suggested_words

    return jsonify(words=long_line().join(partial(suggested_words, assistant(), picture)).result())


@blueprint.post("/<picture>/words")
def label(picture: str) -> Response:
    from ttp_assist.choosing.personal import is_usable

    photo = pictures.label(store(), picture, [request.form["words"]])
    for phrase in photo.words:
        if not is_usable(phrase, assistant().library):
            return jsonify(
                note=f"Saved, but “{phrase}” is not used: it would hide a dose or a cross."
            )
    return jsonify(note="Saved")


@blueprint.post("/<picture>/remove")
def remove(picture: str) -> ResponseReturnValue:
    pictures.remove(store(), picture)
    flash("The photo is removed. Boards that already show it keep their copy.")
    return redirect(url_for(".page"), 303)


@blueprint.post("/choices/forget")
def forget() -> ResponseReturnValue:
    choices.forget(store(), fields.number("choice"))
    return redirect(url_for(".page"), 303)
