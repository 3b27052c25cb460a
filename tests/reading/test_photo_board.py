import base64
import io
import socket
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from benchmarks._scenes import DEEP, REGULAR, on_wall, panel
from ttp_assist.errors import TtpError
from ttp_assist.reading import PhotoReader
from ttp_assist.reading.lines import upright_box
from ttp_assist.reading.rapid import RapidEngine
from ttp_assist.reading.rapid.stacks import stacked_cells

NO_PARKING = panel(["NO", "PARKING"])
DOSE = panel(["Take 2.5 ml", "twice a day"], 40, font=REGULAR)


def marks(board):
    return [(tile.lemma, tile.mark) for tile in board.tiles() if tile.words]


def is_withheld(board):
    return not marks(board) and board.notice is not None and board.notice.picture is not None


def street():
    photo = Image.new("RGB", (1500, 800), "#707a70")
    photo.paste(panel(["TOILETS"], 36, DEEP[1]), (60, 80))
    photo.paste(panel(["NO", "DOGS"], 110), (800, 150))
    return photo


def test_a_sign_is_read_with_no_network(show, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    board = show(on_wall(NO_PARKING, Random(1))[0], reader=PhotoReader())
    assert (board.kind, board.text, board.notice) == ("sign", "NO PARKING", None)
    assert [mark for _, mark in marks(board)] == ["no"]


def test_windows_are_not_words_and_hide_no_sign(show):
    photo = Image.new("RGB", (2000, 1500), "#9a9a88")
    draw = ImageDraw.Draw(photo)
    for left, top in product(range(80, 2000, 480), (150, 850)):
        draw.rectangle((left, top, left + 260, top + 420), "#303030", "#a03020", 60)
    assert show(photo).text == ""
    photo.paste(panel(["No dogs", "on the grass"], 40, DEEP[1]), (830, 330))
    assert show(photo).text == "No dogs on the grass"


def test_cards_know_where_they_came_from(show):
    seen = []
    board = show(street(), on_cards=seen.append)
    dogs, toilets = board.cards
    assert (dogs.text, toilets.text) == ("NO DOGS", "TOILETS")
    assert dogs.region == pytest.approx((0.6, 0.33, 0.8, 0.66), abs=0.05)
    assert [len(each.cards) for each in seen] == [1, 2]
    assert show(street(), region=toilets.region).text == "TOILETS"


def test_tapping_one_word_keeps_its_no(show):
    assert marks(show(street(), region=(0.7, 0.58, 0.7, 0.58))) == [("dog", "no")]


def test_tapping_the_wall_finds_no_text(show):
    assert show(street(), region=(0.1, 0.8, 0.2, 0.9)).notice.code == "no-text"


@pytest.mark.parametrize("region", [(0.5, 0.5, 0.2, 0.9), (0, 0, 2, 1), (float("nan"), 0, 1, 1)])
def test_a_region_off_the_photo_is_refused(show, region):
    with pytest.raises(TtpError, match="not on the photo"):
        show(street(), region=region)


def test_a_tilted_menu(show):
    dishes = {"Tomato soup": "4.50", "Fish and chips": "12", "Apple pie": "5.5", "Tea": "2.10"}
    page = Image.new("RGB", (900, 700), "#eeeae0")
    draw = ImageDraw.Draw(page)
    draw.text((120, 100), "LUNCH", "black", ImageFont.truetype(REGULAR, 50))
    for index, row in enumerate(dishes.items()):
        for left, text in zip((120, 690), row, strict=True):
            draw.text((left, 200 + 55 * index), text, "black", ImageFont.truetype(REGULAR, 32))
    board = show(page.rotate(8, Image.Resampling.BICUBIC, fillcolor="#eeeae0"))
    heading, *cards, advice = board.cards
    assert (board.kind, heading.role, advice.role) == ("menu", "heading", "advice")
    assert [card.text for card in cards] == [" ".join(row) for row in dishes.items()]
    assert [card.tiles[-1].numbers for card in cards] == [(4.5,), (12,), (5.5,), (2.1,)]
    assert {card.tiles[-1].figure.kind for card in cards} == {"price"}


def test_a_dose_comes_with_its_crop_and_advice(show):
    board = show(DOSE)
    assert (2.5,) in [tile.numbers for tile in board.tiles()]
    assert board.cards[-1].tiles[-1].picture.name == "check with someone"
    crop = Image.open(io.BytesIO(base64.b64decode(board.cards[0].crop.partition(",")[2])))
    assert show(crop).text == "Take 2.5 ml twice a day"


def test_a_table_of_doses_is_withheld(show):
    page = Image.new("RGB", (800, 300), "white")
    for index, text in enumerate(["Adults", "2 tablets", "Children", "1 tablet"]):
        place = (60 + 420 * (index % 2), 80 + 60 * (index // 2))
        ImageDraw.Draw(page).text(place, text, "black", ImageFont.truetype(REGULAR, 34))
    board = show(page)
    assert "2 tablets" in board.text
    assert not any(tile.numbers for tile in board.tiles())


def test_doses_under_one_heading_for_two_ages_are_withheld(show):
    board = show(
        panel(["Adults and children", "Take 2 tablets", "Take 1 tablet"], 40, font=REGULAR)
    )
    assert "2 tablets" in board.text
    assert not any(tile.numbers for tile in board.tiles())


def test_one_no_crosses_out_a_whole_list(show):
    board = show(panel([("NO", 120), "SMOKING", "DOGS", "BALL GAMES"], 50, leading=1.5))
    assert [mark for _, mark in marks(board)] == ["no"] * 3


def test_a_dose_is_withheld_when_the_second_reading_differs(show, monkeypatch):
    monkeypatch.setattr(
        RapidEngine, "read_again", lambda self, pixels, line: [line.text.replace(".", "")]
    )
    assert is_withheld(show(DOSE))


@pytest.mark.parametrize(
    ("photo", "box"),
    [
        (NO_PARKING, (0, 135, 420, 280)),
        (NO_PARKING, (0, 112, 420, 280)),
        (panel(["NO PARKING"]), (165, 0, 520, 200)),
        (panel(["SWIMMING", "PROHIBITED"]), (0, 0, 480, 150)),
        (panel(["Take 12.5 ml"], 40), (158, 0, 300, 125)),
    ],
)
def test_text_that_runs_off_the_edge_is_withheld(show, photo, box):
    board = show(photo.crop((*box[:2], min(box[2], photo.width), box[3])))
    assert is_withheld(board)
    assert board.notice.code == "cut-off"


def test_a_whole_sign_near_the_edge_is_shown(show):
    photo = Image.new("RGB", (380, 150), "#555")
    photo.paste(panel(["PARKING"], margin=14), (12, 12))
    assert [mark for _, mark in marks(show(photo))] == [None]


@pytest.mark.parametrize(("rows", "margin"), [(["TOILETS"], 2), (["Way", "out"], 12)])
def test_harmless_words_may_fill_the_frame(show, rows, margin):
    board = show(panel(rows, margin=margin))
    assert board.notice is None
    assert marks(board)
    assert not any(card.unsure for card in board.cards)


def test_a_scrap_at_the_edge_does_not_spoil_the_main_sign(show):
    photo = street()
    photo.paste(panel(["PARKING"], 30, margin=0), (-8, 700))
    board = show(photo)
    assert [card.unsure for card in board.cards] == [False, False, True]
    assert board.notice is None


def test_a_sign_that_says_it_twice_is_shown_once(show):
    photo = street()
    photo.paste(panel(["NO DOGS"], 50), (100, 500))
    board = show(photo)
    assert board.text.count("NO DOGS") == 2
    assert [card.text for card in board.cards] == ["NO DOGS", "TOILETS"]


def test_glare_over_the_no_withholds_the_rest(show):
    y, x = np.ogrid[: NO_PARKING.height, : NO_PARKING.width]
    light = 900 * np.exp(-(((x - NO_PARKING.width / 2) / 70) ** 2) - ((y - 100) / 36) ** 2)
    pixels = (np.asarray(NO_PARKING) * 0.9 + light[..., None]).clip(0, 255)
    board = show(Image.fromarray(pixels.astype(np.uint8)))
    assert is_withheld(board)
    assert board.notice.code == "glare"


@pytest.mark.parametrize("rows", [["DO        ENTER"], ["O PARKING"]])
def test_the_remains_of_a_negation_are_withheld(show, rows):
    assert is_withheld(show(panel(rows)))


def far_away():
    photo = Image.new("RGB", (2000, 1500), "#808890")
    photo.paste(panel(["Take 2.5 ml twice a day", "Take 5 ml at night"] * 2, 4), (900, 700))
    return photo


@pytest.mark.parametrize(
    ("photo", "code"),
    [
        (NO_PARKING.point(lambda value: value // 150), "too-dark"),
        (NO_PARKING.filter(ImageFilter.GaussianBlur(18)), "blurred"),
        (DOSE.filter(ImageFilter.GaussianBlur(3.5)), "blurred"),
        (far_away(), "too-far"),
        (on_wall(Image.new("RGB", (500, 300), "tan"), Random(3))[0], "no-text"),
    ],
)
def test_a_poor_photo_says_what_to_do(show, photo, code):
    board = show(photo)
    assert is_withheld(board)
    assert board.notice.code == code


def test_a_column_of_digits_found_as_one_line_is_parted():
    pixels = np.asarray(panel(["8", "9", "7"], 40, margin=8))
    cells = stacked_cells(pixels, upright_box(0, 0, *pixels.shape[1::-1]))
    assert [round(cell[:, 1].mean() / 48 - 0.6) for cell in cells] == [0, 1, 2]


def test_photos_at_once_do_not_mix(show):
    texts = ["NO DOGS", "KEEP OUT", "FIRE EXIT", "WET FLOOR"]
    with ThreadPoolExecutor(4) as pool:
        assert [board.text for board in pool.map(show, (panel([t]) for t in texts))] == texts
