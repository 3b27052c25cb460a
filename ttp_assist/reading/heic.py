"""Decodes a large HEIC one tile at a time, through the libheif that pi-heif brings.

pi-heif itself decodes only whole pictures, and holds them in full colour beside their planes.
"""

import ctypes
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_void_p
from functools import cache
from importlib.metadata import files
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

YCBCR, QUARTER_CHROMA = 0, 1  # heif_colorspace_YCbCr, heif_chroma_420
PLANES = range(3)  # heif_channel_Y, _Cb, _Cr


class _Error(ctypes.Structure):
    _fields_ = (("code", c_int), ("subcode", c_int), ("message", c_char_p))


class _Tiling(ctypes.Structure):
    """libheif's `heif_image_tiling`, for the picture once it is upright."""

    _fields_ = (
        ("version", c_int),
        ("columns", c_uint32),
        ("rows", c_uint32),
        ("tile_width", c_uint32),
        ("tile_height", c_uint32),
        ("width", c_uint32),
        ("height", c_uint32),
        ("top_offset", c_uint32),
        ("left_offset", c_uint32),
        ("extra_dimensions", c_uint32 * 9),
    )


def pixels_in_a_tile(data: bytes) -> int:
    with _primary_image(data) as (_, tiling):
        return tiling.tile_width * tiling.tile_height


def reduced(data: bytes, scale: float) -> Image.Image:
    """The upright picture, at `scale` times its size."""
    with _primary_image(data) as (handle, grid):
        width = round(scale * _library().heif_image_handle_get_width(handle))
        height = round(scale * _library().heif_image_handle_get_height(handle))
        if grid.columns == grid.rows == 1:
            return _decoded((width, height), "heif_decode_image", handle)
        lefts = _edges(grid.columns, grid.tile_width, grid.width, grid.left_offset, scale)
        tops = _edges(grid.rows, grid.tile_height, grid.height, grid.top_offset, scale)
        canvas = Image.new("RGB", (width, height))
        for row, (top, bottom) in enumerate(pairwise(tops)):
            for column, (left, right) in enumerate(pairwise(lefts)):
                size = max(1, right - left), max(1, bottom - top)
                tile = _decoded(size, "heif_image_handle_decode_image_tile", handle, column, row)
                canvas.paste(tile, (left, top))
        return canvas


def _edges(tiles: int, tile_side: int, side: int, offset: int, scale: float) -> list[int]:
    """Tiles overhang the end of a side, or its start once turned. libheif misstates by how much."""
    start = side - tiles * tile_side if offset else 0
    return [round((start + index * tile_side) * scale) for index in range(tiles + 1)]


@contextmanager
def _primary_image(data: bytes) -> Iterator[tuple[c_void_p, _Tiling]]:
    heif, handle, tiling = _library(), c_void_p(), _Tiling(version=1)
    with ExitStack() as cleanup:
        context = c_void_p(heif.heif_context_alloc())
        cleanup.callback(heif.heif_context_free, context)
        _call(
            "heif_context_read_from_memory_without_copy", context, data, c_size_t(len(data)), None
        )
        _call("heif_context_get_primary_image_handle", context, byref(handle))
        cleanup.callback(heif.heif_image_handle_release, handle)
        _call("heif_image_handle_get_image_tiling", handle, True, byref(tiling))
        yield handle, tiling


def _decoded(size: tuple[int, int], decoder: str, handle: c_void_p, *place: int) -> Image.Image:
    """The planes are shrunk as they were coded, which takes half the memory of full colour."""
    tile = c_void_p()
    _call(decoder, handle, byref(tile), YCBCR, QUARTER_CHROMA, None, *place)
    try:
        planes = [Image.fromarray(_plane(tile, channel, size)) for channel in PLANES]
    finally:
        _library().heif_image_release(tile)
    return Image.merge("YCbCr", planes).convert("RGB")


def _plane(tile: c_void_p, channel: int, size: tuple[int, int]) -> NDArray:
    heif, stride = _library(), c_int()
    memory = heif.heif_image_get_plane_readonly(tile, channel, byref(stride))
    rows = np.ctypeslib.as_array(memory, (heif.heif_image_get_height(tile, channel), stride.value))
    bits = heif.heif_image_get_bits_per_pixel_range(tile, channel)
    samples = rows.view(np.uint16) if bits > 8 else rows
    samples = samples[:, : heif.heif_image_get_width(tile, channel)]
    small = cv2.resize(samples, size, interpolation=cv2.INTER_AREA)
    return cv2.convertScaleAbs(small, alpha=2 ** (8 - bits))


def _call(name: str, *arguments: object) -> None:
    function = getattr(_library(), name)
    function.restype = _Error
    if (error := function(*arguments)).code:
        raise ValueError(error.message.decode())


@cache
def _library() -> ctypes.CDLL:
    (path,) = (path for path in files("pi-heif") or () if path.name.startswith("libheif"))
    library = ctypes.CDLL(str(path.locate()))
    library.heif_context_alloc.restype = c_void_p
    library.heif_image_get_plane_readonly.restype = POINTER(c_uint8)
    return library
