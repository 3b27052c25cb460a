"""Cookies that outlast a clock that jumps, be it the box's or the device's."""

from flask import Flask, Response, current_app, request
from flask.sessions import SecureCookieSessionInterface
from itsdangerous import URLSafeSerializer

LONGEST_COOKIE_LIFE = 400 * 24 * 60 * 60


class TimelessSessions(SecureCookieSessionInterface):
    """Flask dates its cookie, and drops one from the future or from over a month ago.

    That would free a display from its PIN, and spoil every open page. Logins time themselves.
    """

    def get_signing_serializer(self, app: Flask) -> URLSafeSerializer:  # type: ignore[override]
        return URLSafeSerializer(app.config["SECRET_KEY"], self.salt, self.serializer)


def keep(response: Response, name: str, value: str) -> None:
    """Twice: the dated cookie outlasts the browser, and the spare a jump past that date."""
    secure = current_app.config["SESSION_COOKIE_SECURE"]
    for cookie, life in ((name, LONGEST_COOKIE_LIFE), (f"{name}-spare", None)):
        response.set_cookie(cookie, value, life, secure=secure, httponly=True, samesite="Lax")


def kept(name: str) -> str:
    return request.cookies.get(name) or request.cookies.get(f"{name}-spare", "")
