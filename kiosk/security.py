"""Host checks, CSRF protection and response headers."""

import secrets
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request
from flask_wtf import CSRFProtect

LOOPBACK_HOSTS = ["127.0.0.1", "localhost"]
PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)

csrf = CSRFProtect()


def init_app(app: Flask, home: Path) -> None:
    app.config.update(
        SECRET_KEY=secret_key(home),
        TRUSTED_HOSTS=LOOPBACK_HOSTS,
        SESSION_COOKIE_NAME="ttp-assist",
        SESSION_COOKIE_SAMESITE="Lax",
        WTF_CSRF_TIME_LIMIT=None,  # a page left open overnight still works
    )
    app.before_request(refuse_other_sites)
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


def refuse_other_sites() -> None:
    """The API takes no token, so another site's page must not be able to post to it."""
    if request.method == "POST" and request.origin:
        with suppress(ValueError):
            if urlsplit(request.origin).netloc == request.host:
                return
        abort(403, "This request came from another site: open the kiosk's own page.")


def add_headers(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", PAGE_POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response
