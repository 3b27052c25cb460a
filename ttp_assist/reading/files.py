"""A file's bytes, known by content and never by name, as an upright RGB picture."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PIL import Image, ImageFile, UnidentifiedImageError

from ttp_assist.errors import TooLarge, TtpError

MOST_BYTES = 50_000_000
MOST_PIXELS = 52_000_000
MOST_SIDE_RATIO = 50
MOST_PAGES = 10

_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "HEIF")
_DAMAGED = "This file is damaged or incomplete; take or save the photo again."
_EXIF_ORIENTATION = 274
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_pdfium_lock = threading.RLock()  # PDFium is not thread-safe


def open_photo(data: bytes, longest_side: int) -> Image.Image:
    """The photo, or the first page of a PDF, upright and no larger than `longest_side`."""
    if is_pdf(data):
        with open_pdf(data) as pdf:
            return render_page(pdf[0], longest_side)
    try:
        image = _identify(data)
        _check_shape(*image.size)
        scale = min(1, longest_side / max(image.size))
        size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
        image.draft("RGB", size)
        image.load()
        turn = _TURNS.get(image.getexif().get(_EXIF_ORIENTATION, 1))
        photo = image.convert("RGB").resize(size, Image.Resampling.BILINEAR)
    except UnidentifiedImageError:
        raise TtpError("This is not a photo; use a JPEG, PNG, WebP, HEIC, TIFF or PDF.") from None
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise TtpError(_DAMAGED) from None
    return photo if turn is None else photo.transpose(turn)


def is_pdf(data: bytes) -> bool:
    if not data:
        raise TtpError("This file is empty; take or choose the photo again.")
    if len(data) > MOST_BYTES:
        raise TooLarge(f"This file is over {MOST_BYTES // 10**6} MB; use a smaller one.")
    return data.lstrip()[:5] == b"%PDF-"


@contextmanager
def open_pdf(data: bytes) -> Iterator[Any]:
    import pypdfium2

    with _pdfium_lock:
        try:
            with pypdfium2.PdfDocument(data) as pdf:
                yield pdf
        except pypdfium2.PdfiumError:
            raise TtpError(
                "This PDF is damaged or has a password; save it again without one."
            ) from None


def render_page(page: Any, longest_side: int) -> Image.Image:
    return page.render(scale=longest_side / max(page.get_size())).to_pil().convert("RGB")


def _identify(data: bytes) -> ImageFile.ImageFile:
    import pi_heif

    pi_heif.register_heif_opener()
    return Image.open(io.BytesIO(data), formats=_FORMATS)


def _too_many_pixels() -> TooLarge:
    return TooLarge(f"This photo is over {MOST_PIXELS // 10**6} megapixels; use a smaller one.")


def _check_shape(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise _too_many_pixels()
    if max(width, height) > MOST_SIDE_RATIO * min(width, height):
        raise TtpError("This picture is too long and thin to read; use an ordinary photo.")
