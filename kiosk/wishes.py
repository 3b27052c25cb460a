"""The text or photo that a request wants shown, whether a form or JSON sent it."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import IO

from flask import current_app, request

from kiosk.access.visitor import visitor
from kiosk.context import assistant, by_length, long_line, photo_line
from ttp_assist.board import KINDS, Board, Kind, Region
from ttp_assist.errors import TtpError
from ttp_assist.limits import check_text

SECONDS_BETWEEN_DRAFTS = 0.2
DOCUMENT_STARTS = (b"%PDF", b"II*\0", b"MM\0*")  # PDF and TIFF


@dataclass(frozen=True, slots=True)
class Wish:
    person: int | None
    kind: Kind | None
    text: str = ""
    photo: IO[bytes] | None = None  # it stays on disk, with no name, until its turn comes
    region: Region | None = None

    def board(self) -> Board:
        if self.photo is None:
            show = partial(assistant().show_text, self.text, kind=self.kind, person=self.person)
            return by_length(len(self.text), show)
        return self._read(self.photo).result()

    def boards(self) -> Iterator[tuple[Board, bool]]:
        """The board as it grows, each time with whether it is whole."""
        if self.photo is None:
            yield self.board(), True
            return
        latest: deque[Board] = deque(maxlen=1)
        reading = self._read(self.photo, latest.append)
        while not wait([reading], SECONDS_BETWEEN_DRAFTS).done:
            if latest:
                yield latest.pop(), False
        yield reading.result(), True

    def _read(
        self, photo: IO[bytes], on_cards: Callable[[Board], None] | None = None
    ) -> Future[Board]:
        show = partial(assistant().show_photo, kind=self.kind, person=self.person)
        line = long_line() if _may_have_pages(photo) else photo_line()
        return line.join(lambda: show(photo.read(), region=self.region, on_cards=on_cards))


def wish() -> Wish:
    if request.is_json:
        request.max_content_length = current_app.config["MAX_FORM_MEMORY_SIZE"]
    fields = _json() if request.is_json else request.form
    if not isinstance(fields, dict):
        raise TtpError('Send a JSON object such as {"text": "No dogs"}.')
    kind = fields.get("kind") or None
    if kind is not None and kind not in KINDS:
        raise TtpError(f"Leave out the kind, or choose from {', '.join(KINDS)}.")
    if "photo" in request.files:
        region = _region(fields["region"]) if fields.get("region") else None
        return Wish(visitor().person, kind, photo=request.files["photo"].stream, region=region)
    text = fields.get("text")
    if not isinstance(text, str):
        raise TtpError('Send JSON with a "text", or a photo in the form field "photo".')
    if not request.is_json:
        text = text.replace("\r\n", "\n")  # as a browser sends each line break of a form
    check_text(text)  # before it can take a place in a line
    return Wish(visitor().person, kind, text)


def _may_have_pages(photo: IO[bytes]) -> bool:
    start = photo.read(4)
    photo.seek(0)
    return start in DOCUMENT_STARTS


def _json() -> object:
    with suppress(RecursionError):
        return request.get_json(silent=True)
    return None


def _region(written: str) -> Region:
    with suppress(ValueError):
        left, top, right, bottom = map(float, written.split(","))
        if 0 <= left < right <= 1 and 0 <= top < bottom <= 1:
            return left, top, right, bottom
    raise TtpError("Give the region as left,top,right,bottom, each from 0 to 1.")
