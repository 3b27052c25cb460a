"""Time and memory as a photo's pixels, lines and pages grow to their limits (Linux)."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from fpdf import FPDF
from PIL import Image

from benchmarks import Row, Tables, _bulk_texts
from benchmarks._measuring import TTP_ASSIST, whole_process
from benchmarks._scenes import REGULAR, saved
from ttp_assist.reading.files import open_photo
from ttp_assist.reading.limits import MOST_PAGES

SIZES = {12: (3000, 4000), 48: (6000, 8000)}
FORMATS: dict[str, dict] = {
    "JPEG": {"format": "JPEG"},
    "progressive JPEG": {"format": "JPEG", "progressive": True},
    "PNG": {"format": "PNG", "compress_level": 3},
    "WebP": {"format": "WEBP", "method": 0},
    "TIFF": {"format": "TIFF", "compression": "jpeg"},
}
USUAL_DISHES, ROWS_IN_A_COLUMN = 24, 60


def run(data: Path) -> Tables:
    with Image.open(data / "photos" / "menus" / "menu-003.jpg") as menu:
        yield "One photo of a menu", list(_by_format(menu))
    names = [name for name in _bulk_texts.sentences(data, "menu") if 12 < len(name) < 32]
    yield "A longer menu", list(_by_length([name for name in names if name.isascii()]))


def _by_format(photo: Image.Image) -> Iterator[Row]:
    for megapixels, size in SIZES.items():
        large = photo.resize(size)
        for name, options in FORMATS.items():
            yield {"file": name, "megapixels": megapixels} | _cost(saved(large, **options))


def _by_length(names: list[str]) -> Iterator[Row]:
    for dishes in (USUAL_DISHES, 10 * USUAL_DISHES):
        menu = _menu(names, dishes, 1)
        yield {"file": "PDF", "dishes": dishes} | _cost(menu)
        yield {"file": "JPEG", "dishes": dishes} | _cost(saved(open_photo(menu, 4000)))
    longest = _menu(names, 10 * USUAL_DISHES, MOST_PAGES)
    yield {"file": "PDF", "dishes": 10 * USUAL_DISHES * MOST_PAGES} | _cost(longest)


def _menu(names: list[str], dishes: int, pages: int) -> bytes:
    pdf, unused = FPDF(orientation="landscape", format="A3"), cycle(names)
    pdf.add_font("plain", fname=REGULAR)
    pdf.set_font("plain", size=10)
    for _ in range(pages):
        pdf.add_page()
        for index, name in enumerate(islice(unused, dishes)):
            column, row = divmod(index, ROWS_IN_A_COLUMN)
            left, top = 15 + 100 * column, 15 + 4.6 * row
            pdf.text(left, top, name)
            pdf.text(left + 70, top, f"{3 + index % 9}.50")
    return bytes(pdf.output())


def _cost(file: bytes) -> Row:
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "photo")
        path.write_bytes(file)
        return whole_process([*TTP_ASSIST, "show", "--json", "--photo", path]).cost
