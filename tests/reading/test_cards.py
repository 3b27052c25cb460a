"""Cards from readings whose confidence is given, on a real photo of what was printed."""

import numpy as np
import pytest

from benchmarks._scenes import REGULAR, panel
from ttp_assist.reading.cards import CardMaker
from ttp_assist.reading.lines import Line, Word, upright_box
from ttp_assist.reading.pages import Page
from ttp_assist.reading.passages import Passage


@pytest.fixture
def cards(reader, illustrator):
    def cards(printed, read, kind, price=""):
        """`read` gives each word that was read, with its confidence."""
        photo = panel([printed], 40, font=REGULAR, margin=120)
        words = tuple(Word(text, 0, 1, confidence) for text, confidence in read.items())
        line = Line(words, upright_box(110, 116, photo.width - 110, photo.height - 116))
        maker = CardMaker(Page(np.asarray(photo), [line], []), kind, reader, illustrator)
        (shown,) = maker.shown([Passage(line.text, (line,), price=price)])
        return shown.cards

    return cards


@pytest.mark.parametrize(("number", "drawn"), [("4.5", [(4.5,)]), ("45", [])])
def test_an_unsure_number_is_drawn_only_if_it_is_read_again(cards, number, drawn):
    (card,) = cards("Bake for 4.5 hours", {"Bake": 1, "for": 1, number: 0.85, "hours": 1}, "steps")
    assert [tile.numbers for tile in card.tiles if tile.numbers] == drawn


def test_a_dish_says_that_part_of_its_name_was_lost(cards):
    dish, rest = cards("Curry mutton", {"Curry": 1, "muHon": 0.7}, "menu", "6.00")
    assert dish.tiles[-1].numbers == (6,)
    assert (rest.text, rest.unsure, rest.continues) == ("muHon", True, True)


def test_a_strange_name_that_is_clearly_printed_is_not_doubted(cards):
    (dish,) = cards("Curry kapitan", {"Curry": 1, "kapitan": 0.99}, "menu", "6.00")
    assert not dish.unsure
