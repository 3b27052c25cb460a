"""The two pages that a stranger can open: the pairing code and the PIN."""

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden, TooManyRequests

from kiosk.access.visitor import logins, visitor
from kiosk.context import store
from ttp_assist.store import StorageError, pin

blueprint = Blueprint("access", __name__)


@blueprint.get("/pair")
def pair() -> ResponseReturnValue:
    if visitor().is_known:
        return redirect(url_for("reader.pages.start"), 303)
    page = render_template("access/pair.html", code=visitor().code)
    return visitor().keep_token(make_response(page))


@blueprint.get("/login")
def login() -> ResponseReturnValue:
    if visitor().is_caregiver:
        return redirect(url_for("studio.boards.index"), 303)
    return _pin_page()


@blueprint.post("/login")
def log_in() -> ResponseReturnValue:
    who = visitor()
    try:
        who.log_in(logins().log_in(request.form["pin"].strip(), on_the_box=who.on_the_box))
    except (Forbidden, TooManyRequests) as refusal:
        return _pin_page(refusal.description), refusal.code, refusal.get_headers()
    return redirect(url_for("studio.boards.index"), 303)


@blueprint.post("/logout")
def log_out() -> ResponseReturnValue:
    visitor().log_out()
    return redirect(url_for("reader.pages.start"), 303)


@blueprint.app_template_global()
def has_pin() -> bool:
    try:
        return pin.is_set(store())
    except StorageError:
        return True  # The page that says so must still open.


def _pin_page(problem: str = "") -> str:
    return render_template("access/login.html", problem=problem, display=visitor().is_a_display)
