import pytest

# A text, the words that must be crossed out, and the words that must be shown uncrossed.
SCOPES = [
    ("No dogs", "dogs", ""),
    ("No dogs or cycling", "dogs cycling", ""),
    ("No dogs, cats or horses are allowed", "dogs cats horses", ""),
    ("No dogs, guide dogs welcome", "", "guide"),
    ("No dogs except guide dogs", "", "guide"),
    ("NO ENTRY STAFF ONLY", "entry", "staff"),
    ("DEEP WATER NO DIVING", "diving", "water"),
    ("DOUBLE PARKING PROHIBITED AT ALL TIMES", "parking", ""),
    ("No Parking Bus Stop", "parking", "bus"),
    ("Fireworks and firearms are strictly prohibited.", "fireworks firearms", ""),
    ("The use of drones is prohibited in the park.", "drones", "park"),
    ("It is illegal to smoke here", "smoke", ""),
    ("Please refrain from smoking", "smoking", ""),
    ("Thank you for not smoking", "smoking", ""),
    ("This is a smoke-free building", "smoke", "building"),
    ("Keep off the grass", "grass", ""),
    ("Keep dogs off the beach", "dogs beach", ""),
    ("Keep children away from the fire", "fire", "children"),
    ("Keep out of the sight and reach of children", "children", ""),
    ("Protect your skin from sunlight", "sunlight", "skin"),
    ("Dogs: not allowed", "dogs", ""),
    ("Visitors are not allowed to swim", "swim", "visitors"),
    ("Horses or bicycles may not be taken to the beach.", "horses bicycles", "beach"),
    ("No access for forklift trucks", "forklift", ""),
    ("Not suitable for children", "children", ""),
    ("Do not wear gloves", "gloves", ""),
    ("Do not use the lift, use the stairs", "lift", "stairs"),
    ("Do not eat, drink or smoke", "eat drink smoke", ""),
    ("Do not drink and drive", "drink drive", ""),
    ("Do not extinguish with water", "water", ""),
    ("Do not get in eyes or on skin.", "eyes skin", ""),
    ("Do not let children swim", "swim", "children"),
    ("Do not chew or crush the tablet", "chew crush", "tablet"),
    ("Do not take this medicine with milk", "milk", "medicine"),
    ("Do not store the tablets in the fridge.", "fridge", "tablets"),
    ("Do not stop taking this medicine", "stop", "medicine"),
    ("Do not skip doses or stop this medicine", "skip stop", "medicine"),
    ("Do not under any circumstances stop taking this medicine", "stop", "medicine"),
    ("None of our curries contain peanuts", "peanuts", "curries"),
    ("He cannot have grapes, toast or sweets.", "grapes toast sweets", ""),
    ("Fire, open flames and smoking prohibited", "fire flames smoking", ""),
    ("Apply to the whole body, except the face", "face", "body"),
    ("Road closed except for buses", "road", "buses"),
    ("Phones off please", "phones", ""),
    ("Call for help if not breathing", "breathing", "help"),
    ("Rings and watches are not to be worn at work.", "rings watches", ""),
    ("Make sure that your skin is free of powder, oil or lotion.", "powder oil lotion", "skin"),
    ("Nobody is to ride on the forklift.", "ride", ""),
    ("Picking flowers is against park rules.", "picking", ""),
    ("Kebab with everything but onions", "onions", "kebab"),
    ("Do not put this cream on open wounds.", "wounds", ""),
    ("He is not eating and having a fever", "eating", "fever"),
    ("It should not be broken crushed or chewed", "broken crushed chewed", ""),
    ("Do not break crush or chew", "crush chew", ""),
    ("The following are prohibited:\nSmoking\nDogs", "smoking dogs", ""),
    ("Do not bring the following into the pool:\nglass\nfood", "glass food", "pool"),
    ("Not allowed in the pool:\nDogs\nFood", "dogs food", "pool"),
    ("Prohibited items\nKnives\nGuns", "knives guns", ""),
    ("Foods to avoid\nnuts\neggs", "nuts eggs", ""),
    ("No entry: staff only", "entry", "staff"),
    ("No food: thank you", "food", ""),
    ("Not suitable for children: choking hazard", "children", ""),
    ("No smoking in the following areas:\nKitchen", "smoking", "kitchen"),
    ("Knock first; don't just walk in.", "walk", "knock"),
    ("Please leave the cooker alone.", "cooker", ""),
    ("Pedestrians keep out", "pedestrians", ""),
    ("Keep fingers clear of the doors", "fingers doors", ""),
    ("Neither the bread nor the crackers contain sesame.", "sesame", "bread crackers"),
    ("The frog was too tired to jump.", "jump", "frog"),
    ("Avoid risky activities (such as cycling or swimming)", "cycling swimming", ""),
    ("You don't need a coat, just a jumper.", "coat", "jumper"),
    ("Nobody goes in the garden without sun cream.", "garden", "cream"),
    ("Whisk the egg whites, leaving out the yolks.", "yolks", "whites"),
    ("Never give aspirin to a child.", "aspirin child", ""),
    ("Don't forget to lock the door", "forget", "lock"),
    ("Don't skip breakfast.", "skip", "breakfast"),
    ("Stop drinking alcohol.", "alcohol", ""),
    ("Avoid alcohol and drink water", "alcohol", "water"),
    ("Avoid contact with eyes", "eyes", ""),
    ("No licence is needed to fish", "licence", "fish"),
    ("No entry without a permit", "entry", "permit"),
    ("Use honey instead of sugar.", "sugar", "honey"),
    ("Tea with milk, no sugar", "sugar", "tea milk"),
    ("Burger, no cheese, chips", "cheese", "burger chips"),
    ("Gluten and dairy free brownie", "gluten dairy", "brownie"),
    ("Pancakes with egg and gluten free flour", "gluten", "egg flour"),
    ("Nil by mouth", "mouth", ""),
    ("She had neither shoes nor a coat.", "shoes coat", ""),
    ("NOPARKING", "parking", ""),
    ("DONOTENTER", "enter", ""),
    ("KEEPOUT", "keepout", ""),
    ("Dont swim", "swim", ""),
    ("Smoking prohibted", "smoking", ""),
    ("NO\nDOGS", "dogs", ""),
    ("Please do not\nswim", "swim", ""),
    ("PARKING\nPROHIBITED", "parking", ""),
    ("Do not:\n- run\n- dive\nShowers are here", "run dive", "showers"),
    ("Children under 12: do not use", "children", ""),
    ("Children are not allowed to enter", "children enter", ""),
    ("No illegal drugs", "drugs", ""),
    ("No swimming today", "swimming", "today"),
    ("Do not wear scarves, hanging lanyards, or ties.", "scarves lanyards ties", ""),
    ("Do not use in the eyes or near the mouth.", "eyes mouth", ""),
    ("Never leave your cat in the car.", "car", "cat"),
    ("Never leave food in the tent.", "food", "tent"),
    ("Do not jimmy it open.", "open", ""),
    ("Do not ram into toboggans", "toboggans", ""),
    ("Playing of video games is not allowed.", "games", ""),
    ("We accept cards but not cash.", "cash", "cards"),
    ("Quiet hours are from 10 pm Alcohol is prohibited", "alcohol", "quiet"),
    ("If the pains are bad, do not go away or get worse, stop this medicine.", "medicine", ""),
    ("KEEP OUT OF REACH OF CHILDREN TOPAMAX topiramate", "children", "topiramate"),
    ("Avoid these foods:\nmilk\ncheese\n\nEat apples", "milk cheese", "apples"),
]


@pytest.mark.parametrize(("text", "crossed", "kept"), SCOPES)
def test_a_negation_reaches_just_what_it_denies(tile_for, text, crossed, kept):
    assert [tile_for(text, word).mark for word in crossed.split()] == ["no"] * len(crossed.split())
    assert "no" not in [tile_for(text, word).mark for word in kept.split()]


@pytest.mark.parametrize(
    "text",
    [
        "Free range eggs",
        "Free parking",
        "Kids eat free",
        "No. 5 chicken curry £6.50",
        "This cake is not gluten free",
        "Take with or without food",
        "Smoking is not prohibited",
        "Feel free to sit here",
        "Do not take more than eight tablets in 24 hours",
        "No more than two cars",
        "Do not store above 25°C",
        "He ran away from the lion.",
        "Norah was very happy.",
    ],
)
def test_what_only_looks_like_a_ban_crosses_nothing_out(show, text):
    tiles = list(show(text).tiles())
    assert tiles
    assert [tile.caption for tile in tiles if tile.mark == "no"] == []


@pytest.mark.parametrize(
    ("text", "necessity"),
    [
        ("Do not exceed the stated dose", "dose"),
        ("Do not take a double dose", "dose"),
        ("Avoid eating food that is too spicy", "food"),
        ("Avoid spicy food", "food"),
        ("Do not drink too much water", "water"),
        ("Do not take any other medicine", "medicine"),
    ],
)
def test_a_qualified_ban_does_not_forbid_the_whole_thing(show, text, necessity):
    crossed = [tile for tile in show(text).tiles() if tile.mark == "no"]
    assert crossed
    assert not {necessity, "eat", "drink"} & {tile.picture.name for tile in crossed if tile.picture}


@pytest.mark.parametrize(
    ("text", "absent"),
    [
        ("No dogs", False),
        ("Nut-free brownie", True),
        ("No ticket needed", True),
        ("Do not run", False),
    ],
)
def test_the_ring_is_kept_for_rules(show, text, absent):
    assert [tile.absent for tile in show(text).tiles() if tile.mark == "no"] == [absent]


@pytest.mark.parametrize(
    "text",
    [
        "Do not run, walk",
        "Do not touch the dog and wash your hands",
        "Do not wash your face and brush your teeth",
        "Not all dogs are allowed",
        "Never not lock the door",
        "Dogs yes, cats no",
        "Do not, even for a day, stop taking this medicine",
        "Avoid sugar-free sweets",
    ],
)
def test_an_unclear_negation_shows_only_ask_someone(show, text):
    (card,) = (card for card in show(text).cards if card.role != "advice")
    assert (card.text, card.unsure) == (text, True)
    assert [tile.picture.name for tile in card.tiles] == ["ask someone"]


@pytest.mark.parametrize(
    ("text", "word", "field", "value"),
    [
        ("No dogs except guide dogs", "guide", "relation", "except"),
        ("Do not drive unless your doctor agrees", "doctor", "relation", "unless"),
        ("Do not use the lift in case of fire", "fire", "relation", "if"),
        ("Never drive when tired", "tired", "relation", "if"),
        ("Only cross when the cars have stopped", "cars", "relation", "if"),
        ("Do not stop taking this medicine", "medicine", "mark", "must"),
        ("The floor is slippery", "slippery", "mark", "warning"),
        ("Take after food", "food", "relation", "after"),
        ("Buses only", "buses", "relation", "only"),
        ("Hard hats must be worn", "hats", "mark", "must"),
        ("Beware of the dog", "dog", "mark", "warning"),
        ("CAUTION WET FLOOR", "floor", "mark", "warning"),
        ("DANGER\nCrocodiles", "crocodiles", "mark", "warning"),
        ("Contains milk and eggs", "eggs", "mark", "contains"),
        ("May contain traces of peanuts", "peanuts", "mark", "may-contain"),
        ("May contain:\n- peanuts\n- sesame", "sesame", "mark", "may-contain"),
        ("This cake is not gluten free", "gluten", "mark", "contains"),
        ("We cannot guarantee that our food is nut free", "nut", "mark", "may-contain"),
    ],
)
def test_conditions_warnings_and_allergens_each_have_their_own_form(
    tile_for, text, word, field, value
):
    assert getattr(tile_for(text, word), field) == value


def pictures(board):
    return [tile.picture.name for tile in board.tiles() if tile.picture]


@pytest.mark.parametrize(
    "text",
    ["No quidditch", "Do not take aspirin", "Stop taking the water tablets", "Do not obfuscate"],
)
def test_a_ban_with_no_picture_of_its_own_says_to_ask(show, text):
    board = show(text)
    assert pictures(board) == ["ask someone"]
    assert [tile.mark for tile in board.tiles()] == ["no", None]


def test_do_not_stop_shows_no_stop_sign(show):
    assert pictures(show("Do not stop taking this medicine")) == ["medicine"]


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("Closed on Mondays", "closed"),
        ("Closed for lunch", "closed"),
        ("You have already had your lunch", "finished"),
        ("Monday closed", "closed"),
    ],
)
def test_a_word_that_turns_a_card_round_is_never_left_out(show, text, picture):
    assert picture in pictures(show(text))
