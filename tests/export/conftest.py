from types import SimpleNamespace

import pytest

from clipart_db.picture import Picture
from ttp_assist.board import Board, Card, Dose, Figure, Notice, Tile


def artwork(picture_id):
    """A disc whose colour is the picture's key, so that a test can find it in any export."""
    colour = picture_id.partition(":")[2]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 72">'
        f'<circle cx="36" cy="36" r="30" fill="#{colour}"/></svg>'
    )


def tile(word="disc", colour="00ffff", **fields):
    picture = Picture(f"test:{colour}", word, "Discs, CC0") if colour else None
    return Tile(word, word, fields.pop("caption", word), picture, **fields)


def board(*cards, kind="steps", notice=None):
    return Board(kind, "\n".join(card.text for card in cards), cards, notice)


def dose_card(text="Take two tablets morning and night", parts=("morning", "night"), **fields):
    amount = tile("tablets", numbers=(2,), figure=Figure("count", "2"), caption="2 tablets")
    strip = tile("times", None, figure=Figure("day-strip", parts_of_day=parts))
    facts = {"schedule": "daily", "parts_of_day": parts} | fields
    dose = Dose("2 tablets", "Metformin", "500 mg", "by mouth", **facts)
    return Card(text, (amount, strip) if parts else (amount,), dose=dose)


def routine(steps):
    return board(*(Card(f"Begin{n} and end{n}", (tile(f"word{n}"),)) for n in range(steps)))


@pytest.fixture(scope="session")
def make():
    return SimpleNamespace(
        artwork=artwork, tile=tile, board=board, dose_card=dose_card, routine=routine
    )


@pytest.fixture(scope="session")
def varied():
    """A board with every kind of card."""
    price = tile("£4", None, numbers=(4,), figure=Figure("price", "£4", "£"))
    clock = tile("8:30", None, numbers=(8,), figure=Figure("clock", "8:30", times=((8, 30),)))
    return board(
        Card("Today", role="heading"),
        Card("No dogs", (tile("dogs", "ff00ff", mark="no", caption="no dogs"),)),
        Card("Soup at 8:30 for £4", (tile("soup"), clock, price, tile("a"), tile("loaf", None))),
        Card("and then some more", (tile("more"),), continues=True),
        dose_card(),
        Card("Take 1 l tablet", unsure=True, doubt="The amount is unclear."),
        Card("Terms apply", role="small-print"),
        notice=Notice("allergies", "Ask about allergies", Picture("test:00ff00", "ask")),
    )
