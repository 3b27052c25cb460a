import pytest
from hypothesis import given
from hypothesis import strategies as st

from ttp_assist.reading.lines import Line, spaced_words, upright_box
from ttp_assist.reading.mending import mended, mended_text
from ttp_assist.reading.rapid.decoding import decode


@pytest.mark.parametrize(
    ("read", "meant"),
    [
        ("NOPARKING", "NO PARKING"),
        ("DONOTENTER", "DO NOT ENTER"),
        ("KEEPOUT", "KEEP OUT"),
        ("N0", "NO"),
        ("D0 N0T", "DO NOT"),
        ("N0PARKING", "NO PARKING"),
        ("EX1T", "EXIT"),
        ("5TOP", "STOP"),
        ("30Tablets", "30 Tablets"),
        ("pan.Add", "pan. Add"),
        ("Ø.5", "0.5"),
        ("PickledBeets", "Pickled Beets"),
        ("1.V.", "I.V."),
        ("L1-50", "£1-50"),
        ("②Cook", "2. Cook"),
    ],
)
def test_mends(read, meant):
    assert mended_text(read) == meant


@pytest.mark.parametrize(
    "text",
    ["B12", "A1", "1st", "10am", "5mins", "15mL", "H2O", "Cheesesteak", "topiramate", "DVDs"],
)
def test_leaves_alone(text):
    assert mended_text(text) == text


@given(
    st.decimals(0, 2000, places=1) | st.integers(0, 2000), st.sampled_from(["", "mg", "ml", "g"])
)
def test_never_touches_a_quantity(number, unit):
    assert mended_text(f"{number}{unit}") == f"{number}{unit}"


def test_widely_spaced_letters_are_one_word():
    line = Line(tuple(spaced_words("DAN GER", 0, 1, 1)), upright_box(0, 0, 200, 30))
    assert mended(line).text == "DANGER"


def frames(*slices):
    return [each if isinstance(each, list) else [(each, 1.0)] for each in slices]


def test_a_word_beats_a_likelier_non_word():
    (word,) = decode(frames("w", "a", [("l", 0.7), ("t", 0.3)], "e", "r"))
    assert word.text == "water"
    assert word.confidence > 0.9


def test_doubt_between_two_words_remains():
    (word,) = decode(frames([("H", 0.6), ("N", 0.4)], "O", "T"))
    assert word.confidence < 0.7


def test_a_faint_decimal_point_makes_a_number_unsure():
    (word,) = decode(frames("2", [("", 0.6), (".", 0.4)], "5"))
    assert (word.text, round(word.confidence, 1)) == ("25", 0.6)
