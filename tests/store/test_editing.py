from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clipart_db.picture import Picture
from ttp_assist.board import Board
from ttp_assist.choosing.personal import PersonalLibrary
from ttp_assist.editing import arranging, correcting, marks, writing
from ttp_assist.editing.correcting import Place
from ttp_assist.editing.gaps import gaps
from ttp_assist.editing.sheet import Sheet
from ttp_assist.errors import TtpError
from ttp_assist.illustrator import Illustrator
from ttp_assist.store.choices import Preference

STEPS = ["Wash your face", "Feed the dog", "Eat an apple"]


@pytest.fixture
def sheet(desk):
    return lambda text, **fields: desk.pictured(Sheet(text=text, **fields))


@pytest.fixture
def correct(assistant):
    """Changes the tile that has this lemma."""

    def change(sheet, lemma, how):
        [place] = [
            Place(s, c, t)
            for s, step in enumerate(sheet.steps)
            for c, card in enumerate(step.cards)
            for t, tile in enumerate(card.tiles)
            if tile.lemma == lemma
        ]
        tile = how(correcting.tile_at(sheet, place))
        return correcting.with_tile(sheet, place, tile, assistant.illustrator())

    return change


@pytest.fixture
def to_cat(assistant):
    return lambda tile: correcting.with_picture(tile, assistant.library.picture("cat"))


def texts(sheet):
    return [step.text for step in sheet.steps if step.cards[0].role == "idea"]


def tile_for(sheet, lemma):
    return next(tile for tile in sheet.board.tiles() if tile.lemma == lemma)


@pytest.mark.parametrize(
    "text",
    [
        "1. {}\n2. {}\n3. {}",
        "\ufeff• {}\r\n\r\n• {}\r\n\r\n• {}\r\n",
        "Step 1: {}\nStep 2: {}\nStep 3: {}",
        "Morning routine\n\n- {}\n- {}\n- {}",
    ],
)
def test_lists_give_the_same_steps_however_they_are_written(sheet, text):
    assert texts(sheet(text.format(*STEPS))) == STEPS


@pytest.mark.parametrize(
    "edited",
    [
        "Find the dog\nEat a pear",
        "Get up\nFind the dog\nEat an apple",
        "Eat an apple. Find the dog",
        "Find the dog in the garden\nEat an apple",
    ],
)
def test_a_correction_survives_edits(desk, sheet, correct, to_cat, edited):
    corrected = correct(sheet("Find the dog\nEat an apple"), "dog", to_cat)
    assert tile_for(desk.pictured(replace(corrected, text=edited)), "dog").picture.name == "cat"


def test_a_correction_survives_cut_and_paste(desk, sheet, correct, to_cat):
    corrected = correct(sheet("Find the dog\nEat an apple"), "dog", to_cat)
    cut = desk.pictured(replace(corrected, text="Eat an apple"))
    pasted = desk.pictured(replace(cut, text="Eat an apple\nFind the dog"))
    assert tile_for(pasted, "dog").picture.name == "cat"


def test_a_corrected_step_still_takes_a_ban_from_its_heading(desk, sheet, correct, to_cat):
    corrected = correct(sheet("- dogs\n- bicycles", form="sign"), "dog", to_cat)
    tile = tile_for(desk.pictured(replace(corrected, text="No:\n- dogs\n- bicycles")), "dog")
    assert (tile.mark, tile.picture.name) == ("no", "cat")


def test_what_a_photo_left_in_doubt_stays_in_doubt_and_needs_confirming(assistant, desk):
    card = assistant.illustrator().withheld("Take 25 ml. Shake well.", "It is blurred.")
    sheet = desk.pictured(writing.with_board(Sheet(), Board("medicine", card.text, (card,))))
    assert [card.unsure for card in sheet.board.cards] == [True, True]
    assert list(sheet.doses())


def test_always_keeps_to_the_sense_that_was_corrected(assistant, desk, sheet):
    pouring = sheet("Pour the water")
    desk.always(pouring, tile_for(pouring, "water"), assistant.library.picture("cat"))
    assert tile_for(sheet("A jug of water"), "water").picture.name == "cat"
    assert "cat" not in [tile.picture.name for tile in sheet("Water the tree").board.tiles()]


def test_moving_and_removing_rewrite_a_numbered_list(desk, sheet):
    moved = desk.pictured(arranging.moved(sheet("1) {}\n2) {}\n3) {}".format(*STEPS)), 2, 0))
    assert moved.text == "1. Eat an apple\n2. Wash your face\n3. Feed the dog"
    assert arranging.without_step(moved, 1).text == "1. Eat an apple\n2. Feed the dog"


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_moving_never_loses_or_repeats_a_step(desk, sheet, data):
    lines = [*STEPS, "Stir the soup, then add the salt", "Do not run", "Take 2.5 ml at night"]
    chosen = data.draw(st.lists(st.sampled_from(lines), min_size=2, max_size=6))
    gaps = st.sampled_from([" ", "\n", "\n\n", "\n- "])
    before = sheet("".join(f"{data.draw(gaps)}{line}." for line in chosen))
    start, end = (data.draw(st.integers(0, len(chosen) - 1)) for _ in range(2))
    expected = texts(before)
    expected.insert(end, expected.pop(start))
    assert texts(desk.pictured(arranging.moved(before, start, end))) == expected


def test_steps_merge_and_part_but_doses_do_not(sheet):
    apart = sheet("Feed the dog\nEat an apple\nTake two tablets")
    merged = arranging.joined(apart, 1)
    assert merged.board.cards[0].text == "Feed the dog. Eat an apple"
    assert list(merged.board.tiles()) == list(apart.board.tiles())
    assert arranging.joined(merged, 1) == apart
    with pytest.raises(TtpError):
        arranging.joined(apart, 2)


@pytest.mark.parametrize(
    ("text", "mark", "caption"),
    [
        ("Dogs", "no", "no dogs"),
        ("No dogs", "allowed", "dogs allowed"),
        ("Dogs allowed", "no", "no dogs"),
        ("Wash your hands", "no", "do not wash your hands"),
        ("Do not run", "must", "run"),
        ("Keep out", "none", "enter"),
        ("Contains nuts", "absent", "no nuts"),
    ],
)
def test_a_caption_follows_its_mark(assistant, sheet, text, mark, caption):
    [tile] = sheet(text, form="sign").board.tiles()
    assert marks.with_mark(tile, mark, assistant.library).caption == caption


def test_a_crossed_tile_keeps_its_no_as_its_number_comes_and_goes(assistant, sheet):
    [tile] = sheet("No dogs").board.tiles()
    counted = correcting.with_number(tile, "2", assistant.illustrator())
    assert counted.caption == "no 2 dogs"
    assert correcting.with_number(counted, "", assistant.illustrator()).caption == "no dog"


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("Go to hydrotherapy", ["hydrotherapy"]),
        ("Find the zorblax", ["zorblax"]),
        ("Wash your hands very thoroughly", []),
        ("Zorblaxin 5 mg: take one tablet", []),
    ],
)
def test_words_with_no_picture_are_pointed_out(sheet, text, missing):
    assert [gap.words for gap in gaps(sheet(text))] == missing


@pytest.mark.parametrize(
    ("label", "text"), [("do not", "Do not run"), ("no dogs", "No dogs"), ("no", "No dogs")]
)
def test_a_photos_words_never_hide_a_cross(assistant, label, text):
    photo = Preference(label, Picture("own:1", label))
    board = Illustrator(PersonalLibrary(assistant.library, [photo])).board(text)
    assert [tile.mark for tile in board.tiles()] == ["no"]


@pytest.mark.parametrize(
    ("text", "written", "kind", "numbers"),
    [
        ("Two apples", "3", "count", (3,)),
        ("Apples", "4", "count", (4,)),
        ("For 5 minutes", "20", "duration", (20,)),
        ("At 7 am", "9 pm", "clock", (9,)),
    ],
)
def test_a_number_can_be_changed(assistant, sheet, text, written, kind, numbers):
    [tile] = sheet(text).board.tiles()
    changed = correcting.with_number(tile, written, assistant.illustrator())
    assert (changed.figure.kind, changed.numbers) == (kind, numbers)
    assert changed.caption.count(str(numbers[0])) == 1
    assert not {"two", "5", "7"} & set(changed.caption.lower().split())


def test_a_dose_cannot_disagree_with_its_words_or_dodge_checking(assistant, sheet, correct):
    def three(tile):
        return correcting.with_number(tile, "3", assistant.illustrator())

    with pytest.raises(TtpError, match="in the words"):
        correct(sheet("Take two tablets"), "tablet", three)
    assert list(correct(sheet("Find the capsules"), "capsule", three).doses())
    with pytest.raises(TtpError, match="in the words"):
        correct(sheet("Take two tablets"), "tablet", lambda t: replace(t, caption="3 tablets"))
    long = sheet("Take two tablets three times a day with water after food for 7 days at night")
    assert long.board.cards[1].continues
    with pytest.raises(TtpError, match="in the words"):
        correct(long, long.board.cards[1].tiles[0].lemma, three)
