"""A file's bytes, known by content and never by name, as an upright RGB picture."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from math import prod

from PIL import Image, ImageFile, UnidentifiedImageError

from ttp_assist.errors import TtpError
from ttp_assist.reading import limits, pdf
from ttp_assist.reading.decoders import PILLOW_BYTES, RoomFor, decoder_for

FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "HEIF")
NEARLY_WHITE = 200
# What Pillow's plugins raise for a damaged file.
_DAMAGE = OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, LookupError

# Such files are refused here, with a message of our own.
warnings.simplefilter("ignore", Image.DecompressionBombWarning)


def open_photo(
    data: bytes,
    longest_side: int,
    page: int = 0,
    room_for: RoomFor = nullcontext,
) -> Image.Image:
    """A photo or a page, upright and shrunk to `longest_side` or a little under.

    `room_for` is entered around the decoding, with about how many bytes that needs.
    """
    limits.check_bytes(data)
    if pdf.is_pdf(data):
        with pdf.opened(data) as document:
            return pdf.rendered(document[page], longest_side, room_for)
    with _opened(data) as image:
        if page:
            image.seek(page)
        limits.check_pixel_count(prod(image.size))
        limits.check_proportions(*image.size)
        decoder = decoder_for(image, data, longest_side)
        needed = len(data) + decoder.working_bytes
        limits.check_bytes_to_decode(round(needed))
        with room_for(needed + 2 * PILLOW_BYTES * min(prod(image.size), longest_side**2)):
            photo = decoder.decode()
    photo.thumbnail((longest_side, longest_side), Image.Resampling.BILINEAR)
    return _opaque(photo)


def count_pages(data: bytes) -> int:
    limits.check_bytes(data)
    if pdf.is_pdf(data):
        with pdf.opened(data) as document:
            pages = len(document)
    else:
        with _opened(data) as image:
            # Other formats' extra frames are animation, depth maps and previews.
            pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    limits.check_page_count(pages)
    return pages


@contextmanager
def _opened(data: bytes) -> Iterator[ImageFile.ImageFile]:
    import pi_heif

    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    try:
        with closing(Image.open(io.BytesIO(data), formats=FORMATS)) as image:
            yield image
    except UnidentifiedImageError:
        raise TtpError("This is not a photo; use a JPEG, PNG, WebP, HEIC, TIFF or PDF.") from None
    except Image.DecompressionBombError:
        raise limits.too_many_pixels() from None
    except (*_DAMAGE, struct.error):
        raise TtpError(
            "This file is damaged or incomplete; take or save the photo again."
        ) from None


def _opaque(image: Image.Image) -> Image.Image:
    """On white, unless all that is drawn is itself nearly white."""
    if image.mode != "RGBA":
        return image
    drawn = image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    shades = image.convert("L").histogram(drawn)
    only_light = sum(shades[:NEARLY_WHITE]) < 0.002 * sum(shades)
    backing = Image.new("RGB", image.size, "black" if only_light else "white")
    backing.paste(image, mask=image)
    return backing
