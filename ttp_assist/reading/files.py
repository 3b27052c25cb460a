"""A file's bytes, known by content and never by name, as an upright RGB picture."""

import io
import struct
import threading
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from math import ceil, prod
from typing import Any

import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from ttp_assist.errors import TooLarge, TtpError

MOST_BYTES = 50_000_000
MOST_PIXELS = 52_000_000
MOST_SIDE_RATIO = 50
MOST_PAGES = 10
NEAR_ENOUGH = 0.75  # of the size asked for

_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "HEIF")
_DAMAGED = "This file is damaged or incomplete; take or save the photo again."
_BAND = 32
_LARGE = 4_000_000  # pixels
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

# Such files are refused here, with a message of our own.
warnings.simplefilter("ignore", Image.DecompressionBombWarning)


def open_photo(data: bytes, longest_side: int) -> Image.Image:
    """The photo, or the first page of a PDF, upright and shrunk to `longest_side` or just under."""
    if is_pdf(data):
        with open_pdf(data) as pdf:
            return render_page(pdf[0], longest_side)
    return open_frame(data, 0, longest_side)


def count_pages(data: bytes) -> int:
    if is_pdf(data):
        with open_pdf(data) as pdf:
            pages = len(pdf)
    else:
        with _opened(data) as image:
            # Other formats' extra frames are animation, depth maps and previews.
            pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if pages > MOST_PAGES:
        raise TooLarge(f"This file has over {MOST_PAGES} pages; save just the pages that you need.")
    return pages


def pixels_to_decode(data: bytes, longest_side: int) -> int:
    """About how many pixels are in memory at once while the file is opened."""
    with _opened(data) as image:
        streamed = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
        _check_shape(*image.size)
        return min(prod(image.size), longest_side**2) if streamed else prod(image.size)


def open_frame(data: bytes, index: int, longest_side: int) -> Image.Image:
    with _opened(data) as image:
        if index:
            image.seek(index)
        _check_shape(*image.size)
        if image.format in ("HEIF", "WEBP") and prod(image.size) > _LARGE:
            decoded = _decoded_leanly(data, image.format, longest_side)
        else:
            # A JPEG decodes at a half, a quarter or an eighth of its size for far less work.
            wanted = NEAR_ENOUGH * longest_side / max(image.size)
            image.draft("RGB", (ceil(image.width * wanted), ceil(image.height * wanted)))
            image.load()
            decoded = image
        turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
        photo = _opaque(_reduced(decoded, longest_side))
        photo.thumbnail((longest_side, longest_side), Image.Resampling.BILINEAR, None)
    return photo if turn is None else photo.transpose(turn)


def is_pdf(data: bytes) -> bool:
    if not data:
        raise TtpError("This file is empty; take or choose the photo again.")
    if len(data) > MOST_BYTES:
        raise TooLarge(f"This file is over {MOST_BYTES // 10**6} MB; use a smaller one.")
    return data[:64].lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"%PDF-")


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
    _check_proportions(*page.get_size())
    if any(prod(picture.get_px_size()) > MOST_PIXELS for picture in pictures_on(page)):
        raise _too_many_pixels()
    return page.render(scale=(longest_side - 0.5) / max(page.get_size())).to_pil().convert("RGB")


def pictures_on(page: Any) -> Iterator[Any]:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    return page.get_objects([FPDF_PAGEOBJ_IMAGE])


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    import pi_heif

    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    try:
        with closing(Image.open(io.BytesIO(data), formats=_FORMATS)) as image:
            yield image
    except UnidentifiedImageError:
        raise TtpError("This is not a photo; use a JPEG, PNG, WebP, HEIC, TIFF or PDF.") from None
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (
        OSError,
        ValueError,
        SyntaxError,
        EOFError,
        RuntimeError,
        TypeError,
        LookupError,
        struct.error,
    ):
        raise TtpError(_DAMAGED) from None


def _decoded_leanly(data: bytes, format: str, longest_side: int) -> Image.Image:
    """Pillow's own decoders for these hold up to four copies of the picture."""
    import cv2
    import pi_heif

    if format == "HEIF":
        heif = pi_heif.open_heif(io.BytesIO(data))  # named, as it owns the array's memory
        pixels = np.asarray(heif)
    else:
        pixels = np.asarray(cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED))
    scale = 1 / _factor(max(pixels.shape), longest_side)
    pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if format == "WEBP":
        pixels[..., :3] = pixels[..., 2::-1]
    return Image.fromarray(pixels)


def _factor(side: int, longest_side: int) -> int:
    return max(1, int(side / (NEAR_ENOUGH * longest_side)))


def _reduced(image: Image.Image, longest_side: int) -> Image.Image:
    """Converts and shrinks a band at a time, so that no second full-size copy is made."""
    factor = _factor(max(image.size), longest_side)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    deep = image.mode.startswith(("I", "F"))
    brightest = float(np.asarray(image).max()) if deep else 0
    reduced = Image.new(mode, (ceil(image.width / factor), ceil(image.height / factor)))
    for top in range(0, image.height, _BAND * factor):
        band = image.crop((0, top, image.width, min(image.height, top + _BAND * factor)))
        if deep:  # Pillow would clip these to 255
            band = Image.fromarray((np.asarray(band) * (255 / (brightest or 1))).astype(np.uint8))
        reduced.paste(band.convert(mode).reduce(factor), (0, top // factor))
    return reduced


def _opaque(image: Image.Image) -> Image.Image:
    """On white, unless all that is drawn is itself nearly white."""
    if image.mode != "RGBA":
        return image
    drawn = image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    shades = image.convert("L").histogram(drawn)
    only_light = sum(shades[:200]) < 0.002 * sum(shades)
    backing = Image.new("RGB", image.size, "black" if only_light else "white")
    backing.paste(image, mask=image)
    return backing


def _too_many_pixels() -> TooLarge:
    return TooLarge(f"This photo is over {MOST_PIXELS // 10**6} megapixels; use a smaller one.")


def _check_shape(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise _too_many_pixels()
    _check_proportions(width, height)


def _check_proportions(width: float, height: float) -> None:
    if max(width, height) > MOST_SIDE_RATIO * min(width, height):
        raise TtpError("This picture is too long and thin to read; use an ordinary photo.")
