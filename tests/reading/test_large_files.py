"""Files over four megapixels, which are shrunk as they are decoded."""

import io
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import pi_heif
import pytest
from PIL import ExifTags, Image, ImageOps

from benchmarks._scenes import DEEP, panel, saved
from ttp_assist.errors import TooLarge, TtpError
from ttp_assist.reading import ROOM_AT_REST, PhotoReader
from ttp_assist.reading.files import open_photo

SIGN = ImageOps.pad(panel(["NO DOGS", "ON THE BEACH"], 200, DEEP[0]), (2400, 1800), color="tan")
GREY = SIGN.convert("L")
QUICKLY = {"JPEG": {}, "PNG": {"compress_level": 1}, "WEBP": {"method": 0}, "TIFF": {}}


def assert_alike(photo, wanted):
    assert photo.mode == "RGB"
    assert photo.width / photo.height == pytest.approx(wanted.width / wanted.height, rel=0.01)
    difference = np.asarray(photo, int) - np.asarray(wanted.convert("RGB").resize(photo.size), int)
    assert np.abs(difference).mean() < 4


@pytest.mark.parametrize("format", QUICKLY)
@pytest.mark.parametrize("orientation", [1, 6, 7])
def test_colours_and_orientation_are_kept(format, orientation):
    stored = SIGN.copy()
    exif = stored.getexif()
    exif[ExifTags.Base.Orientation] = orientation
    photo = open_photo(saved(stored, format, exif=exif, **QUICKLY[format]), 600)
    assert max(photo.size) == 600
    assert_alike(photo, ImageOps.exif_transpose(stored))


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "I;16"])
def test_every_kind_of_png(mode):
    wanted = GREY.point(lambda shade: 255 * (shade > 128))
    deep = Image.fromarray(np.asarray(wanted).astype(np.uint16) * 257)
    stored = deep if mode == "I;16" else wanted.convert(mode)
    assert_alike(open_photo(saved(stored, "PNG", **QUICKLY["PNG"]), 600), wanted)


def test_the_second_page_of_a_tiff():
    data = saved(GREY, "TIFF", save_all=True, append_images=[SIGN], compression="packbits")
    assert_alike(open_photo(data, 600, page=1), SIGN)


# Saved with pillow-heif: ten-bit, in 512-pixel tiles and mirrored; and in one piece, turned.
@pytest.mark.parametrize("name", ["tiled.heic", "one-tile.heic"])
def test_a_heic_is_as_pi_heif_would_decode_it(name):
    data = Path(__file__).with_name(name).read_bytes()
    assert_alike(open_photo(data, 700), pi_heif.open_heif(io.BytesIO(data)).to_pillow())


@pytest.mark.parametrize("format", QUICKLY)
def test_a_file_cut_short_is_refused(format):
    data = saved(SIGN, format, **QUICKLY[format])
    with pytest.raises(TtpError, match="damaged"):
        open_photo(data[: len(data) // 2], 600)


def jpeg_claiming(width, height, **options):
    data = saved(Image.new("RGB", (16, 16)), **options)
    size = (16).to_bytes(2) * 2
    return data.replace(size + b"\x03", height.to_bytes(2) + width.to_bytes(2) + b"\x03", 1)


def test_a_file_that_would_be_held_whole_is_refused():
    with pytest.raises(TooLarge, match="too much memory"):
        open_photo(jpeg_claiming(8000, 6000, progressive=True, subsampling=0), 600)


def test_only_a_costly_file_needs_much_room():
    needs = []
    for progressive in (False, True):
        data = jpeg_claiming(8000, 6000, progressive=progressive)
        open_photo(data, 600, room_for=lambda needed: nullcontext(needs.append(needed)))
    assert needs == [pytest.approx(3e6, rel=0.1), pytest.approx(147e6, rel=0.1)]


def test_the_engine_makes_way_and_comes_back(show):
    reader = PhotoReader()
    engine = reader.load()
    with reader.room_for(ROOM_AT_REST + 1):
        pass
    assert reader.load() is not engine
    assert show(SIGN, reader).text == "NO DOGS ON THE BEACH"


def test_48_megapixels(show):
    assert show(ImageOps.pad(GREY, (8000, 6000))).text == "NO DOGS ON THE BEACH"


def test_huge_letters_across_the_middle_are_read_once_and_whole(show):
    sign = panel(["GOOD", "FOOD", "HERE"], 840, leading=0.95, margin=200)
    assert show(ImageOps.pad(sign, (4032, 3024), color="#e6e4de")).text == "GOOD FOOD HERE"
