"""What the studio's routes take from a request."""

from typing import TYPE_CHECKING, Literal

from flask import request
from werkzeug.datastructures import FileStorage

from kiosk.context import assistant, store
from ttp_assist.errors import TtpError
from ttp_assist.store import boards
from ttp_assist.store.boards import SavedBoard

if TYPE_CHECKING:
    from ttp_assist.editing.desk import Desk


def desk() -> Desk:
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


def whose() -> int | Literal["any"] | None:
    """Whose things a list shows."""
    return "any" if request.args.get("person", "any") == "any" else person()


def seen(board: int) -> SavedBoard:
    """The board, if it is still as the page last saw it."""
    saved = boards.get(store(), board)
    boards.require_revision(saved.revision, number("revision"))
    return saved


def upload() -> FileStorage:
    if file := request.files.get("file"):
        return file
    raise TtpError("Choose a file first.")
