from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clipart_db import Library, LibraryError
from clipart_db.lexicon import Lexicon, Row


def test_a_row_becomes_senses():
    row = Row("fish", "", "noun", "fish, ~sea bass", "kind:menu,steps near:fry,deep fry", "food")
    lexicon = Lexicon([row])
    (bass,) = lexicon.senses("sea bass")
    assert (bass.concept, bass.broader, bass.traits) == ("fish", True, {"food"})
    assert (bass.kinds, bass.near) == ({"menu", "steps"}, {"fry", "deep fry"})
    assert not lexicon.senses("fish")[0].broader
    assert lexicon.beginnings == {"sea"}


def test_phrases_continue(library):
    assert library.continues("ice")
    assert library.continues("fish and")
    assert not library.continues("zebra crossing")


def test_an_action_holds_its_object_only_if_it_has_a_slot(library):
    carrot = library.picture("carrot")
    chopping = library.picture("chop", holding=carrot)
    assert chopping.id == f"drawn:chop+{carrot.id}"
    assert carrot.credit in chopping.credit
    assert library.svg(chopping.id) != library.svg("drawn:chop")
    assert library.picture("dog", holding=carrot) == library.picture("dog")


def test_skin_tone_reaches_drawings_and_openmoji():
    light, dark = Library(skin="light"), Library(skin="dark")
    for concept in ("brush teeth", "farmer"):
        picture_id = light.picture(concept).id
        assert light.svg(picture_id) != dark.svg(picture_id)


@pytest.mark.parametrize("picture_id", ["", "openmoji:../x", "mdi:github", "pack:a:b", "drawn:"])
def test_only_listed_pictures_are_served(library, picture_id):
    assert library.by_id(picture_id) is None
    with pytest.raises(LibraryError):
        library.svg(picture_id)


@pytest.mark.parametrize(
    ("query", "first"),
    [("Dogs", "dog"), ("eggplant", "aubergine"), ("eleph", "elephant"), ("beagle", "dog")],
)
def test_search(library, query, first):
    assert library.search(query, 3)[0].name == first


def test_search_offers_whole_words_before_their_beginnings(library):
    names = [picture.name for picture in library.search("tea", 100)]
    assert names.index("green tea") < names.index("tear")


@given(st.text(max_size=30))
def test_any_query_is_only_text(library, query):
    assert len(library.search(query, 5)) <= 5


def test_threads_share_a_library(library):
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(library.search, ["cat"] * 20))
    assert {pictures[0].name for pictures in found} == {"cat"}
