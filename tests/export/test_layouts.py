from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ttp_assist import layout
from ttp_assist.board import Card, Figure
from ttp_assist.export import ExportOptions
from ttp_assist.layout.collage import MOST_PICTURES
from ttp_assist.layout.fonts import printable, text_width
from ttp_assist.layout.notes import step_numbers
from ttp_assist.layout.paper import MARGIN
from ttp_assist.layout.placement import objective, place
from ttp_assist.layout.scene import Box, Icon, Run, TileImage
from ttp_assist.layout.text import wrap


def paged(board, name, **choices):
    return list(layout.pages(board, ExportOptions(name, **choices)))


def found(sheets, kind):
    return [thing for sheet in sheets for *_, thing in sheet.things() if isinstance(thing, kind)]


def words(sheets):
    return " ".join(" ".join(run.text for run in found(sheets, Run)).split())


def boxes(sheet):
    for x, y, scale, thing in sheet.things():
        if isinstance(thing, TileImage | Icon):
            yield x, y, x + thing.size * scale, y + thing.size * scale
        elif isinstance(thing, Run):
            size = thing.size * scale
            yield x, y - 0.7 * size, x + text_width(thing.text, size, thing.bold), y + 0.2 * size


def assert_tidy(sheet):
    drawn = list(boxes(sheet))
    for left, top, right, bottom in drawn:
        assert MARGIN - 1 <= left <= right <= sheet.width - MARGIN + 1
        assert MARGIN - 1 <= top <= bottom <= sheet.height - MARGIN + 4
    for a, b in combinations(drawn, 2):
        assert min(a[2], b[2]) - max(a[0], b[0]) < 0.1 or min(a[3], b[3]) - max(a[1], b[1]) < 0.1


@pytest.mark.parametrize("name", layout.LAYOUTS)
@pytest.mark.parametrize("choices", [{}, {"large_print": True, "paper": "Letter", "cut_out": True}])
def test_nothing_is_lost_overlaps_or_leaves_the_page(varied, make, name, choices):
    long = Card("Llanfair" * 30, tuple(make.tile(f"{n}{'W' * 40}", mark="no") for n in range(5)))
    board = replace(varied, cards=(*varied.cards, long))
    sheets = paged(board, name, title="A title " * 12, **choices)
    for sheet in sheets:
        assert_tidy(sheet)
    assert {t for t in board.tiles() if t.mark} <= {
        image.tile for image in found(sheets, TileImage)
    }
    for expected in ("No dogs", "Take two tablets", "unclear", "allergies", "Discs, CC0"):
        assert expected in words(sheets)


@pytest.mark.parametrize("name", layout.LAYOUTS)
def test_a_board_with_no_cards_is_one_page(make, name):
    assert len(paged(make.board(), name)) == 1


@given(st.text("ab -ễW\n\x00", max_size=80), st.integers(20, 200))
@example("-aW", 20)
def test_lines_fit_and_keep_every_letter(text, width):
    lines = wrap(text, width, 19)
    assert "".join(lines).replace(" ", "") == printable(text).replace(" ", "")
    assert all(text_width(line, 19, True) <= width + 0.02 for line in lines)


def test_key_words_and_their_denial_are_bold(make):
    card = Card("Do not feed the Dogs", (make.tile("dogs", caption="x"),))
    bold = [run.text for run in found(paged(make.board(card), "cards"), Run) if run.bold]
    assert bold == ["not", "Dogs", "x"]


def test_a_number_is_bold_as_a_whole(make):
    card = Card("Coke 2.50, tea 3", (make.tile("2.50", caption="x"),))
    bold = [run.text for run in found(paged(make.board(card), "cards"), Run) if run.bold]
    assert bold == ["2.50", "x"]


def test_a_card_that_continues_shares_its_number(varied):
    assert list(step_numbers(varied.cards)) == [None, 1, 2, 2, 3, 4, None]


@pytest.mark.parametrize("name", ["steps", "checklist", "schedule"])
def test_six_steps_and_a_title_fit_one_page(make, name):
    assert len(paged(make.routine(6), name, title="Morning")) == 1


def test_a_heading_never_ends_a_page(make):
    for before in range(4, 9):
        cards = (
            *make.routine(before).cards,
            Card("Later", role="heading"),
            Card("Sleep", (make.tile(),)),
        )
        for sheet in paged(make.board(*cards), "steps"):
            assert ("Later" in words([sheet])) == ("Sleep" in words([sheet]))


def test_a_sentence_longer_than_a_page_stays_readable(make):
    sheets = paged(make.board(Card("word " * 2000)), "cards")
    assert words(sheets).count("word") == 2000
    assert all(scale == 1 for sheet in sheets for _, _, scale, _ in sheet.things())


def ticks(sheets):
    return sum(icon.name == "tick" for icon in found(sheets, Icon))


def test_a_chart_names_everything_and_draws_the_amount_once(make):
    choices = {"person": "Zoë", "confirmed_by": "A carer", "review_on": "1 May"}
    sheets = paged(make.board(make.dose_card()), "medicine-chart", **choices)
    for expected in (*choices.values(), "Metformin", "500 mg", "by mouth"):
        assert expected in words(sheets)
    assert ticks(sheets) == 2
    assert [image.tile.caption for image in found(sheets, TileImage)] == ["2 tablets"]


@pytest.mark.parametrize(
    "facts",
    [
        {"schedule": "as-needed"},
        {"schedule": "weekly"},
        {"schedule": "tapering"},
        {"schedule": "other"},
        {"parts": (), "times_a_day": 3},
        {"parts": ("night",), "times_a_day": 3},
    ],
    ids=str,
)
def test_other_doses_stay_out_of_the_daily_grid(make, facts):
    sheets = paged(make.board(make.dose_card(**facts)), "medicine-chart")
    assert not found(sheets, Icon)
    assert "Metformin" in words(sheets)


def test_two_amounts_or_a_doubt_stay_out_of_the_daily_grid(make):
    card = make.dose_card()
    second = make.tile(numbers=(1,), figure=Figure("count"))
    for odd in (replace(card, tiles=(*card.tiles, second)), replace(card, unsure=True)):
        assert not ticks(paged(make.board(odd), "medicine-chart"))


@pytest.mark.parametrize("relation", ["or", "except", "until", "before"])
def test_a_time_with_a_relation_is_never_just_a_tick(make, relation):
    card = make.dose_card()
    amount, strip = card.tiles
    strip = replace(strip, relation=relation)
    sheets = paged(make.board(replace(card, tiles=(amount, strip))), "medicine-chart")
    assert not ticks(sheets)
    assert strip in [image.tile for image in found(sheets, TileImage)]


def test_a_dose_its_overflow_and_its_limit_share_one_box(make):
    dose = make.dose_card()
    name, strength = make.tile("METFORMIN", None), make.tile("500mg", None)
    limit = make.tile(numbers=(8,), figure=Figure("count", bound="at-most"), caption="at most 8")
    board = make.board(
        replace(dose, tiles=(name, strength, *dose.tiles)),
        Card(dose.text, (make.tile("food"),), continues=True),
        Card("Max 8 a day", (limit,)),
        Card("Senna", (make.tile("senna"),)),
    )
    sheets = paged(board, "medicine-chart", confirmed_by="A carer")
    assert sum(box.width > 600 for box in found(sheets, Box)) == 2
    assert words(sheets).count(dose.text) == 1
    shown = [image.tile.caption for image in found(sheets, TileImage)]
    assert shown == ["2 tablets", "food", "at most 8", "senna"]


@pytest.mark.parametrize("name", ["cards", "steps", "schedule"])
def test_cards_to_cut_out_are_all_one_size(varied, name):
    frames = [box for box in found(paged(varied, name, cut_out=True), Box) if box.dashed]
    assert len(frames) == len(varied.cards)
    assert len(set(frames)) == 1


@pytest.mark.parametrize("count", range(1, 7))
def test_a_sign_with_up_to_six_rules_is_one_page(make, count):
    rules = [Card("Do not use the lift in a fire", (make.tile(), make.tile()))] * count
    assert len(paged(make.board(*rules), "sign", title="Kitchen")) == 1


def test_a_lone_step_is_not_a_numbered_list(make):
    assert [layout.default_layout(make.routine(n)) for n in (1, 2)] == ["cards", "steps"]


def story(make, count, **fields):
    tiles = [make.tile(f"w{n}", f"{n:06}", rank=n % 7 / 7, **fields) for n in range(count)]
    return make.board(*(Card("Then", tuple(tiles[n : n + 4])) for n in range(0, count, 4)))


@pytest.mark.parametrize("count", [1, 2, 3, 7, 13, 20, 60])
def test_a_collage_is_tidy_and_always_the_same(make, count):
    (sheet,) = paged(story(make, count), "collage")
    assert_tidy(sheet)
    assert len(found([sheet], TileImage)) == min(count, MOST_PICTURES)
    assert [sheet] == paged(story(make, count), "collage")


def test_a_collage_leaves_out_no_prohibition(make):
    board = story(make, 30, mark="no")
    assert {image.tile for image in found(paged(board, "collage"), TileImage)} == set(board.tiles())


def test_the_important_picture_is_central_and_the_layout_beats_chance():
    importance = np.array([0.1] * 4 + [1] + [0.1] * 4)
    closeness = np.eye(9, k=1) + np.eye(9, k=-1)
    positions = place(importance, closeness, 5)
    assert not positions[4].any()
    chance = np.random.default_rng(0).uniform(-2, 2, (1000, 9, 2))
    assert objective(positions, importance, closeness) < min(
        objective(p, importance, closeness) for p in chance
    )
