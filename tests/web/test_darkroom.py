import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from ttp_assist.choosing.web import darkroom, regions, selection
from ttp_assist.choosing.web.darkroom import Job, develop, opened


def test_a_download_is_shrunk_and_stripped_in_another_process(picture_file):
    original = picture_file(size=(1600, 1200), comment="taken at home") + b"<script>"
    picture = develop(Job([b"junk", original, original], [1, 1, 1], "default", []))
    assert picture.position == 1
    assert Image.open(io.BytesIO(picture.jpeg)).size == (480, 360)
    assert b"home" not in picture.jpeg
    assert b"<script>" not in picture.jpeg


def test_a_process_that_stalls_is_ended(picture_file, monkeypatch):
    monkeypatch.setattr(darkroom, "MOST_SECONDS", 0.001)
    assert develop(Job([picture_file()], [1], None, [])) is None


@pytest.mark.parametrize(
    "options",
    [
        {"size": (1, 1)},
        {"size": (900, 100)},
        {"size": (3200, 3200)},
        {"colour": "white"},
        {"kind": "TIFF"},
    ],
)
def test_odd_pictures_are_not_used(picture_file, options):
    assert opened(picture_file(**options)) is None


def test_transparency_becomes_white():
    image, file = Image.new("RGBA", (100, 100)), io.BytesIO()
    image.paste("black", (40, 40, 60, 60))
    image.save(file, "PNG")
    assert opened(file.getvalue()).getpixel((0, 0)) == (255, 255, 255)


def test_a_symbol_loads_nothing_from_elsewhere(site):
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
        <image href="{site.address}/a.png" width="10" height="10"/><circle r="5"/></svg>"""
    opened(svg.encode())
    assert not site.requests


@given(st.sampled_from(["PNG", "JPEG", "GIF", "WEBP"]), st.integers(0, 150), st.binary(max_size=8))
def test_a_damaged_file_gives_a_picture_or_nothing(kind, at, damage):
    file = io.BytesIO()
    Image.radial_gradient("L").resize((64, 64)).save(file, kind)
    data = file.getvalue()
    picture = opened(data[:at] + damage + data[at + 4 :])
    assert picture is None or picture.mode == "RGB"


def test_a_region_is_five_bins_of_lightness_and_25_of_colour(picture_file):
    histograms = regions.region_histograms(opened(picture_file("red")))
    assert histograms.shape[1] == 30
    assert 2 <= len(histograms) <= 5
    assert np.allclose(histograms[:, :5].sum(axis=1), histograms[:, 5:].sum(axis=1))


def test_the_centre_is_that_of_the_largest_cluster():
    random = np.random.default_rng(0)
    points = np.concatenate([random.normal(at, 0.05, (n, 30)) for at, n in enumerate((9, 25, 12))])
    assert np.allclose(regions.largest_cluster_centre(points, 0.3), 1, atol=0.05)


def test_a_symbol_that_cannot_be_drawn_is_passed_over(picture_file):
    svg = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 72">
        <g stroke="#000" stroke-width="0.667" stroke-linecap="round" transform="scale(1e30)">
        <path d="M-10 -2v4a10 6.5 0 0 0 20 0v-4z"/><ellipse cy="-2" rx="10" ry="6.5"/>
        <path d="M0 -6v8" stroke-width="0.467"/></g></svg>"""
    assert darkroom.chosen(Job([svg, picture_file()], [1, 1], None, [])).position == 1


def test_each_score_prefers_what_it_should(picture_file):
    stripes = Image.new("RGB", (160, 160), "navy")
    stripes.paste("green", (0, 0, 80, 160))
    images = [stripes, *[opened(picture_file("red"))] * 2]
    picks = {
        name: selection.best(images, [0.1, 0.1, 1], selection.Weights(**{name: 1}))
        for name in selection.Weights._fields
    }
    assert picks == {"rank": 0, "typical": 1, "plain": 1, "title": 2}
