"""The browser or program behind this request."""

import hmac
import secrets
from functools import cached_property

from flask import Response, current_app, g, session

from kiosk.access import cookies
from kiosk.access.logins import Logins
from kiosk.access.origin import is_the_box
from kiosk.context import store
from ttp_assist.store import StorageError, devices, pin
from ttp_assist.store.devices import CODE_LENGTH, CODE_LETTERS, Device

TOKEN_COOKIE = "ttp-assist-device"


class Visitor:
    @cached_property
    def on_the_box(self) -> bool:
        return is_the_box()

    @cached_property
    def token(self) -> str:
        return cookies.kept(TOKEN_COOKIE) or secrets.token_urlsafe()

    @property
    def code(self) -> str:
        """Keyed, so that nobody can work out a token for a code that they have seen."""
        digest = hmac.digest(
            current_app.config["SECRET_KEY"].encode(), self.token.encode(), "sha256"
        )
        return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:CODE_LENGTH])

    @cached_property
    def device(self) -> Device | None:
        if not cookies.kept(TOKEN_COOKIE):
            return None
        try:
            return devices.recognise(store(), self.token, self.code)
        except StorageError:
            if self.on_the_box:
                return None  # it can still read a sign, and restore a backup
            raise

    @property
    def person(self) -> int | None:
        return self.device.person if self.device else None

    @property
    def logged_in(self) -> bool:
        return "ticket" in session and logins().is_valid(session["ticket"])

    @property
    def is_caregiver(self) -> bool:
        return self.logged_in or (self.on_the_box and not pin.is_set(store()))

    @property
    def is_known(self) -> bool:
        return self.on_the_box or self.logged_in or self.device is not None

    @property
    def is_a_display(self) -> bool:
        paired_as_one = self.device is not None and self.device.screen is not None
        return paired_as_one or ("held" in session and pin.is_set(store()))

    def hold_on_the_display(self) -> None:
        if pin.is_set(store()):
            self.log_out()
            session["held"] = True

    def log_in(self, ticket: str) -> None:
        session["ticket"] = ticket
        session.pop("held", None)

    def log_out(self) -> None:
        if "ticket" in session:
            logins().log_out(session.pop("ticket"))

    def keep_token(self, response: Response) -> Response:
        """Renewed with each use, so that a device that is in use is never forgotten."""
        cookies.keep(response, TOKEN_COOKIE, self.token)
        return response


def visitor() -> Visitor:
    if "visitor" not in g:
        g.visitor = Visitor()
    return g.visitor


def logins() -> Logins:
    return current_app.extensions["logins"]
