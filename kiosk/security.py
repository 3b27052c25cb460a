"""The order of the checks on a request, the signing key, and the headers on every answer."""

import secrets
from contextlib import suppress
from pathlib import Path

from flask import Flask, Response
from flask_wtf import CSRFProtect

from kiosk.access.cookies import TimelessSessions
from kiosk.access.guard import guard
from kiosk.access.logins import Logins
from ttp_assist.store import Store

PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)

csrf = CSRFProtect()


def init_app(app: Flask, store: Store) -> None:
    app.config.update(
        LAN=False,
        HOST_NAMES=(),
        ADDRESSES=list,  # a function, as they change with the network
        PROXY="",  # the address that a reverse proxy serves the kiosk at
        SECRET_KEY=secret_key(store.home),
        SESSION_COOKIE_NAME="ttp-assist",
        SESSION_COOKIE_SAMESITE="Lax",
        WTF_CSRF_TIME_LIMIT=None,  # a page left open overnight still works
    )
    app.session_interface = TimelessSessions()
    app.extensions["logins"] = Logins(store)
    app.before_request(guard)
    csrf.init_app(app)
    app.after_request(add_headers)


def secret_key(home: Path) -> str:
    """Kept on disk where possible, so that open pages outlive a restart."""
    path = home / "secret-key"
    with suppress(OSError):
        if key := path.read_bytes().hex():
            return key
    fresh = secrets.token_bytes(32)
    with suppress(OSError):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_bytes(fresh)
    return fresh.hex()


def add_headers(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", PAGE_POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response
