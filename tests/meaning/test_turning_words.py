"""Words with no picture of their own, without which a card would say the opposite."""

import pytest

# A text, then words of it with the mark that each must have.
MARKS = [
    ("Allergic to\nnuts\nfish\nmilk", {"nuts": "warning", "fish": "warning", "milk": "warning"}),
    ("You must not\nsmoke\ndrink alcohol", {"smoke": "no", "alcohol": "no"}),
    ("Choking hazards:\ngrapes\npopcorn", {"grapes": "warning", "popcorn": "warning"}),
    ("Avoid these triggers: chocolate, coffee", {"chocolate": "no", "coffee": "no"}),
    ("Avoid unnecessary sunlight", {"sunlight": "no"}),
    ("Do not re-light fireworks", {"re-light": "no"}),
    ("I am not sleepy, Mum", {"sleepy": "no", "mum": None}),
    ("Do not bring suitcases (backpacks only)", {"suitcases": "no", "backpacks": None}),
    ("Not before 7am", {"7am": "no"}),
    ("Under 18s not allowed", {"under 18": "no"}),
    ("dnt give her milk", {"milk": "no"}),
    ("Do not take your tablets in the morning", {"tablets": "no", "morning": None}),
    ("This medicine reacts with alcohol", {"medicine": None, "alcohol": "warning"}),
    ("Alcohol may increase drowsiness", {"alcohol": "warning"}),
    ("Get out of the water", {"water": "no"}),
    ("Don't give the baby honey", {"baby": None, "honey": "no"}),
    ("Don't put the baby in your bed", {"baby": None, "bed": "no"}),
    ("Do not chew, swallow whole", {"chew": "no", "swallow": None}),
    ("The shop is 5 minutes away", {"shop": None}),
    ("Mum is off to work", {"mum": None}),
    ("Take 1 tablet daily. Closed on Mondays.", {"mondays": "no"}),
    ("If it does not go away, see a doctor or go to the hospital", {"doctor": None}),
    ("Do not put in dishwasher or oven", {"dishwasher": "no", "oven": "no"}),
    ("Do not flush pads, wipes or cotton buds", {"flush": "no"}),
    ("No running, flips or unsafe diving", {"flips": "no", "diving": "no"}),
    ("Avoid tight-fitting clothes", {"clothes": "no"}),
    ("No dogs Memorial Day weekend", {"dogs": "no"}),
    ("Stop the use of contact lenses", {"lenses": "no"}),
    ("Metal things such as knives should not be placed on the hob", {"knives": "no"}),
    ("Keep hands away from the blades", {"hands": "no", "blades": "no"}),
    ("Do not mix the powder with fruit juice", {"powder": None, "juice": "no"}),
    ("Radios which make noise and disturb others are not allowed", {"radios": "no"}),
    ("Keep people, pets and blankets off the sofa", {"pets": "no", "blankets": "no"}),
    ("Dogs, cats etc. are not allowed", {"dogs": "no", "cats": "no"}),
    ("Avoid activities which cause rubbing", {"activities": "no"}),
    ("Do not leave bottles or cans behind", {"bottles": "no", "cans": "no"}),
    ("I come out of the gate", {"gate": None}),
    ("Do not light candles, matches or stoves", {"candles": "no", "matches": "no"}),
    ("Avoid contact sports, heavy lifting and running", {"lifting": "no"}),
    ("Do not feed the fish or attempt to touch the sharks", {"feed": "no", "touch": "no"}),
    ("He never stopped running or looked back", {"running": None}),
    ("Do not allow anyone else to take this medicine", {"else": "no", "medicine": None}),
    ("Cameras are prohibited to protect privacy", {"cameras": "no"}),
    ("She was scared to leave her daughter alone", {"daughter": None}),
    ("Do not run the engine", {"engine": "no"}),
    ("Do not expose to heat.", {"heat": "no"}),
    ("Visitors are not allowed to help with feeding", {"visitors": None, "help": "no"}),
    ("Patients are not allowed to reduce the dose", {"patients": None, "reduce": "no"}),
    ("Remember to leave the cooker alone", {"cooker": "no"}),
    ("No honey under 1 year", {"honey": "no"}),
    ("Hold the insulin if he is sick", {"insulin": "no"}),
    ("Hold the tablet under your tongue", {"tablet": None}),
    ("If you have a rash stop the tablets", {"rash": None, "tablets": "no"}),
    ("Nuts ❌ Milk ❌ Rice ✅", {"nuts": "no", "milk": "no", "rice": "allowed"}),
    ("❌ Nuts ✅ Rice", {"nuts": "no", "rice": None}),
    ("No juice just water", {"juice": "no", "water": None}),
    ("Peanuts could kill him", {"peanuts": "warning"}),
    ("Biting is wrong", {"biting": "no"}),
    ("The party is off", {"party": "no"}),
    ("Swimming has been postponed", {"swimming": "no"}),
    ("Mum is away this week", {"mum": "no"}),
    ("Dentures out before surgery", {"dentures": "no"}),
    ("Do not take at breakfast", {"take": "no", "breakfast": None}),
    ("No mask no entry", {"mask": "must", "entry": "no"}),
    ("No dogs no entry", {"dogs": "no", "entry": "no"}),
    ("Littering £100 fine", {"littering": "no"}),
    ("Use the bin or pay a £100 fine", {"bin": None}),
    ("Out of milk", {"milk": "no"}),
    ("Private parking", {"parking": "no"}),
    ("DO NOT PUSH PULL", {"push": "no", "pull": None}),
    ("Do not let children use the lift", {"lift": "no"}),
    ("No under 12s in the pool", {"under 12": "no", "pool": None}),
    ("No parking 1 April - 31 October", {"parking": "no"}),
    ("You must be 18 to buy knives", {"knives": None}),
]


@pytest.mark.parametrize(("text", "marks"), MARKS)
def test_each_word_has_the_mark_that_is_meant(tile_for, text, marks):
    assert {word: tile_for(text, word).mark for word in marks} == marks


@pytest.mark.parametrize(
    "text",
    [
        "Cut down by 1 tablet a day",
        "Go down from 3 tablets to 2",
        "Take 4 capsules daily, split between morning and night",
        "If it rains we will stay in, otherwise we go to the park",
        "Tablets after food, never before",
        "Never take 2 tablets on a plane",
        "You have already had your tablets today",
        "Grandad nearly died",
        "We were going to go swimming",
        "Swimming changed from Tuesday to Thursday",
        "He isn't allergic to milk",
    ],
)
def test_what_pictures_cannot_say_is_withheld(show, text):
    assert [card.unsure for card in show(text).cards if card.role != "advice"] == [True]


@pytest.mark.parametrize(
    ("text", "word", "relation"),
    [
        ("If swallowed rinse mouth", "rinse", None),
        ("If the spots stop itching call the doctor", "doctor", None),
        ("Don't take until after breakfast", "breakfast", "until"),
        ("No dogs off lead", "lead", "unless"),
        ("No mask no entry", "mask", "unless"),
        ("No food from 7am", "7am", "after"),
        ("Seats reserved for staff", "staff", "only"),
        ("Reserved for staff", "staff", "only"),
        ("You can have pudding when you have eaten", "eaten", "after"),
    ],
)
def test_a_frame_holds_just_its_own_words(tile_for, text, word, relation):
    assert tile_for(text, word).relation == relation


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Please use other door", "door"),
        ("Low salt soup", "salt"),
        ("Use by 12 Jan", "12"),
        ("Microwave 1:30", "1:30"),
        ("$1 off coffee", "$1"),
    ],
)
def test_a_word_whose_picture_would_mislead_stays_a_word(tile_for, text, word):
    assert tile_for(text, word).picture is None


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Sat 9am-1pm", [("Sat", None), ("9 am–1 pm", None)]),
        ("The sun is hot", []),
        ("Open 8.30-4.30", [("8:30–4:30", None)]),
        ("Keep at -18C", [("-18°C", None)]),
        ("Keep at 4 ℃", [("4°C", None)]),
        ("Do not drive within 24 hours", [("24 hours", None)]),
        ("Cook for 20 minutes plus 20 minutes", [("20 minutes", None), ("20 minutes", None)]),
        ("18+", [("18", "at-least")]),
        ("Max weight 100kg", [("100 kg", "at-most")]),
        ("Taxi at ten to nine", [("8:50", None)]),
        ("Dinner at half 6", [("6:30", None)]),
        ("Wait five to ten minutes", [("5–10 minutes", None)]),
        ("Half price pizza", []),
    ],
)
def test_figures(show, text, figures):
    assert [(t.figure.label, t.figure.bound) for t in show(text).tiles() if t.figure] == figures
