"""Decodes an opened image at a reduced size, in the way that takes least memory for its kind."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache, partial
from math import ceil, prod
from types import ModuleType

import numpy as np
from PIL import Image, ImageFile, ImageOps, JpegImagePlugin, TiffImagePlugin

NEAR_ENOUGH = 0.75  # of the size asked for
SMALL = 2048**2  # pixels
PILLOW_BYTES = 4  # for each pixel
STREAMED_ROWS, VIPS_BYTES = 2000, 30_000_000  # about what libvips holds at once, and its own needs
HEVC_BYTES = 3.3  # for each pixel of a tile

RoomFor = Callable[[float], AbstractContextManager[object]]


@dataclass(frozen=True, slots=True)
class Decoder:
    decode: Callable[[], Image.Image]  # upright, in RGB or RGBA
    working_bytes: float  # what it holds besides the file and the result


def decoder_for(image: ImageFile.ImageFile, data: bytes, longest_side: int) -> Decoder:
    scale = min(1, longest_side / max(image.size))
    if isinstance(image, JpegImagePlugin.JpegImageFile):
        return Decoder(partial(_drafted, image, scale), _coefficient_bytes(image))
    large = prod(image.size) > SMALL
    if large and image.format != "HEIF":
        return _streamed(image, data, longest_side)
    if large and not image.has_transparency_data:
        from ttp_assist.reading import heic

        depth = ceil(image.info["bit_depth"] / 8) * (1 if image.info.get("chroma") == 420 else 2)
        held = HEVC_BYTES * depth * heic.pixels_in_a_tile(data)
        return Decoder(partial(heic.reduced, data, scale), held)
    return Decoder(partial(_whole, image), 3 * PILLOW_BYTES * prod(image.size))


def _whole(image: Image.Image) -> Image.Image:
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(("I", "F")):  # Pillow would clip these to 255
        shades = np.asarray(image)
        image = Image.fromarray((shades * (255 / (shades.max() or 1))).astype(np.uint8))
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _drafted(image: Image.Image, scale: float) -> Image.Image:
    """A JPEG decodes at a half, a quarter or an eighth of its size for far less work."""
    wanted = round(image.width * scale) or 1, round(image.height * scale) or 1
    image.draft("RGB", (ceil(NEAR_ENOUGH * wanted[0]), ceil(NEAR_ENOUGH * wanted[1])))
    image.thumbnail(wanted, Image.Resampling.BILINEAR, reducing_gap=None)
    return _whole(image)


def _coefficient_bytes(image: JpegImagePlugin.JpegImageFile) -> float:
    """A progressive JPEG is held whole, at two bytes a sample, however small it is decoded."""
    if not image.info.get("progressive"):
        return 0
    samples = [across * down for _, across, down, _ in image.layer]
    return 2 * prod(image.size) * sum(samples) / max(1, *samples)


def _streamed(image: ImageFile.ImageFile, data: bytes, longest_side: int) -> Decoder:
    """libvips shrinks a PNG, TIFF or WebP as it decodes it, a band at a time."""
    vips = _vips()
    options = "fail_on=error" + (f",page={image.tell()}" if image.format == "TIFF" else "")

    def decode() -> Image.Image:
        try:
            small = vips.Image.thumbnail_buffer(
                data, longest_side, size="down", option_string=options
            )
            return Image.fromarray(small.colourspace("srgb").cast("uchar").numpy())
        except vips.Error as error:
            raise ValueError(error.message) from None

    held = image.width * _rows_held(image, data) * _bytes_per_pixel(image)
    return Decoder(decode, VIPS_BYTES + held)


def _rows_held(image: Image.Image, data: bytes) -> int:
    rows = STREAMED_ROWS
    if image.info.get("interlace") or (image.format == "WEBP" and _is_lossless(data)):
        rows = image.height
    elif isinstance(image, TiffImagePlugin.TiffImageFile):
        pieces = (TiffImagePlugin.ROWSPERSTRIP, TiffImagePlugin.TILELENGTH)
        rows = max(rows, *(image.tag_v2.get(tag, 0) for tag in pieces))
    return min(rows, image.height)


def _is_lossless(webp: bytes) -> bool:
    return b"VP8L" in webp[:100_000]  # the chunk's name, after any colour profile


def _bytes_per_pixel(image: ImageFile.ImageFile) -> int:
    if image.format == "WEBP":
        return 4
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        bits = max(image.tag_v2.get(TiffImagePlugin.BITSPERSAMPLE, (1,)))
    else:
        bits = 16 if ";16" in str(image.tile[0].args) else 8
    bands = 3 if image.mode == "P" else len(image.getbands())
    return ceil(bits / 8) * (4 if image.has_transparency_data else bands)


@cache
def _vips() -> ModuleType:
    import pyvips

    pyvips.cache_set_max(0)  # it would keep each file
    pyvips.concurrency_set(1)  # each thread holds bands of its own
    return pyvips
