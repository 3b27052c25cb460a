"""A file as pages, each with its pixels and the lines read from them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ttp_assist.board import Region
from ttp_assist.errors import TtpError
from ttp_assist.reading import PhotoReader, files, pdf
from ttp_assist.reading.lines import Line, Pixels, check_line_count
from ttp_assist.reading.mending import mended, without_other_scripts

LONGEST_SIDE = 2048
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
    if files.is_pdf(data) or (end - start).prod() > 0.6:
        return _read_page(data, 0, reader)
    with reader.turn:
        photo = _open(data, 0, 2 * LONGEST_SIDE, reader)
        box = np.concatenate([np.floor(start * photo.size), np.ceil(end * photo.size)])
        photo = photo.crop(tuple(box))
        photo.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        return _read(photo, reader, (start[0], start[1], end[0], end[1]))


def _read_page(data: bytes, index: int, reader: PhotoReader) -> Page:
    view = None if index else WHOLE
    with reader.turn:
        if not files.is_pdf(data):
            return _read(_open(data, index, LONGEST_SIDE, reader), reader, view)
        with files.open_pdf(data) as document:
            page = document[index]
            photo = files.render_page(page, LONGEST_SIDE)
            lines, scan = pdf.own_lines(page, photo.size), pdf.is_scan(page)
        if len(lines) >= (FEWEST_OWN_LINES_ON_A_SCAN if scan else 1):
            return Page(np.asarray(photo), lines, [], not scan, view)
        return _read(photo, reader, view)


def _open(data: bytes, index: int, longest_side: int, reader: PhotoReader) -> Image.Image:
    reader.make_room(files.pixels_to_decode(data, longest_side))
    return files.open_frame(data, index, longest_side)


def _read(photo: Image.Image, reader: PhotoReader, view: Region | None) -> Page:
    pixels = np.asarray(photo)
    photo.close()
    lines = [mended(line) for line in reader.load().read(pixels)]
    lines = without_other_scripts(lines)
    unread = [line for line in lines if not line.words]
    return Page(pixels, [line for line in lines if line.words], unread, view=view)
