from hypothesis import given, settings
from hypothesis import strategies as st

from ttp_assist.meaning.english import listed, table
from ttp_assist.meaning.english.phrases import spellings

INSTRUCTIONS = st.sampled_from(
    [
        "swim", "run", "smoke", "drink the water", "feed the ducks", "open the door",
        "use the lift", "jump",
        "touch the wire", "eat the berries", "wear shoes", "climb the tree", "wash your hands",
        "ride a bicycle", "boil the milk", "park here", "take photos", "chew the tablet",
    ]
)  # fmt: skip
NEGATIONS = st.sampled_from(
    [
        "Do not",
        "Don't",
        "Never",
        "Please do not",
        "You must not",
        "It is forbidden to",
        "Try not to",
    ]
)
TEXTS = st.sampled_from(
    [
        "No dogs except guide dogs",
        "Take 2 tablets twice a day after food",
        "Don't forget to lock the door",
        "Peel the potatoes, then boil them for 20 minutes",
        "Nut-free brownie £3.20",
        "The goat did not eat the grass.",
    ]
)
RESPELLINGS = st.sampled_from(
    [
        str.upper,
        str.lower,
        str.title,
        lambda text: f"“{text}”",
        lambda text: text.replace("'", "’").replace("-", "‑"),
        lambda text: f"• {text}",
        lambda text: f"1. {text}",
        lambda text: "\ufeff  " + text.replace(" ", " \xa0\t") + "\r\n",
    ]
)
CUE_WORDS = [" ".join(next(spellings(p))) for cues in table("cues").values() for p in listed(cues)]
OTHER_WORDS = "take dogs tablet ml 2 1/2 8:30 £ milk run a the of to is every day , . : ( ) - \n"
WORD_SOUP = st.lists(
    st.sampled_from(CUE_WORDS) | st.sampled_from(OTHER_WORDS.split(" ")), max_size=12
)


def gist(board):
    return [
        [(t.picture and t.picture.id, t.mark, t.numbers, t.relation) for t in card.tiles]
        for card in board.cards
    ]


@given(NEGATIONS, INSTRUCTIONS)
def test_negating_an_instruction_never_leaves_its_pictures_unmarked(show, negation, instruction):
    (card,) = show(f"{negation} {instruction}").cards
    assert any(tile.mark == "no" and tile.picture for tile in card.tiles)


@given(TEXTS, st.lists(RESPELLINGS, min_size=1, max_size=2))
def test_case_quotes_bullets_and_spacing_change_nothing(show, text, respellings):
    written = text
    for respell in sorted(respellings, key=RESPELLINGS.elements.index):
        written = respell(written)
    assert gist(show(written)) == gist(show(text))


@given(
    st.sampled_from(
        [
            "Take {} tablets every {} hours",
            "Add {} g of sugar and bake for {} minutes",
            "{} eggs £{}",
        ]
    ),
    st.integers(1, 400),
    st.decimals("0.25", "99", places=2),
)
def test_every_number_drawn_is_in_the_text(show, template, first, second):
    board = show(template.format(first, second))
    drawn = {number for tile in board.tiles() for number in tile.numbers}
    assert drawn == {first, float(second)} or (not drawn and board.cards[0].unsure)


@settings(max_examples=400)
@given(WORD_SOUP.map(" ".join) | st.text(max_size=40))
def test_any_text_gives_cards_of_at_most_five_tiles(show, text):
    board = show(f"x {text}")
    assert board.cards
    assert all(len(card.tiles) <= 5 for card in board.cards)
