"""Every failure is one sentence: as JSON for programs, and under a picture for people."""

import traceback
from pathlib import Path

from flask import Flask, current_app, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from clipart_db.errors import LibraryError
from ttp_assist.errors import TooLarge, TtpError
from ttp_assist.store import Conflict, NotFound, StorageError

STATUSES: dict[type, int] = {TooLarge: 413, NotFound: 404, Conflict: 409, StorageError: 507}
SENTENCES = {
    404: "There is nothing at this address: go back to the start.",
    413: "That is too large to send: choose a smaller photo or a shorter text.",
    500: "Something went wrong in the kiosk: try again.",
    503: "The kiosk is busy: please wait, then try again.",
}
SECONDS_BEFORE_RETRY = 2


def init_app(app: Flask) -> None:
    app.register_error_handler(TtpError, refuse_input)
    app.register_error_handler(LibraryError, refuse_input)
    app.register_error_handler(HTTPException, refuse_request)
    app.register_error_handler(Exception, own_up)


def refuse_input(error: Exception) -> ResponseReturnValue:
    return failure(str(error), STATUSES.get(type(error), 400))


def refuse_request(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, CSRFError):
        return failure("This page is out of date: reload it and try again.", 400)
    status = error.code or 500
    return failure(SENTENCES.get(status, str(error.description)), status)


def own_up(error: Exception) -> ResponseReturnValue:
    log_fault(error)
    return failure(SENTENCES[500], 500)


def log_fault(error: Exception) -> None:
    """Where it happened, but not its message or the address, which may hold a reader's words."""
    frames = traceback.extract_tb(error.__traceback__)
    path = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    current_app.logger.error("%s in %s: %s", type(error).__name__, request.endpoint, path)


def wants_json() -> bool:
    return request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json"


def failure(sentence: str, status: int) -> ResponseReturnValue:
    headers = {"Retry-After": str(SECONDS_BEFORE_RETRY)} if status == 503 else {}
    if wants_json():
        return jsonify(error=sentence), status, headers
    page = "studio/failure.html" if request.path.startswith("/studio") else "failure.html"
    return render_template(page, sentence=sentence, busy=status == 503), status, headers
