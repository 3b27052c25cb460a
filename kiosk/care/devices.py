"""Pairing devices, the PIN, and the box's voice."""

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    make_response,
    render_template,
    request,
)
from flask.typing import ResponseReturnValue

from kiosk import addresses
from kiosk.access.visitor import logins, visitor
from kiosk.care.done import done
from kiosk.context import store
from kiosk.studio import fields
from ttp_assist.errors import TtpError
from ttp_assist.speech import voices
from ttp_assist.store import devices, people, pin, screens, settings

blueprint = Blueprint("devices", __name__, url_prefix="/devices")


@blueprint.get("")
def page() -> Response:
    who, reachable_at = visitor(), current_app.config["ADDRESSES"]()
    html = render_template(
        "care/devices.html",
        here=who.device,  # Asking completes this browser's own pairing, so it comes first.
        own_code=who.code,
        on_the_box=who.on_the_box,
        devices=devices.listed(store()),
        names=people.names(store()),
        screens={screen.id: screen for screen in screens.listed(store())},
        addresses=reachable_at,
        qr=addresses.qr_code(reachable_at[0]).svg_data_uri(light="#fff") if reachable_at else "",
        piper=voices.piper_installed(),
        suggested=voices.SUGGESTED,
    )
    return who.keep_token(make_response(html))


@blueprint.post("/pair")
def pair() -> ResponseReturnValue:
    screen = fields.number("screen") if request.form.get("screen") else None
    devices.pair(store(), request.form["code"], request.form["name"], fields.person(), screen)
    return done("The device will open in a few seconds. If it does not, check its code.")


@blueprint.post("/unpair")
def unpair() -> ResponseReturnValue:
    devices.unpair(store(), fields.number("device"))
    return done("The device is unpaired.")


@blueprint.post("/pin")
def set_pin() -> ResponseReturnValue:
    if not visitor().on_the_box:
        abort(403, "Set the PIN on the box itself, in its browser or with `ttp-assist pin set`.")
    if request.form["pin"] != request.form["again"]:
        raise TtpError("The two PINs differ: type them again.")
    pin.change(store(), request.form["pin"])
    visitor().log_in(logins().admit())
    return done("The PIN is set.")


@blueprint.post("/voice")
def download_voice() -> ResponseReturnValue:
    voices.download(store().home, request.form["voice"])
    settings.change(store(), voice=request.form["voice"])
    return done("The voice is ready.")


@blueprint.app_template_global()
def installed_voices() -> list[str]:
    return list(voices.installed(store().home))
