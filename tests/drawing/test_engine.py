from collections import Counter
from io import BytesIO
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest
import resvg_py
from click.testing import CliRunner
from PIL import Image, ImageColor

from clipart_db.drawing import SKIN_TONES, catalogue, drawing_names, drawing_svg, has_slot, sheet
from clipart_db.drawing.artwork import mdi_svg, openmoji_svg
from clipart_db.drawing.palette import COLOURS, palette
from clipart_db.lexicon import rows

MAGENTA_SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="500" height="500" viewBox="0 0 10 10">'
    '<rect width="10" height="10" fill="#f0f"/></svg>'
)


def pixels(svg, size=72):
    png = resvg_py.svg_to_bytes(svg, width=size, height=size, skip_system_fonts=True)
    return np.array(Image.open(BytesIO(png)).convert("RGBA"))


def where(image, colour):
    return (image == (*ImageColor.getrgb(colour), 255)).all(axis=-1)


@pytest.fixture
def draw(tmp_path, monkeypatch):
    """Renders markup as the only drawing in a folder of its own."""
    monkeypatch.setattr(catalogue, "DRAWINGS_FOLDER", tmp_path)

    def render(markup, parts="", **options):
        document = f'<drawings>{parts}<drawing name="trial">{markup}</drawing></drawings>'
        (tmp_path / "trial.xml").write_text(document, "utf-8")
        catalogue._index.cache_clear()
        return pixels(drawing_svg("trial", **options))

    yield render
    catalogue._index.cache_clear()


@pytest.mark.parametrize("scale", [0.5, 1, 3])
def test_the_outline_keeps_its_width_when_a_part_is_scaled(draw, scale):
    rule = '<define name="rule"><path d="M-10 0H10"/></define>'
    image = draw(f'<part name="rule" x="36" y="36" scale="{scale}"/>', rule)
    assert where(image, "#000")[:, 36].sum() == 2


def test_a_part_takes_the_colour_it_is_given_and_flips_about_its_origin(draw):
    block = '<define name="block"><rect width="20" height="20"/></define>'
    image = draw('<part name="block" x="36" y="10" flip="1" fill="blue"/>', block)
    blue = where(image, COLOURS["blue"])
    assert blue[20, 26]
    assert not blue[:, 36:].any()


def test_an_object_replaces_what_the_slot_shows(draw):
    slot = '<slot x="10" y="20" size="30"><circle cx="25" cy="35" r="9" fill="red"/></slot>'
    assert where(draw(slot), COLOURS["red"]).any()
    holding = draw(slot, holding=MAGENTA_SQUARE)
    assert where(holding, "#f0f")[20:50, 10:40].all()
    assert (holding[..., 3] > 0).sum() == 30 * 30


def test_an_object_does_not_enter_the_slot_of_a_part(draw):
    inner = '<drawing name="inner"><slot x="0" y="0" size="72"/></drawing>'
    image = draw('<part name="inner"/>', inner, holding=MAGENTA_SQUARE)
    assert not where(image, "#f0f").any()
    assert has_slot("inner")
    assert not has_slot("trial")


@pytest.mark.parametrize(
    ("markup", "original"),
    [
        ('<emoji code="1F955"/>', openmoji_svg("1F955")),
        ('<icon name="fridge"/>', mdi_svg("fridge")),
    ],
    ids=["emoji", "icon"],
)
def test_other_artwork_inherits_none_of_the_drawing_style(draw, markup, original):
    assert np.abs(draw(markup).astype(int) - pixels(original)).mean() < 0.5


def test_an_arrow_bends_to_its_left_and_ends_at_its_tip(draw):
    inked = draw('<arrow x1="6" y1="50" x2="66" y2="50" bend="20"/>')[..., 3] > 0
    assert inked[30, 36]
    assert not inked[50, 36]
    assert inked[49, 65]


def test_an_unknown_element_is_named(draw):
    with pytest.raises(ValueError, match="<script>"):
        draw("<script/>")


@pytest.mark.parametrize("skin", SKIN_TONES)
def test_skin_tone_reaches_our_people(skin):
    assert where(pixels(drawing_svg("eat", skin=skin)), palette(skin)["skin"]).sum() > 200


@pytest.mark.parametrize("code", ["270B", "1F469-200D-1F373", "1F9D1-200D-1F91D-200D-1F9D1"])
def test_skin_tone_reaches_emoji_of_people(code):
    assert len({openmoji_svg(code, skin) for skin in SKIN_TONES}) == len(SKIN_TONES)


def test_every_file_is_well_formed_and_wholly_indexed():
    files = catalogue.DRAWINGS_FOLDER.glob("*.xml")
    assert sum(len(fromstring(path.read_bytes())) for path in files) == len(catalogue.entries())


def test_names_are_unique():
    counts = Counter((entry.is_drawing, entry.name) for entry in catalogue.entries())
    assert [name for (_, name), count in counts.items() if count > 1] == []


def test_every_drawing_has_words_and_every_drawn_concept_a_drawing():
    named = {row.picture.removeprefix("drawn:") for row in rows() if row.picture[:6] == "drawn:"}
    assert named == set(drawing_names())


def test_every_drawing_spans_at_least_half_its_tile():
    def span(name):
        inked = pixels(drawing_svg(name), 36)[..., 3] > 0
        return max(np.ptp(axis) + 1 for axis in inked.nonzero())

    assert [name for name in drawing_names() if span(name) < 18] == []


def test_every_slot_shows_its_object():
    def shown(name):
        magenta, green = (
            pixels(drawing_svg(name, holding=MAGENTA_SQUARE.replace("#f0f", colour)))
            for colour in ("#f0f", "#0f0")
        )
        return (magenta != green).any(axis=-1).sum()

    assert [name for name in drawing_names() if has_slot(name) and shown(name) < 200] == []


def test_a_numbered_sheet_comes_with_its_key(tmp_path):
    out = tmp_path / "blind.png"
    result = CliRunner().invoke(sheet.main, [str(out), "allergens", "kettle", "--numbered"])
    assert result.exit_code == 0
    lines = (tmp_path / "blind.key.tsv").read_text("utf-8").splitlines()
    key = dict(line.split("\t") for line in lines)
    assert list(key) == [str(number) for number in range(1, 16)]
    assert set(key.values()) == {*drawing_names("allergens"), "kettle"}
    with Image.open(out) as image:
        assert image.width > image.height > 144


def test_a_sheet_refuses_an_unknown_name(tmp_path):
    result = CliRunner().invoke(sheet.main, [str(tmp_path / "sheet.png"), "no such thing"])
    assert result.exit_code == 2
    assert "no such thing" in result.output
