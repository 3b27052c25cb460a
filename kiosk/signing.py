"""What a page carries back to the kiosk, signed, so that the kiosk need keep none of it."""

from typing import Any

from flask import abort, current_app
from itsdangerous import BadData, URLSafeSerializer


def signed(purpose: str, value: object) -> str:
    return _signer(purpose).dumps(value)


def verified(purpose: str, token: str) -> Any:
    try:
        return _signer(purpose).loads(token)
    except BadData:
        abort(404)


def _signer(purpose: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=purpose)
