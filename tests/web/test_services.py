import pytest

from ttp_assist.choosing.web.terms import Term
from ttp_assist.choosing.web.titles import title_match
from ttp_assist.store import settings, web_pictures, web_queue

TEXT = "Find the sundial."
SYMBOL = b"""<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
<script>alert(1)</script><circle cx="5" cy="5" r="4" fill="green"/></svg>"""


@pytest.fixture
def non_commercial(assistant):
    settings.change(assistant.store, non_commercial=True)


def kept(assistant):
    return [(each.origin, each.status) for each in web_pictures.listed(assistant.store)]


def test_a_photo_is_kept_with_its_credit_for_use_offline(show, site, assistant):
    site.add_photo("sundial")
    picture = show(TEXT)["sundial"].picture
    assert picture.credit == (
        "“Sundial”, by A. Photographer, CC BY 2.0, https://photos.example/photo-1; "
        "Found with the Openverse API (ttp-assist is not endorsed or certified by Openverse)"
    )
    assert "data:image/jpeg" in assistant.artwork(picture.id)
    assert not site.paths("/photographer")
    site.requests.clear()
    assert show(TEXT)["sundial"].picture == picture
    assert not site.requests


def test_arasaac_needs_the_operators_yes_and_then_comes_first(show, site, assistant):
    site.add_pictogram("sundial")
    assert not show(TEXT)
    assert not site.paths("arasaac")
    site.add_photo("sundial")
    settings.change(assistant.store, non_commercial=True)
    credit = show(TEXT)["sundial"].picture.credit
    for part in ("Sergio Palao", "Government of Aragón", "ARASAAC", "CC BY-NC-SA 4.0"):
        assert part in credit
    settings.change(assistant.store, non_commercial=False)
    assert not show(TEXT)


@pytest.mark.parametrize(
    "fields", [{"sex": True}, {"violence": True}, {"sex": None}, {"word_type": 3}, {"word_type": 1}]
)
def test_arasaac_is_filtered(show, site, non_commercial, fields):
    site.add_pictogram("sundial", **fields)
    assert not show(TEXT)
    assert not site.paths("static.arasaac")


def test_pictograms_of_different_senses_wait_for_approval(show, site, assistant, non_commercial):
    site.add_pictogram("sundial", synsets=["1-n"])
    site.add_pictogram("sundial", synsets=["2-n"])
    assert not show(TEXT)
    assert kept(assistant) == [("arasaac:1", "held")]


def test_no_match_anywhere_is_remembered_for_a_month(
    show, site, assistant, non_commercial, skip_time
):
    show(TEXT)
    show(TEXT)
    assert len(site.requests) == 3
    assert not web_queue.waiting(assistant.store)
    skip_time(web_queue.SECONDS_KEPT + 1)
    show(TEXT)
    assert len(site.requests) == 6


def test_global_symbols_has_no_filter_so_needs_approval(show, site, assistant):
    site.add_symbol("sundial stand")
    site.add_symbol("sundial", word_class="verb")
    site.add_symbol("sundial", file=SYMBOL)
    assert not show(TEXT)
    assert kept(assistant) == [("global-symbols:3", "held")]
    web_pictures.approve(assistant.store, web_pictures.listed(assistant.store)[0].id)
    picture = show(TEXT)["sundial"].picture
    assert (
        picture.credit == "Open Set, from Global Symbols (globalsymbols.com), Open Press, CC BY-SA"
    )
    assert "script" not in assistant.artwork(picture.id)


@pytest.mark.parametrize(
    ("symbol_set", "agreed", "count"),
    [(2, False, 0), (2, True, 1), (3, True, 0), (4, True, 0), (5, True, 0)],
)
def test_a_symbol_sets_licence_is_respected(show, site, assistant, symbol_set, agreed, count):
    settings.change(assistant.store, non_commercial=agreed)
    site.add_symbol("sundial", symbol_set)
    show(TEXT)
    assert len(kept(assistant)) == count


@pytest.mark.parametrize(
    "fields",
    [
        {"mature": True},
        {"license": "by-nc"},
        {"license": "by-nd"},
        {"license": "sampling+"},
        {"title": "A day out"},
        {"title": None},
        {"thumbnail": None},
    ],
)
def test_photos_are_filtered(show, site, fields):
    site.add_photo("sundial", **fields)
    assert not show(TEXT)
    assert not site.paths("thumb")


def test_a_photo_with_a_loose_title_waits_for_approval(show, site, assistant):
    site.add_photo("sundial", title="Sundial Bridge")
    assert not show(TEXT)
    assert kept(assistant) == [("openverse:photo-1", "held")]


def test_a_word_with_several_meanings_waits_for_approval(assistant, site):
    term = Term("brace")
    site.add_photo("brace")
    web_queue.want(assistant.store, {term: {"openverse"}})
    assistant.web.look_up_now([term], 30)
    assert kept(assistant) == [("openverse:photo-1", "held")]


def test_a_verb_is_looked_for_among_symbols_only(assistant, site, non_commercial):
    term = Term("ladle", "verb")
    site.add_pictogram("ladle")
    web_queue.want(assistant.store, {term: {"arasaac"}})
    assistant.web.look_up_now([term], 30)
    assert len(site.requests) == 2
    assert not site.paths("openverse")
    assert not kept(assistant)


def test_broken_hits_are_passed_over(show, site, assistant):
    site.add_photo("sundial", file=b"not a picture")
    site.add_photo("sundial", thumbnail="ftp://photos.example/a.jpg")
    site.add_photo("sundial", thumbnail=f"{site.address}/gone")
    site.add_photo("sundial", title="Sundial, <b>\x00; x", creator="Me\n\u202e")
    assert show(TEXT)["sundial"].picture.credit.startswith("“Sundial, <b> , x”, by Me, CC BY 2.0")


def test_the_papers_method_takes_the_typical_photo_whatever_its_title(
    assistant, site, picture_file
):
    site.add_symbol("sundial")
    site.add_photo("sundial", file=picture_file("blue", ground="black"))
    for _ in range(4):
        site.add_photo("sundial", "red", title="Untitled")
    board = assistant.web.after_waiting(assistant.illustrator().paper_board(TEXT), "paper")
    [tile] = board.tiles()
    assert "photo-2" in tile.picture.credit
    assert not site.paths("globalsymbols")
    assert assistant.web.for_reader(assistant.show_text(TEXT)).board == assistant.show_text(TEXT)


@pytest.mark.parametrize(
    ("title", "match"),
    [
        ("Anvil", 1),
        ("File:The anvils 02.jpg", 1),
        ("The anvils 02.jpg", 1),
        ("Anvil in a forge", 1),
        ("Anvil - Leeds, 1999", 1),
        ("Old anvil", 0.5),
        ("Anvil Rock", 0.1),
        ("Cat on an anvil", 0.1),
        ("Danville", 0),
        ("", 0),
    ],
)
def test_title_match(title, match):
    assert title_match("anvil", title) == match
