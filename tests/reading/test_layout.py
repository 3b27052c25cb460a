"""Layout from lines whose words and places are known, so that no engine is involved."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ttp_assist.reading.arranging import arranged
from ttp_assist.reading.lines import Line, spaced_words, upright_box
from ttp_assist.reading.packets import by_importance
from ttp_assist.reading.pages import Page
from ttp_assist.reading.passages import Passage

PAPER = np.full((1500, 1500, 3), 230, np.uint8)


def line(text, left, top, height=30, degrees=0):
    box = upright_box(left, top, left + len(text) * height * 0.42, top + height) - 500
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return Line(tuple(spaced_words(text, 0, 1, 1)), box @ [[cos, sin], [-sin, cos]] + 700)


def passages(places, kind, degrees=0):
    lines = [line(*place, degrees=degrees) for place in reversed(places)]
    return arranged(Page(PAPER, lines, []), kind, lambda text: kind)[1]


def texts(places, kind="sign", degrees=0):
    return [f"{each.text} {each.price}".strip() for each in passages(places, kind, degrees)]


def stacked(rows):
    return [(row, 300 - len(row) * 6, 34 * index) for index, row in enumerate(rows.split("/"))]


@pytest.mark.parametrize(
    ("rows", "ideas"),
    [
        ("NOTICE/DOUBLE/PARKING/PROHIBITED", "NOTICE|DOUBLE PARKING PROHIBITED"),
        ("PLEASE/DO NOT/DISTURB", "PLEASE DO NOT DISTURB"),
        ("NO DOGS/NO BIKES", "NO DOGS|NO BIKES"),
        ("NO DOG/FOULING", "NO DOG FOULING"),
        ("NO PARKING/FIRE EXIT", "NO PARKING|FIRE EXIT"),
        ("NO SMOKING/EATING OR DRINKING", "NO SMOKING, EATING OR DRINKING"),
        ("NO/SWIMMING/DIVING/BALL GAMES", "NO SWIMMING, DIVING, BALL GAMES"),
        ("NO DOGS/BIKES/BALL GAMES", "NO DOGS, BIKES, BALL GAMES"),
        ("DO NOT/Run/Dive", "DO NOT:\nRun\nDive"),
        ("NOT/DRINKING/WATER", "NOT DRINKING WATER"),
        ("The following are banned/Dogs/Fires", "The following are banned:|Dogs|Fires"),
        ("DO NOT DRINK/THE WATER", "DO NOT DRINK THE WATER"),
        ("NO ENTRY/EXCEPT BUSES", "NO ENTRY EXCEPT BUSES"),
        ("No admittance/Authorised/personnel only", "No admittance|Authorised personnel only"),
        ("DANGER/DEEP WATER/KEEP OUT", "DANGER DEEP WATER|KEEP OUT"),
        ("KEEP OUT OF REACH OF CHILDREN/ASPIRIN", "KEEP OUT OF REACH OF CHILDREN|ASPIRIN"),
        ("KEEP OUT OF REACH OF CHILDREN/AND PETS", "KEEP OUT OF REACH OF CHILDREN AND PETS"),
        ("Take the medi-/cine with food", "Take the medicine with food"),
    ],
)
def test_rows_join_into_ideas(rows, ideas):
    assert texts(stacked(rows)) == ideas.split("|")


@pytest.mark.parametrize(
    ("places", "idea"),
    [
        ([("NO", 200, 0, 120), ("SWIMMING", 180, 260, 30)], "NO SWIMMING"),
        ([("NO", 0, 0, 40), ("PARKING", 150, 0, 40)], "NO PARKING"),
        ([("PLEASE KEEP OFF", 0, 0, 60), ("THE GRASS", 120, 65, 30)], "PLEASE KEEP OFF THE GRASS"),
        ([("CYCLING", 0, 0, 90), ("PROHIBITED", 60, 200, 25)], "CYCLING PROHIBITED"),
    ],
)
def test_a_negation_set_apart_keeps_its_subject(places, idea):
    assert texts(places) == [idea]


def test_two_signs_stay_apart_and_the_larger_is_first():
    places = [("CAR PARK", 0, 0, 30), ("NO", 600, 0, 80), ("DOGS", 570, 85, 80)]
    assert texts(places) == ["NO DOGS", "CAR PARK"]


def test_signs_of_a_size_are_read_from_the_top():
    assert texts([("WALLACE", 0, 0, 50), ("MONUMENT", 0, 500, 50)]) == ["WALLACE", "MONUMENT"]


@settings(max_examples=25)
@given(st.integers(-180, 180))
def test_columns_do_not_interleave_at_any_tilt(degrees):
    places = [("How to look after your new plant at home.", 0, 0)]
    for left, verb in ((0, "Water"), (330, "Feed")):
        for top, time in ((90, "today"), (200, "later")):
            places += [(f"{verb} the plant", left, top), (f"gently {time}.", left, top + 32)]
    assert texts(places, "steps", degrees)[1:] == [
        "Water the plant gently today.",
        "Water the plant gently later.",
        "Feed the plant gently today.",
        "Feed the plant gently later.",
    ]


DISHES = [
    ("Tomato Soup", "with bread and butter", "4.50"),
    ("Fish Pie", "cod, prawns and peas", "12"),
    ("Green Salad", "", "£6.25"),
    ("Apple Cake", "served with cream", "5"),
]
EXPECTED = [
    f"{name}: {more} {price}" if more else f"{name} {price}" for name, more, price in DISHES
]


def menu(style, left=0):
    places = [("LUNCH", left + 80, 0, 44)]
    for index, (name, description, price) in enumerate(DISHES):
        top, x = 70 + 125 * index, left + 80
        if description:
            ending = f" {price}" if style == "after the description" else ""
            places.append((description + ending, x, top + 30, 24))
        inline = style == "inline" or (style == "after the description" and not description)
        places.append((f"{name} {price}" if inline else name, x, top))
        spots = {
            "right": (left + 400, top),
            "low on the right": (left + 400, top + 14),
            "left": (left, top),
            "beneath": (x + 30, top + (58 if description else 34)),
        }
        if style in spots:
            places.append((price, *spots[style]))
    return places


@pytest.mark.parametrize("degrees", [0, -7, 12])
@pytest.mark.parametrize(
    "style", ["right", "low on the right", "left", "beneath", "inline", "after the description"]
)
def test_each_dish_keeps_its_description_and_price(style, degrees):
    places = menu(style) + menu(style, left=560)
    assert texts(places, "menu", degrees) == ["LUNCH", *EXPECTED] * 2
    assert passages(places, "menu", degrees)[0].role == "heading"


@pytest.mark.parametrize(
    ("row", "dishes"),
    [
        ("Tea $2.29 Hot Chocolate $2.09", ["Tea $2.29", "Hot Chocolate $2.09"]),
        ("2 Eggs & Toast $3.29", ["2 Eggs & Toast $3.29"]),
        ("Soup of the day 5 / 7", ["Soup of the day 5 / 7"]),
        ("Vintage Port 2014 … 10", ["Vintage Port 2014 10"]),
        ("Coffee £1-50", ["Coffee £1.50"]),
        ("Plantain 1-50", ["Plantain 1.50"]),
        ("Tuesday - Friday", ["Tuesday - Friday"]),
        ("Burger $8.00 (add bacon $1.50)", ["Burger $8.00", "(add bacon $1.50)"]),
    ],
)
def test_prices_within_a_line(row, dishes):
    assert texts([(row, 0, 0)], "menu") == dishes


def test_a_supplement_on_the_next_line_is_no_dish():
    places = [
        ("PASTA 17", 0, 0),
        ("with herbs. Add", 0, 32, 24),
        ("Grilled Chicken for $6", 0, 58, 24),
    ]
    assert texts(places, "menu") == ["PASTA: with herbs 17", "Add Grilled Chicken for $6"]


def test_an_offer_keeps_its_price_from_its_neighbours():
    places = [
        ("Navy Beans", 0, 0, 40),
        ("pick any 3 sides for $11.50", 0, 150),
        ("Apple Pie", 0, 185),
    ]
    assert texts(places, "menu") == ["Navy Beans", "pick any 3 sides for $11.50", "Apple Pie"]


def test_a_stray_digit_is_no_price_across_another_column():
    places = [("Affogato 10", 0, 0), ("with hazelnut liqueur", 0, 32, 24), ("9", 760, 34, 24)]
    places += [("Tawny Port 8", 450, 8), ("Sherry 11", 450, 62)]
    assert "Affogato: with hazelnut liqueur 10" in texts(places, "menu")


def test_a_packet_puts_directions_first_and_folds_no_warning():
    printed = [
        "Made by Acme Ltd, 12 Mill Road",
        "Throat lozenges",
        "Batch No. 48213",
        "Do not use if batch 48213 is past its date",
        "Directions:",
        "• One every 3 hours",
    ]
    ordered = by_importance([Passage(text, ()) for text in printed], medicine=True)
    assert [printed.index(each.text) for each in ordered] == [3, 4, 5, 1, 0, 2]
    assert [each.role for each in ordered] == ["idea"] * 4 + ["small-print"] * 2
