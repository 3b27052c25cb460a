import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from fpdf import FPDF
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageOps

from benchmarks._scenes import panel, saved
from ttp_assist.errors import TooLarge, TtpError
from ttp_assist.reading.files import open_photo
from ttp_assist.reading.limits import MOST_BYTES

SIGN = panel(["NO DOGS", "ON THE BEACH"], colours=("white", "black"))
GREY = SIGN.convert("L")


def on_nothing(colour):
    image = Image.new("RGBA", SIGN.size, colour)
    image.putalpha(ImageOps.invert(GREY))
    return image


def pdf_of(*pages):
    pdf = FPDF()
    pdf.set_font("helvetica", size=16)
    for page in pages:
        pdf.add_page()
        if isinstance(page, str):
            pdf.multi_cell(0, 8, page)
        else:
            pdf.image(page, w=150)
    return bytes(pdf.output())


def png_claiming(width, height):
    file = saved(Image.new("L", (8, 8)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


FILES = {
    "jpeg": saved(SIGN),
    "progressive": saved(SIGN, progressive=True),
    "cmyk": saved(SIGN.convert("CMYK")),
    "png": saved(SIGN, "PNG"),
    "palette": saved(SIGN.convert("P"), "PNG"),
    "16-bit": saved(Image.fromarray(np.asarray(GREY).astype(np.uint16) * 200 + 9000), "PNG"),
    "black on nothing": saved(on_nothing("black"), "PNG"),
    "white on nothing": saved(on_nothing("white"), "PNG"),
    "webp": saved(SIGN, "WEBP"),
    "tiff": saved(SIGN, "TIFF", compression="tiff_lzw"),
    "fax": saved(GREY.convert("1"), "TIFF", compression="group4"),
    # This sign, saved with pillow-heif. The product's own HEIC library cannot write.
    "heic": Path(__file__).with_name("no-dogs.heic").read_bytes(),
    "scanned pdf": pdf_of(SIGN),
}


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file_reads_the_same(show, name):
    assert show(FILES[name]).text == "NO DOGS ON THE BEACH"


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied_once(format, orientation):
    stored = SIGN.copy()
    exif = stored.getexif()
    exif[ExifTags.Base.Orientation] = orientation
    photo = open_photo(saved(stored, format, exif=exif), 2000)
    upright = ImageOps.exif_transpose(stored)
    assert photo.size == upright.size
    assert np.abs(np.asarray(photo, int) - np.asarray(upright, int)).mean() < 3


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_photo_without_exif_reads_in_order(show, degrees):
    page = Image.new("RGB", (900, 900), "white")
    page.paste(SIGN, (20, 20))
    board = show(page.rotate(degrees))
    assert board.text == "NO DOGS ON THE BEACH"
    left, top, right, bottom = board.cards[0].region
    assert ((left + right) / 2 > 0.5, (top + bottom) / 2 > 0.5) == (degrees > 90, degrees < 270)


def test_a_pdf_gives_its_own_text_from_every_page(show):
    board = show(pdf_of("Take 2.5 ml twice a day.", "Do not drive. Zqxv."))
    assert board.text == "Take 2.5 ml twice a day.\nDo not drive. Zqxv."
    dose, *later = board.cards
    assert (2.5,) in [tile.numbers for tile in dose.tiles]
    assert dose.region and not dose.crop
    assert [card.region for card in later] == [None, None]


@pytest.mark.parametrize("degrees", [0, 90])
def test_a_pdf_menu_keeps_its_prices(show, degrees):
    pdf = FPDF()
    pdf.set_font("helvetica", size=14)
    pdf.add_page()
    dishes = [("Tomato soup", "4.50"), ("Fish and chips", "12.00"), ("Apple pie", "5.25")]
    with pdf.rotation(degrees, 105, 105):
        for index, (name, price) in enumerate(dishes):
            pdf.text(30, 40 + 8 * index, name)
            pdf.text(150, 40 + 8 * index, price)
    assert show(bytes(pdf.output())).text.splitlines() == [" ".join(dish) for dish in dishes]


def test_a_tiff_gives_every_page(show):
    data = saved(SIGN, "TIFF", save_all=True, append_images=[panel(["KEEP OUT"])])
    assert show(data).text == "NO DOGS ON THE BEACH\nKEEP OUT"


@pytest.mark.parametrize(
    ("data", "error", "cause"),
    [
        pytest.param(b"", TtpError, "empty", id="empty"),
        pytest.param(b"No dogs", TtpError, "not a photo", id="text"),
        pytest.param(FILES["jpeg"][:3000], TtpError, "damaged", id="cut short"),
        pytest.param(FILES["heic"][:900], TtpError, "damaged|not a photo", id="heic cut short"),
        pytest.param(b"%PDF-1.7 and no more", TtpError, "PDF is damaged", id="broken pdf"),
        pytest.param(png_claiming(9000, 9000), TooLarge, "megapixels", id="large"),
        pytest.param(png_claiming(90000, 90000), TooLarge, "megapixels", id="bomb"),
        pytest.param(saved(Image.new("L", (4000, 2))), TtpError, "long and thin", id="thin"),
        pytest.param(pdf_of(*["Page"] * 11), TooLarge, "pages", id="long pdf"),
    ],
)
def test_a_file_that_cannot_be_used_names_the_cause(show, data, error, cause):
    with pytest.raises(error, match=cause):
        show(data)


def test_too_many_bytes(show):
    with pytest.raises(TooLarge, match="50 MB"):
        show(bytes(MOST_BYTES + 1))


@pytest.mark.parametrize("size", [(1, 1), (2, 90), (4000, 81), (81, 4000)])
def test_odd_shapes_have_no_text(show, size):
    assert show(Image.new("RGB", size, "white")).notice.code == "no-text"


@pytest.mark.filterwarnings("ignore")
@settings(max_examples=150)
@given(st.sampled_from(sorted(FILES)), st.integers(0, 400), st.binary(min_size=1, max_size=4))
def test_a_damaged_file_opens_or_is_refused(name, place, damage):
    data = FILES[name][:place] + damage + FILES[name][place + len(damage) :]
    try:
        assert open_photo(data, 200).mode == "RGB"
    except TtpError as error:
        assert ";" in str(error)
