"""Opens a PDF, and draws its pages."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from math import prod
from typing import Any

from PIL import Image

from ttp_assist.errors import TtpError
from ttp_assist.reading import limits
from ttp_assist.reading.decoders import RoomFor

SCAN_COVERS = 0.4  # of the page
PICTURE_BYTES = 3  # for each pixel
_lock = threading.RLock()  # PDFium is not thread-safe


def is_pdf(data: bytes) -> bool:
    return data[:64].lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"%PDF-")


@contextmanager
def opened(data: bytes) -> Iterator[Any]:
    import pypdfium2

    with _lock:
        try:
            with pypdfium2.PdfDocument(data) as document:
                yield document
        except pypdfium2.PdfiumError:
            raise TtpError(
                "This PDF is damaged or has a password; save it again without one."
            ) from None


def rendered(page: Any, longest_side: int, room_for: RoomFor) -> Image.Image:
    limits.check_proportions(*page.get_size())
    pixels = max((prod(picture.get_px_size()) for picture in _pictures_on(page)), default=0)
    limits.check_pixel_count(pixels)
    scale = (longest_side - 0.5) / max(page.get_size())  # PDFium rounds each side up
    with room_for(PICTURE_BYTES * (pixels + 2 * longest_side**2)):
        return page.render(scale=scale).to_pil().convert("RGB")


def is_scan(page: Any) -> bool:
    """Whether pictures fill the page. They may hold words that its own text lacks or misreads."""
    bounds = (picture.get_bounds() for picture in _pictures_on(page))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return bool(covered > SCAN_COVERS * page.get_width() * page.get_height())


def _pictures_on(page: Any) -> Iterator[Any]:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    return page.get_objects([FPDF_PAGEOBJ_IMAGE])
