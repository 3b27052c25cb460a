from itertools import combinations, pairwise
from typing import get_args
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage

from clipart_db.picture import Picture
from ttp_assist.board import Bound, Figure, FigureKind, Mark, PartOfDay, Relation, Tile
from ttp_assist.export.raster import to_image
from ttp_assist.export.tile import tile_svg
from ttp_assist.export.tile.layer import document
from ttp_assist.export.tile.picture import embed

CYAN = (0, 255, 255)
TICK = (14, 122, 67)
LIQUID = (244, 170, 65)


@pytest.fixture
def pixels(make):
    def draw(tile, mode="RGB", size=200):
        return np.array(to_image(tile_svg(tile, make.artwork), size, "white").convert(mode), int)

    return draw


def patches(image, colour):
    """The area of each patch of one colour, left to right."""
    labels, _ = ndimage.label((image == colour).all(axis=2).T)
    return [area for area in np.bincount(labels.ravel())[1:] if area > 25]


def counted(make, *numbers, kind="count", colour="00ffff", **fields):
    return make.tile(colour=colour, numbers=numbers, figure=Figure(kind, **fields))


@pytest.mark.parametrize("number", range(1, 7))
def test_a_small_count_is_that_many_copies(make, pixels, number):
    assert len(patches(pixels(counted(make, number)), CYAN)) == number


@pytest.mark.parametrize("numbers", [(7,), (28,), (0,), (2.3,), (0.5, 2), (4, 8)])
def test_other_counts_are_not_copies(make, pixels, numbers):
    assert len(patches(pixels(counted(make, *numbers)), CYAN)) == 1


@pytest.mark.parametrize("bound", get_args(Bound))
def test_a_limit_is_neither_a_dose_nor_a_ban(make, pixels, bound):
    image = pixels(counted(make, 4, bound=bound))
    assert len(patches(image, CYAN)) == 1
    assert not patches(image, (208, 2, 27))


@pytest.mark.parametrize("share", [0.25, 0.5, 0.75])
def test_a_fraction_is_that_much_of_the_picture(make, pixels, share):
    whole, part = patches(pixels(counted(make, 1 + share), size=400), CYAN)
    assert part / whole == pytest.approx(share, abs=0.07)


def test_a_range_is_solid_only_up_to_its_lower_end(make, pixels):
    assert len(patches(pixels(counted(make, 2, 3)), CYAN)) == 2


def test_spoons_are_counted_and_a_picture_of_a_spoon_adds_none(make, pixels):
    figure = Figure("measure", unit="teaspoon")
    image = pixels(make.tile("teaspoon", numbers=(3,), figure=figure))
    assert len(patches(image, LIQUID)) == 3
    assert not patches(image, CYAN)


def test_a_syringe_fills_with_the_dose(make, pixels):
    doses = (counted(make, ml, kind="measure", unit="ml", colour=None) for ml in (2.5, 5, 10, 20))
    areas = [sum(patches(pixels(dose), LIQUID)) for dose in doses]
    assert all(larger > 1.8 * smaller for smaller, larger in pairwise(areas))


def test_micrograms_are_written_out(make):
    short, long = (
        tile_svg(
            counted(make, 50, kind="measure", label=f"50 {unit}", unit="microgram"), make.artwork
        )
        for unit in ("mcg", "micrograms")
    )
    assert short == long


@pytest.mark.parametrize("parts", [("night",), ("morning", "night"), get_args(PartOfDay)])
def test_the_day_strip_ticks_only_the_times_given(make, pixels, parts):
    strip = make.tile(colour=None, figure=Figure("day-strip", parts_of_day=parts))
    assert len(patches(pixels(strip), TICK)) == len(parts)


@pytest.mark.parametrize(
    "figure",
    [
        Figure("day-strip", parts_of_day=("night",)),
        Figure("frequency", "2", "day"),
    ],
)
def test_a_forbidden_time_has_no_tick(make, pixels, figure):
    assert patches(pixels(make.tile(colour=None, numbers=(2,), figure=figure)), TICK)
    assert not patches(
        pixels(make.tile(colour=None, numbers=(2,), figure=figure, mark="no"), size=400), TICK
    )


def test_weekdays_are_filled_in_and_never_ticked(make, pixels):
    image = pixels(make.tile(colour=None, figure=Figure("weekdays", weekdays=(0, 2, 6))))
    assert sum(area > 500 for area in patches(image, (11, 87, 164))) == 3
    assert not patches(image, TICK)


@pytest.mark.parametrize(
    ("kind", "numbers", "unit", "shaded"),
    [
        ("duration", (5,), "day", 5),
        ("duration", (2,), "week", 14),
        ("duration", (6,), "week", 0),
        ("interval", (), "day", 28),
        ("interval", (2,), "day", 14),
        ("interval", (), "week", 4),
        ("frequency", (2,), "week", 8),
        ("frequency", (2,), "month", 2),
        ("frequency", (2,), "day", 0),
    ],
)
def test_a_calendar_shades_the_days_that_are_meant(make, pixels, kind, numbers, unit, shaded):
    tile = counted(make, *numbers, kind=kind, unit=unit, colour=None)
    assert len(patches(pixels(tile, size=400), LIQUID)) == shaded


FORMS = [
    {"mark": "no", "absent": True},
    *({"mark": mark} for mark in get_args(Mark)),
    *({"relation": relation} for relation in get_args(Relation)),
]


@pytest.mark.parametrize("colour", ["ffffff", None], ids=["picture", "word"])
def test_every_mark_and_relation_differs_in_black_and_white(make, pixels, colour):
    inked = [pixels(make.tile(colour=colour, **form), "L", 96) < 170 for form in [{}, *FORMS]]
    assert min((one != other).sum() for one, other in combinations(inked, 2)) > 150


@pytest.mark.parametrize("form", FORMS, ids=str)
def test_the_subject_stays_large(make, pixels, form):
    assert sum(patches(pixels(make.tile(**form)), CYAN)) > 0.18 * 200 * 200


def test_a_struck_word_does_not_say_no_twice(make):
    captions = ("no dogs", "dogs")
    tiles = (make.tile("dogs", None, mark="no", caption=caption) for caption in captions)
    assert len({tile_svg(tile, make.artwork) for tile in tiles}) == 1


def test_a_web_picture_is_marked(make):
    local, web = (Tile("", "", "", Picture(f"{source}:00ffff", "")) for source in ("test", "web"))
    assert len(tile_svg(web, make.artwork)) > len(tile_svg(local, make.artwork))


def test_a_figure_needs_no_artwork():
    tile = Tile("3", "3", "3", Picture("figure:count", "3"), numbers=(3,), figure=Figure("count"))
    assert "<path" in tile_svg(tile, {}.__getitem__)


def test_new_artwork_under_the_same_id_is_drawn(make):
    assert "#123456" not in tile_svg(make.tile(), make.artwork)
    assert "#123456" in tile_svg(make.tile(), lambda _: make.artwork("test:123456"))


@pytest.mark.parametrize(
    "paint",
    [
        '<style>.a{{fill:{}}}</style><rect class="a" width="9" height="9"/>',
        '<linearGradient id="a"><stop stop-color="{}"/></linearGradient>'
        '<rect fill="url(#a)" width="9" height="9"/>',
    ],
)
def test_pictures_do_not_share_styles_or_ids(paint):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="5" viewBox="0 0 9 9">{}</svg>'
    red, blue = (embed(svg.format(paint.format(colour))) for colour in ("#f00", "#00f"))
    image = to_image(document(f'{red}<g transform="translate(50)">{blue}</g>'), 100)
    assert [image.getpixel((x, 50))[:3] for x in (25, 75)] == [(255, 0, 0), (0, 0, 255)]


figures = st.builds(
    Figure,
    kind=st.sampled_from(get_args(FigureKind)),
    label=st.text(max_size=12),
    unit=st.sampled_from(
        ["", "ml", "mg", "teaspoon", "cup", "hour", "minute", "week", "°F", "gas mark", "mph"]
    ),
    bound=st.sampled_from([None, *get_args(Bound)]),
    times=st.lists(st.tuples(st.integers(0, 24), st.integers(0, 59)), max_size=3).map(tuple),
    parts_of_day=st.lists(st.sampled_from(get_args(PartOfDay)), unique=True).map(tuple),
    weekdays=st.lists(st.integers(0, 6), unique=True).map(tuple),
)
numbers = st.lists(st.sampled_from([-18, 0, 0.25, 0.5, 1, 2, 6, 24, 90, 1e30]), max_size=3).map(
    tuple
)


@settings(max_examples=300)
@given(
    st.text(),
    st.sampled_from(["00ffff", None]),
    st.none() | figures,
    numbers,
    st.sampled_from([{}, *FORMS]),
)
def test_any_tile_is_a_plain_svg_that_needs_no_font(make, word, colour, figure, numbers, form):
    svg = tile_svg(make.tile(word, colour, figure=figure, numbers=numbers, **form), make.artwork)
    tags = {part.tag.partition("}")[2] for part in ElementTree.fromstring(svg).iter()}
    assert tags <= {"svg", "g", "path", "rect", "circle", "clipPath", "defs", "use"}
    assert "nan" not in svg
