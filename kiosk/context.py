"""What every route can reach."""

from flask import current_app

from kiosk.line import Line
from ttp_assist.assistant import Assistant
from ttp_assist.store import Store


def assistant() -> Assistant:
    return current_app.extensions["assistant"]


def store() -> Store:
    return assistant().store


def photo_line() -> Line:
    return current_app.extensions["photo_line"]
