"""What every route can reach."""

from collections.abc import Callable

from flask import current_app

from kiosk.line import Line
from ttp_assist.assistant import Assistant
from ttp_assist.store import Store

LONG_TEXT = 5_000  # characters


def assistant() -> Assistant:
    return current_app.extensions["assistant"]


def store() -> Store:
    return assistant().store


def photo_line() -> Line:
    return current_app.extensions["photo_line"]


def long_line() -> Line:
    """For long texts, documents and exports, so that no photo or sentence waits behind one."""
    return current_app.extensions["long_line"]


def by_length[T](characters: int, job: Callable[[], T]) -> T:
    """Work on a short text is done at once, and on a long one in its turn."""
    return long_line().join(job).result() if characters > LONG_TEXT else job()
