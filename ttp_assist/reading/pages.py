"""A file as pages, each with its pixels and the lines read from them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ttp_assist.board import Region
from ttp_assist.errors import TtpError
from ttp_assist.reading import PhotoReader, files, pdf, pdf_text
from ttp_assist.reading.limits import check_line_count
from ttp_assist.reading.lines import Line, Pixels
from ttp_assist.reading.mending import mended, without_other_scripts

LONGEST_SIDE, LONGEST_SIDE_FOR_A_PART = 2048, 3072
NEARLY_WHOLE = 0.6  # of the area
WHOLE: Region = (0.0, 0.0, 1.0, 1.0)
# Read around a chosen part too, so that choosing cannot cut a NO off its sign,
# nor a price off its dish.
SURROUNDINGS = (0.35, 0.15)  # across and down
FEWEST_OWN_LINES_ON_A_SCAN = 5


@dataclass(frozen=True, eq=False)
class Page:
    pixels: Pixels
    lines: list[Line]
    unread: list[Line]
    exact: bool = False  # the lines are a PDF's own text, and not a reading
    view: Region | None = WHOLE  # the part of the first page that this shows

    def __post_init__(self) -> None:
        check_line_count(len(self.lines))

    @property
    def is_part(self) -> bool:
        return self.view not in (WHOLE, None)

    def region_of(self, lines: tuple[Line, ...]) -> Region | None:
        if not lines or not self.view:
            return None
        points = np.concatenate([line.corners for line in lines]) / self.pixels.shape[1::-1]
        start, end = np.reshape(self.view, (2, 2))
        points = (start + points.clip(0, 1) * (end - start)).round(4)
        (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
        return left, top, right, bottom


def read_pages(data: bytes, reader: PhotoReader) -> Iterator[Page]:
    for index in range(files.count_pages(data)):
        yield _read_page(data, index, reader)


def read_around(data: bytes, reader: PhotoReader, region: Region) -> Page:
    """A closer reading of one part of the first page."""
    start, end = np.reshape(region, (2, 2))
    if not ((start >= 0) & (start <= end) & (end <= 1)).all():
        raise TtpError("That part is not on the photo; choose a part of it again.")
    start, end = (start - SURROUNDINGS).clip(0), (end + SURROUNDINGS).clip(max=1)
    if pdf.is_pdf(data) or (end - start).prod() > NEARLY_WHOLE:
        return _read_page(data, 0, reader)
    with reader.turn:
        photo = files.open_photo(data, LONGEST_SIDE_FOR_A_PART, room_for=reader.room_for)
        box = np.concatenate([np.floor(start * photo.size), np.ceil(end * photo.size)])
        photo = photo.crop(tuple(box))
        photo.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        return _read(photo, reader, (start[0], start[1], end[0], end[1]))


def _read_page(data: bytes, index: int, reader: PhotoReader) -> Page:
    view = None if index else WHOLE
    with reader.turn:
        photo = files.open_photo(data, LONGEST_SIDE, index, reader.room_for)
        if pdf.is_pdf(data):
            with pdf.opened(data) as document:
                page = document[index]
                lines, scan = pdf_text.own_lines(page, photo.size), pdf.is_scan(page)
            if len(lines) >= (FEWEST_OWN_LINES_ON_A_SCAN if scan else 1):
                return Page(np.asarray(photo), lines, [], exact=not scan, view=view)
        return _read(photo, reader, view)


def _read(photo: Image.Image, reader: PhotoReader, view: Region | None) -> Page:
    pixels = np.asarray(photo)
    photo.close()
    lines = [mended(line) for line in reader.load().read(pixels)]
    lines = without_other_scripts(lines)
    unread = [line for line in lines if not line.words]
    return Page(pixels, [line for line in lines if line.words], unread, view=view)
