"""The unattended screen. The box decides what shows, and the page asks it every few seconds."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kiosk.access.visitor import visitor
from kiosk.context import store
from kiosk.display.feed import feed_of
from ttp_assist.store import screens
from ttp_assist.store.names import same_name
from ttp_assist.store.screens import Screen

blueprint = Blueprint("display", __name__, url_prefix="/display")


@blueprint.get("")
def page() -> ResponseReturnValue:
    who = visitor()
    if not (who.on_the_box or who.device):  # a caregiver's own phone, which has previews instead
        return redirect(url_for("care.screens.page"), 303)
    who.hold_on_the_display()
    feed_url = url_for(".feed", screen=request.args.get("screen"))
    return render_template("display/page.html", feed_url=feed_url, leave=url_for("access.login"))


@blueprint.get("/feed")
def feed() -> Response:
    return feed_of(_screen())


def _screen() -> Screen | None:
    """The device's own screen; else the one named, or the first, of those that it may see."""
    who = visitor()
    if who.device and who.device.screen:
        return screens.get(store(), who.device.screen)
    allowed = [screen for screen in screens.listed(store()) if screen.person in (None, who.person)]
    if name := request.args.get("screen"):
        allowed = [screen for screen in allowed if same_name(screen.name, name)]
    return next(iter(allowed), None)
