"""Which areas each visitor may reach. An area that is not listed here needs a caregiver."""

from flask import abort, after_this_request, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from kiosk.access import origin
from kiosk.access.visitor import logins, visitor
from kiosk.failures import wants_json

OPEN_TO_ALL = {"static", "assets", "access"}
OPEN_TO_DEVICES = {"api", "display", "reader", "tiles", "web"}
LARGEST_OPEN_REQUEST = 10_000


def guard() -> ResponseReturnValue | None:
    """This runs before anything reads the request's body."""
    if not origin.is_known_host():
        return {"error": "Open the kiosk at the address that it printed when it started."}, 400
    # The API takes no token, so another site's page must not be able to post to it.
    if request.method == "POST" and origin.is_from_another_site():
        abort(403, "This request came from another site: open the kiosk's own page.")
    area = (request.endpoint or "").partition(".")[0]
    if area in OPEN_TO_ALL:
        request.max_content_length = LARGEST_OPEN_REQUEST
        return None
    if area in OPEN_TO_DEVICES or request.routing_exception:
        return _admit_device(area)
    return _admit_caregiver()


def _admit_device(area: str) -> ResponseReturnValue | None:
    who = visitor()
    if not who.is_known:
        return _send_to("access.pair", "This device is not paired: ask a caregiver to pair it.")
    if area in ("reader", "display") and who.device:
        after_this_request(who.keep_token)
    if (area == "reader" and who.on_the_box) or (area in ("reader", "display") and who.device):
        who.log_out()  # It is back in its reader's hands.
    if area == "reader" and who.is_a_display:
        return _send_to("display.page", "This device is a display: leaving it takes the PIN.")
    return None


def _admit_caregiver() -> ResponseReturnValue | None:
    if not visitor().is_caregiver:
        return _send_to("access.login", "The studio is locked: enter the PIN in another tab.")
    logins().keep_alive(session.get("ticket", ""))
    return None


def _send_to(endpoint: str, sentence: str) -> ResponseReturnValue:
    if wants_json():
        abort(401, sentence)
    return redirect(url_for(endpoint), 303)
