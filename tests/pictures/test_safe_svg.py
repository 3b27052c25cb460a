import base64
import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
import resvg_py
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from clipart_db.packs.safe_svg import UnusablePicture, from_raster, from_svg

SQUARE = '<rect width="10" height="10"/>'


def cleaned(body, root='viewBox="0 0 10 10"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return from_svg(f"<svg {spaces} {root}>{body}</svg>".encode())


def colour_at(svg, x, y):
    png = resvg_py.svg_to_bytes(svg, width=10, height=10, skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBA").getpixel((x, y))


@pytest.mark.parametrize(
    "part",
    [
        "<script>outside()</script>",
        '<circle r="1" onload="outside()"/>',
        '<a href="javascript:outside()"><circle r="1"/></a>',
        '<image xlink:href="outside.png"/>',
        '<use href="outside.svg#a"/>',
        '<foreignObject><iframe src="outside.html"/></foreignObject>',
        "<style>@import 'outside.css'; rect{fill:url(outside.svg#a)}</style>",
        '<circle r="1" style="fill:u\\72l(outside)"/>',
        '<circle r="1" mask="image-set(\'outside.png\' 1x)"/>',
        '<set attributeName="href" to="outside"/>',
    ],
)
def test_nothing_runs_or_loads(part):
    svg = cleaned(SQUARE + part)
    assert "outside" not in svg
    assert colour_at(svg, 5, 5) == (0, 0, 0, 255)


def test_style_sheets_become_attributes_so_that_pictures_cannot_restyle_each_other():
    sheet = "<style>.b,.a{fill:red}.b{fill:#00f}rect{fill:green}</style>"
    svg = cleaned(sheet + '<rect class="b a" fill="pink" width="10" height="10"/>')
    assert "style" not in svg
    assert colour_at(svg, 5, 5) == (0, 0, 255, 255)


def test_inner_references_survive_under_their_own_ids():
    gradient = '<linearGradient id="a"><stop stop-color="red"/></linearGradient>'
    svg = cleaned(gradient + '<rect width="10" height="10" fill="url(#a)"/>')
    assert 'id="a"' not in svg
    assert colour_at(svg, 5, 5) == (255, 0, 0, 255)


def test_a_wide_picture_is_centred_in_a_square():
    svg = cleaned('<rect width="10" height="2"/>', 'width="10px" height="2px"')
    assert (colour_at(svg, 5, 0)[3], colour_at(svg, 5, 5)[3]) == (0, 255)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (SQUARE + "<text>No</text>", "font"),
        ("<g/>", "draws nothing"),
        ("<g>", "not valid"),
        ('<g id="a"><use href="#a"/></g>', "complex"),
        ("<g>" * 500 + SQUARE + "</g>" * 500, "complex"),
        (
            "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 9 + "</g>" for n in range(9)),
            "complex",
        ),
    ],
)
def test_unusable_pictures_say_why(body, reason):
    with pytest.raises(UnusablePicture, match=reason):
        cleaned(body)


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif, photo = Image.Exif(), BytesIO()
    exif.update({0x0112: 6, 0x010F: "Private camera"})
    Image.new("RGB", (2048, 1024)).save(photo, "JPEG", exif=exif)
    data = base64.b64decode(re.search('base64,(.*?)"', from_raster(photo.getvalue()))[1])
    assert Image.open(BytesIO(data)).size == (256, 512)
    assert b"Private" not in data


@given(st.text(st.characters(codec="ascii", min_codepoint=32), max_size=60))
def test_any_style_leaves_a_well_formed_picture_without_outside_references(css):
    escaped = "".join(f"&#{ord(letter)};" for letter in css)
    svg = cleaned(f'<style>rect{{{escaped}}}</style><rect style="fill:url({escaped})"/>')
    assert ElementTree.fromstring(svg).get("viewBox") == "0 0 10 10"
    assert not re.search(r"url\((?!#)", svg)
