"""What the studio's routes take from a request."""

from typing import TYPE_CHECKING

from flask import request
from werkzeug.datastructures import FileStorage

from kiosk.context import assistant
from ttp_assist.errors import TtpError

if TYPE_CHECKING:
    from ttp_assist.editing.desk import Desk


def desk() -> "Desk":
    """Imported late, so that pages which only list things do not wait for the language models."""
    from ttp_assist.editing.desk import Desk

    return Desk(assistant())


def number(name: str) -> int:
    value = request.values.get(name, type=int)
    if value is None or abs(value) >= 2**63:
        raise TtpError("This page is out of date: reload it and try again.")
    return value


def person() -> int | None:
    return number("person") if request.values.get("person") else None


def upload(name: str = "file") -> FileStorage:
    if file := request.files.get(name):
        return file
    raise TtpError("Choose a file first.")
