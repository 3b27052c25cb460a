"""Every failure is one sentence: as JSON for programs, and under a picture for people."""

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, SecurityError

from clipart_db.errors import LibraryError
from ttp_assist.errors import TooLarge, TtpError
from ttp_assist.store import Conflict, NotFound, StorageError

STATUSES: dict[type, int] = {TooLarge: 413, NotFound: 404, Conflict: 409, StorageError: 507}
SENTENCES = {
    404: "There is nothing at this address: go back to the start.",
    413: "That is too large to send: choose a smaller photo or a shorter text.",
    500: "Something went wrong in the kiosk: try again.",
}


def init_app(app: Flask) -> None:
    app.register_error_handler(TtpError, refuse_input)
    app.register_error_handler(LibraryError, refuse_input)
    app.register_error_handler(HTTPException, refuse_request)


def refuse_input(error: Exception) -> ResponseReturnValue:
    return failure(str(error), STATUSES.get(type(error), 400))


def refuse_request(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, SecurityError):
        # No page can be built, as links cannot be made for a host that is not trusted.
        return jsonify(error="Open the kiosk at the address that it printed when it started."), 400
    if isinstance(error, CSRFError):
        return failure("This page is out of date: reload it and try again.", 400)
    status = error.code or 500
    return failure(SENTENCES.get(status, str(error.description)), status)


def failure(sentence: str, status: int) -> ResponseReturnValue:
    if request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json":
        return jsonify(error=sentence), status
    page = "studio/failure.html" if request.path.startswith("/studio") else "failure.html"
    return render_template(page, sentence=sentence), status
