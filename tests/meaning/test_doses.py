import pytest


def doses(board):
    return [card.dose for card in board.cards if card.dose]


@pytest.mark.parametrize(
    ("text", "amount", "schedule", "times_a_day", "parts"),
    [
        ("Take TWO tablets twice a day after food", "2 tablets", "daily", 2, ()),
        ("Take half a tablet each morning", "½ tablet", "daily", 1, ("morning",)),
        ("Take 1 capsule morning and night", "1 capsule", "daily", 2, ("morning", "night")),
        ("Take one 200 mg tablet three times a day", "1 tablet", "daily", 3, ()),
        ("Take 50 micrograms daily", "50 micrograms", "daily", None, ()),
        ("Take 50 mg daily", "50 mg", "daily", None, ()),
        ("Give 2.5 ml every 6 hours when required", "2.5 ml", "as-needed", None, ()),
        ("1 tab po t.i.d. prn", "1 tablet", "as-needed", 3, ()),
        ("Take 2 tablets if you have pain", "2 tablets", "as-needed", None, ()),
        ("Take 4 tablets once a week", "4 tablets", "weekly", None, ()),
        ("Take 1 tablet every Monday morning", "1 tablet", "weekly", 1, ("morning",)),
        ("Take 10 mg (two 5 mg tablets) each morning", "10 mg", "daily", 1, ("morning",)),
        ("Take 2 tablets with 200 ml of water daily", "2 tablets", "daily", None, ()),
        ("Take one tablet every day except Sunday", "1 tablet", "other", None, ()),
        ("Take 2 tablets twice a day.\nOnly when needed.", "2 tablets", "as-needed", 2, ()),
        ("Take 4 tablets in the morning. Once a week.", "4 tablets", "weekly", 1, ("morning",)),
        ("Take up to 2 tablets twice a day", "at most 2 tablets", "as-needed", 2, ()),
        ("ONE to be taken each morning", "1", "daily", 1, ("morning",)),
        ("2 tablets\ntwice a day", "2 tablets", "daily", 2, ()),
        ("Take warfarin at night", "", "daily", 1, ("night",)),
        ("Take 1 tablet every other day", "1 tablet", "other", None, ()),
    ],
)
def test_a_dose_says_how_much_and_how_often(show, text, amount, schedule, times_a_day, parts):
    (dose,) = doses(show(text))
    assert (dose.amount, dose.schedule) == (amount, schedule)
    assert (dose.times_a_day, dose.parts_of_day) == (times_a_day, parts)


@pytest.mark.parametrize(
    "text",
    [
        "60 TABLETS",
        "Paracetamol 500 mg 32 capsules",
        "Each tablet contains 200 mg of ibuprofen",
        "Amoxicillin 250mg/5ml",
        "KEEP OUT OF REACH OF CHILDREN topiramate 200 mg",
        "The 400 mg tablets must be swallowed whole.",
    ],
)
def test_a_pack_size_or_strength_is_never_drawn_as_a_dose(show, text):
    board = show(text)
    assert not doses(board)
    assert [tile.caption for tile in board.tiles() if tile.figure] == []


@pytest.mark.parametrize(
    "text",
    [
        "Do not take more than 8 tablets a day",
        "The maximum dose is 8 tablets",
        "Do not take more than 2 tablets at a time or 8 a day",
    ],
)
def test_a_limit_is_neither_a_ban_nor_a_dose(show, text):
    board = show(text)
    (limit,) = (tile for tile in board.tiles() if tile.numbers == (8,))
    assert (limit.figure.bound, limit.mark, doses(board)) == ("at-most", None, [])


@pytest.mark.parametrize(
    "text",
    [
        "Adults: 2 tablets. Children 6-12 years: 1 tablet.",
        "2-6 years 5 ml\n6-12 years 10 ml",
        "Adults\nTake 2 tablets daily\nChildren\nTake 1 tablet daily",
        "Give 10 mg/kg twice a day",
        "Give 2 5 ml twice a day",
        "Take 60 tablets daily",
        "Take 2 tablets every",
        "Put 1 drop od",
        "Take 1-0-1 after food",
    ],
)
def test_a_dose_that_is_not_plain_is_withheld(show, text):
    board = show(text)
    assert any(card.unsure for card in board.cards)
    assert not doses(board)
    assert not any(tile.figure and tile.figure.kind != "age" for tile in board.tiles())


def test_a_dose_table_is_withheld_when_its_rows_were_read_apart(illustrator):
    rows = ["Adults take 2 tablets daily", "Children take 1 tablet daily"]
    cards = tuple(card for row in rows for card in illustrator.cards(row, "medicine"))
    board = illustrator.assemble("medicine", "\n".join(rows), cards)
    assert [card.unsure for card in board.cards] == [True, True]


def test_two_doses_never_share_a_card(show):
    board = show("Take 2 tablets in the morning and 1 at night")
    assert [(d.amount, d.parts_of_day) for d in doses(board)] == [
        ("2 tablets", ("morning",)),
        ("1 tablet", ("night",)),
    ]


def test_a_changing_dose_is_tapering(show):
    board = show("Take 2 tablets daily for 3 days, then 1 tablet daily for 3 days")
    assert [dose.schedule for dose in doses(board)] == ["tapering", "tapering"]


def test_no_route_or_time_of_day_is_invented(show):
    names = [tile.picture.name for tile in show("Take one capsule three times a day").tiles()]
    assert names == ["capsule", "frequency"]


@pytest.mark.parametrize("side", ["left eye", "right eye", "left ear", "right ear"])
def test_left_and_right_stay_apart(show, side):
    assert side in [tile.picture.name for tile in show(f"Put one drop in the {side}").tiles()]


def test_a_dose_in_a_routine_is_still_a_dose(show):
    board = show("1. Get up\n2. Brush teeth\n3. Take 2 tablets\n4. Get dressed\n5. Put on shoes")
    assert (board.kind, [dose.amount for dose in doses(board)]) == ("steps", ["2 tablets"])


def test_a_dose_among_meals_is_still_a_dose(show):
    board = show("Porridge with honey\nGive 5 ml three times a day\nFish and chips £9", "menu")
    assert [dose.amount for dose in doses(board)] == ["5 ml"]


def test_a_strength_in_a_liquid_is_one_strength_and_no_second_dose(show):
    (dose,) = doses(show("Lactulose 3.1g/5ml: take 10 ml at night"))
    assert (dose.medicine, dose.strength, dose.amount) == ("lactulose", "3.1 g/5 ml", "10 ml")


def test_one_time_or_another_is_not_both(show):
    board = show("Take 1 tablet in the morning or at night")
    assert [(dose.schedule, dose.times_a_day) for dose in doses(board)] == [("other", None)]
    assert [tile.relation for tile in board.tiles()] == [None, None, "or"]


def test_a_condition_sets_no_limit(tile_for):
    text = "If you stop taking it for more than 2 days, tell your doctor"
    assert tile_for(text, "2 days").figure.bound == "over"


@pytest.mark.parametrize("header", ["Age Weight", "Adults and children"])
def test_doses_under_a_table_s_header_are_withheld(show, header):
    assert doses(show(f"{header}\nTake 2 tablets\nTake 1 tablet")) == []
