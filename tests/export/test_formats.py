from dataclasses import replace
from hashlib import shake_128
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from clipart_db.own import bare_jpeg, photo_svg
from ttp_assist import layout
from ttp_assist.board import Card, Figure
from ttp_assist.cli._export import LAYOUT_HELP
from ttp_assist.errors import TooLarge, TtpError
from ttp_assist.export import FORMATS, ExportOptions, export
from ttp_assist.export.raster import data_uri, to_image
from ttp_assist.export.vector import block_svg


def page_texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def text_of(data, format):
    match format:
        case "pdf":
            return " ".join(page_texts(data))
        case "png":
            return Image.open(BytesIO(data)).text["Description"]
        case "obz":
            return ZipFile(BytesIO(data)).read("boards/1.obf").decode()
    return data.decode()


def picture_of(data, format):
    match format:
        case "pdf":
            image = pypdfium2.PdfDocument(data)[0].render(4 / 3).to_pil()
        case "svg":
            image = to_image(data.decode(), 750)
        case _:
            image = Image.open(BytesIO(data))
    return np.array(image.convert("RGB"), int)


@pytest.mark.parametrize("format", FORMATS)
def test_a_dose_is_unchecked_until_someone_confirms_it(make, format):
    def text(board, **choices):
        return text_of(export(board, format, make.artwork, ExportOptions(**choices)), format)

    medicine = make.board(make.dose_card())
    assert "unchecked" in text(medicine, confirmed_by=" ")
    confirmed = text(medicine, confirmed_by="A carer")
    assert "unchecked" not in confirmed
    assert "Discs, CC0" in confirmed
    assert "unchecked" not in text(make.routine(1))


def test_every_page_of_a_draft_says_so(make):
    texts = page_texts(export(make.board(*[make.dose_card()] * 12), "pdf", make.artwork))
    assert len(texts) > 1
    assert all("unchecked" in text for text in texts)


def test_a_last_step_is_not_left_alone_on_a_second_page(make):
    def scales(steps):
        board, options = make.routine(steps), ExportOptions("steps")
        sheets = layout.pages(board, options)
        return [min(scale for _, _, scale, _ in sheet.things()) for sheet in sheets]

    longest = max(steps for steps in range(1, 12) if len(scales(steps)) == 1)
    assert 0.8 < scales(longest)[0] / scales(1)[0] < 1


@pytest.mark.parametrize("format", FORMATS)
def test_a_board_past_a_limit_is_refused_before_it_is_drawn(make, format):
    tiles = [make.tile(f"word{n}", f"{n:06}") for n in range(1005)]
    varied = make.board(*(Card("A", tuple(tiles[n : n + 5])) for n in range(0, 1005, 5)))
    for board, limit in (
        (make.routine(1001), "1,000 cards"),
        (varied, "1,000 different tiles"),
        (replace(varied, cards=varied.cards[:6]), "25 MB of pictures"),
    ):
        with pytest.raises(TooLarge, match=limit):
            export(board, format, lambda picture: picture + "?" * 1_000_000)


@pytest.mark.parametrize(
    ("format", "name"), [("svg", "steps"), ("html", "steps"), ("html", "collage")]
)
def test_a_photo_is_in_the_file_once_however_often_it_is_shown(make, format, name):
    noise = Image.frombytes("RGB", (40, 40), shake_128().digest(4800))
    svg = photo_svg(bare_jpeg(noise))
    tiles = [make.tile(numbers=(n,), figure=Figure("count")) for n in (1.5, 3, 6)]
    board = make.board(Card("Cups", (*tiles, make.tile(mark="no"))))
    data = export(board, format, lambda _: svg, ExportOptions(name))
    assert data.count(b"data:image/") == 1


def test_the_command_names_every_layout():
    assert [name for name in layout.LAYOUTS if name not in LAYOUT_HELP] == []


def test_a_picture_that_breaks_the_rasteriser_is_named():
    huge = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 72">'
        '<g stroke="#000" stroke-width="0.667" stroke-linecap="round" transform="scale(1e30)">'
        '<path fill="#d0cfce" d="M-10 -2v4a10 6.5 0 0 0 20 0v-4z"/>'
        '<ellipse cy="-2" rx="10" ry="6.5" fill="#fff"/>'
        '<path d="M0 -6v8" stroke-width="0.467"/></g></svg>'
    )
    with pytest.raises(TtpError, match="cannot be drawn"):
        to_image(huge, 32)


def test_no_card_is_split_between_pages(make):
    texts = page_texts(export(make.routine(20), "pdf", make.artwork, ExportOptions("easy-read")))
    for n in range(20):
        (page,) = (text for text in texts if f"Begin{n} " in text)
        assert f"end{n}" in page and f"word{n}" in page


@pytest.mark.parametrize(("paper", "points"), [("A4", (595.3, 841.9)), ("Letter", (612, 792))])
def test_paper_sizes(make, paper, points):
    pdf = export(make.routine(1), "pdf", make.artwork, ExportOptions(paper=paper))
    assert pypdfium2.PdfDocument(pdf)[0].get_size() == pytest.approx(points, abs=0.1)


@pytest.mark.parametrize("name", ["cards", "steps", "medicine-chart"])
def test_the_pdf_matches_the_screen(varied, make, name):
    options = ExportOptions(name, "Zoë")
    printed = picture_of(export(varied, "pdf", make.artwork, options), "pdf")
    first = next(layout.pages(varied, options))
    screen = to_image(block_svg(first, make.artwork), 794, "white").convert("RGB")
    different = np.abs(printed[:1120, :794] - np.array(screen, int)[:1120]).max(axis=2) > 160
    assert different.mean() < 0.003


def test_accented_names_are_real_text(make):
    names = "Zoë Łukasz Nguyễn Ιωάννα Иван"
    board = make.board(Card("Rene\u0301e"))
    (text,) = page_texts(export(board, "pdf", make.artwork, ExportOptions(title=names)))
    assert names in text
    assert "Renée" in text


@pytest.mark.parametrize("format", FORMATS)
def test_markup_and_odd_characters_stay_text(make, format):
    text = '</title><script>alert("x")</script> ]]> &amp; {{7*7}} {nb} \x00\ud800 王 مرحبا 🙂'
    board = make.board(Card(text, (make.tile(text), make.tile(text, None)), True, text))
    data = export(board, format, make.artwork, ExportOptions(title=text, person=text))
    if format == "svg":
        assert not ElementTree.fromstring(data).findall(".//{*}script")
    if format == "html":
        assert data.count(b"<script>") == 1
    assert "{{7*7}} {nb}" in text_of(data, format)


@pytest.mark.parametrize("format", ["png", "svg", "pdf"])
def test_black_and_white_has_no_colour(varied, make, format):
    def colourfulness(**choices):
        data = export(varied, format, make.artwork, ExportOptions("steps", **choices))
        return np.ptp(picture_of(data, format), axis=2).max()

    assert colourfulness() > 200
    assert colourfulness(black_and_white=True) < 4


@pytest.mark.parametrize("format", ["png", "svg", "pdf"])
def test_a_dose_shows_its_crop(make, format):
    file = BytesIO()
    Image.new("RGB", (300, 40), "#ff00ff").save(file, "JPEG")
    card = replace(make.dose_card(), crop=data_uri(file.getvalue(), "image/jpeg"))
    image = picture_of(export(make.board(card), format, make.artwork), format)
    assert (np.abs(image - (255, 0, 255)).max(axis=2) < 12).sum() > 10_000


@pytest.mark.parametrize("format", ["png", "svg", "obf"])
def test_a_long_board_is_sent_to_a_format_that_holds_it(make, format):
    with pytest.raises(TooLarge, match="PDF or HTML"):
        export(make.routine(900), format, make.artwork)


@pytest.mark.parametrize(
    ("format", "choices", "advice"),
    [("doc", {}, "pdf"), ("pdf", {"layout": "x"}, "easy-read"), ("pdf", {"paper": "A9"}, "Letter")],
)
def test_an_unknown_choice_lists_the_known_ones(make, format, choices, advice):
    with pytest.raises(TtpError, match=advice):
        export(make.routine(1), format, make.artwork, ExportOptions(**choices))
