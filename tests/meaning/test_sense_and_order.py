import pytest

FARMER = "First the farmer gives hay to the goat. Then the farmer gets milk from the cow."


def names(card_or_board):
    tiles = card_or_board.tiles if isinstance(card_or_board.tiles, tuple) else card_or_board.tiles()
    return [tile.picture.name for tile in tiles if tile.picture]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("No smoking", "sign"),
        ("Take one tablet daily", "medicine"),
        ("Tomato soup £4.50", "menu"),
        ("Peel the potatoes, then boil them", "steps"),
        (FARMER, "story"),
    ],
)
def test_the_kind_is_detected(show, text, kind):
    assert show(text).kind == kind


def test_the_caller_can_set_the_kind(show):
    assert show("No smoking", "story").kind == "story"


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("Take one tablet", "tablet", "tablet computer"),
        ("Charge your tablet", "tablet computer", "tablet"),
        ("Take the lift", "elevator", "lift up"),
        ("We walked to the park.", "public park", "parking"),
        ("Do not park here", "parking", "public park"),
        ("Hot dog £3", "hot dog", "dog"),
        ("Vegetable spring rolls 4,50 €", "spring roll", "spring"),
        ("Let stand for 5 minutes", "wait", "stand"),
        ("Eat a sandwhich and a bannana", "banana", "none"),
    ],
)
def test_senses_and_phrases(show, text, right, wrong):
    assert right in names(show(text))
    assert wrong not in names(show(text))


@pytest.mark.parametrize(
    ("text", "name"),
    [("Mr Fox is here", "Fox"), ("Rose went home.", "Rose"), ("Call Daisy", "Daisy")],
)
def test_names_stay_words(tile_for, text, name):
    assert tile_for(text, name).picture is None


@pytest.mark.parametrize("drug", ["hydralazine", "Bendaryl", "asprin", "Celebrex"])
def test_a_drug_name_is_never_corrected(show, drug):
    captions = " ".join(tile.caption for tile in show(f"Take {drug} with water").tiles())
    assert drug.lower() in captions.lower()


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Brush your teeth, then get dressed", ["brush teeth", "get dressed"]),
        ("Before you eat, wash your hands", ["wash hands", "eat"]),
        ("Wash your hands before you eat", ["wash hands", "eat"]),
        ("Wash your hands after you flush the toilet", ["flush toilet", "wash hands"]),
        ("1. Brush teeth 2. Get dressed", ["brush teeth", "get dressed"]),
    ],
)
def test_one_action_a_card_in_the_order_of_doing(show, text, order):
    assert [names(card) for card in show(text, "steps").cards] == [[name] for name in order]


def test_a_title_is_not_the_first_step(show):
    board = show("Morning routine\n\n1. Get up\n2. Wash your face")
    assert [card.role for card in board.cards] == ["heading", "idea", "idea"]


def test_the_farmer_gives_two_cards_that_can_be_retold(show):
    first, second = show(FARMER).cards
    assert names(first) == ["farmer", "give hay", "hay", "goat"]
    assert [name for name in names(second) if name in ("farmer", "milk", "cow")] == [
        "farmer",
        "milk",
        "cow",
    ]


def test_every_menu_says_to_ask_about_allergies(show):
    assert names(show("Tomato soup £4.50").cards[-1]) == ["ask about allergies"]


def test_menu_codes(show):
    marks = {tile.picture.name: tile.mark for tile in show("Curry (V) (GF) (N) £8").tiles()}
    assert (marks["vegetarian"], marks["gluten"], marks["nuts"]) == (None, "no", "contains")


def test_a_long_dish_drops_no_allergen(show):
    allergens = ["egg", "milk", "celery", "mustard", "sesame", "peanut", "soya", "fish"]
    extras = "rice, peas, carrot, onion, tomato, corn, lemon, garlic"
    board = show(f"Salad with {extras}, {', '.join(allergens)} £9")
    assert set(allergens) <= set(names(board))
    assert max(len(card.tiles) for card in board.cards) <= 5


@pytest.mark.parametrize(
    "text",
    ["Le pain est sur la table", "Défense de fumer", "Rauchen verboten", "Не курить", "禁止吸烟"],
)
def test_other_languages_are_named_and_not_pictured(show, text):
    board = show(text)
    assert (board.notice.code, set(names(board)) - {"ask about allergies"}) == (
        "not-english",
        {"ask someone"},
    )


def test_a_foreign_dish_on_an_english_menu_is_fine(show):
    board = show("Coq au vin £12\nPain au chocolat £3\nTomato soup £4")
    assert not any(card.unsure for card in board.cards)
    assert "pain" not in names(board)


def test_every_tile_says_why(show):
    assert all(tile.why for tile in show(f"No dogs. Take 2 tablets daily. {FARMER}").tiles())


def test_the_published_method_keeps_nouns_and_loses_the_negation(illustrator):
    assert set(names(illustrator.paper_board(FARMER))) == {"farmer", "hay", "goat", "milk", "cow"}
    board = illustrator.paper_board("Do not drink the water")
    assert [(tile.picture.name, tile.mark) for tile in board.tiles()] == [("water", None)]
    assert board.notice.code == "baseline"


@pytest.mark.parametrize(
    ("text", "cards"),
    [("Take off your shoes and hang up your coat.", 2), ("Wash and peel the carrots.", 1)],
)
def test_verbs_share_a_card_only_when_they_share_an_object(show, text, cards):
    assert len(show(text, "steps").cards) == cards
