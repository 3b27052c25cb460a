"""Adding, renaming and removing people."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from kiosk.context import store
from kiosk.studio import fields
from ttp_assist.store import people

blueprint = Blueprint("people", __name__, url_prefix="/people")


@blueprint.get("")
def page() -> str:
    return render_template("studio/people.html", people=people.listed(store()))


@blueprint.post("/add")
def add() -> Response:
    people.add(store(), request.form["name"])
    return redirect(url_for(".page"), 303)


@blueprint.post("/rename")
def rename() -> Response:
    people.rename(store(), fields.number("person"), request.form["name"])
    return redirect(url_for(".page"), 303)


@blueprint.post("/remove")
def remove() -> Response:
    people.remove(store(), fields.number("person"))
    return redirect(url_for(".page"), 303)
