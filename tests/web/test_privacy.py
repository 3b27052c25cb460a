import gzip

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as examples
from hypothesis import strategies as st

from clipart_db.lexicon import rows
from offline_counts import is_health_term, picturability
from ttp_assist.board import Board, Card, Tile
from ttp_assist.choosing.web.gaps import gaps
from ttp_assist.choosing.web.terms import Term
from ttp_assist.choosing.web.vocabulary import TABLE, is_ambiguous, is_listed
from ttp_assist.choosing.web.vocabulary_builder import PICTURABLE
from ttp_assist.meaning.english import word_set
from ttp_assist.store import settings, web_queue


@pytest.fixture
def gap(assistant):
    """What becomes of `word`, had the text's meaning left it as a plain tile."""

    def judge(text, word, kind="steps", **fields):
        tile = Tile(word, word, word, **fields)
        board = Board(kind, text, (Card(text, (tile,)),))
        return gaps(board, assistant.library, "default").get(tile)

    return judge


def test_nothing_connects_or_is_written_until_the_web_is_allowed(assistant, site, home):
    site.add_photo("sundial")
    assistant.web.start()
    board = assistant.show_text("Look at the sundial.")
    assert assistant.web.for_reader(board).board == board
    assert not home.exists()
    settings.change(assistant.store, web_allowed=False)
    assert not assistant.web.for_reader(board).awaited
    assert not web_queue.waiting(assistant.store)
    assert not site.requests


def test_only_the_word_is_sent(show, site, assistant):
    settings.change(assistant.store, non_commercial=True)
    show("Margaret saw the sundials.")
    assert site.paths() == [
        "/api.arasaac.org/v1/pictograms/en/bestsearch/sundial",
        "/globalsymbols.com/api/v1/labels/search?query=sundial&limit=30",
        "/api.openverse.org/v1/images/?q=sundial&page_size=15&mature=false"
        "&license_type=commercial%2Cmodification",
    ]
    assert {name for request in site.requests for name in request.headers} == {
        "Host",
        "User-Agent",
        "Accept-Encoding",
    }


def test_nothing_is_sent_from_a_medicine_text(show, site):
    show("Take two tablets daily. Find the sundial.", kind="story")
    assert not site.requests


@pytest.mark.parametrize(
    ("text", "word", "kind"),
    [
        ("Find the trivet.", "trivet", "medicine"),
        ("Take one tablet daily.\nDo not take with a kumquat.", "kumquat", "menu"),
        (
            "Get up. Wash. Dress. Eat. Cook. Clean. Put your tablets on the trivet.",
            "trivet",
            "steps",
        ),
        (
            "Get up. Wash. Dress. Eat. Cook. Clean. Hang the catheter by the trivet.",
            "trivet",
            "steps",
        ),
        ("Keep the Credanil by the trivet.", "trivet", "steps"),
        ("Hold the trivet near your eye.", "trivet", "steps"),
        ("Wifi password:\nkumquat", "kumquat", "sign"),
    ],
)
def test_words_that_stay_on_the_device(gap, text, word, kind):
    assert gap(text, word, kind).private


@pytest.mark.parametrize(
    "line",
    [
        "Do not push any sharp objects into the nozzle.",
        "Remove the applicator.",
        "The new cartridge will stick out.",
        "Rest the mouthpiece on a trivet.",
        "Throw away the empty blisters and the trivet.",
        "Avoid ginkgo.",
    ],
)
def test_a_line_of_a_leaflet_sends_nothing_though_it_names_no_medicine(show, site, line):
    show(line)
    assert not site.requests


def test_the_other_sentences_of_a_routine_may_be_looked_up(gap):
    routine = "Get up. Wash. Get dressed. Take your tablets. Make toast. Feed the cat. Cook rice. "
    assert not gap(f"{routine}Find the trivet.", "trivet").private


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Visit Mrs Trivet.", "trivet"),
        ("Give the cup to Trivet.", "trivet"),
        ("CALL TRIVET", "trivet"),
        ("Trivet went home.", "trivet"),
        ("Walk to Anvil Street.", "anvil"),
        ("hazel", "hazel"),
        ("Write to the anvil@example.org address.", "anvil"),
        ("See the www.anvil.org page.", "anvil"),
        ("Find the trivet. Then phone Trivet.", "trivet"),
        ("Find the catheter.", "catheter"),
        ("Find the vial.", "vial"),
        ("Ask about suicide.", "suicide"),
        ("Find the zorblatt.", "zorblatt"),
        ("Find the 42.", "42"),
        ("Read the poetry.", "poetry"),
        ("Find the device.", "device"),
        ("Find the nude.", "nude"),
        ("Find the denture.", "denture"),
        ("Find the hearing aid.", "hearing aid"),
        ("Find the brothel.", "brothel"),
        ("Use the tablet.", "tablet"),
        ("Find the monkey wrench.", "wrench"),
    ],
)
def test_words_that_never_get_a_web_picture(gap, text, word):
    assert gap(text, word) is None


@pytest.mark.parametrize("field", ["stays_words", "chosen"])
def test_a_tile_that_is_meant_as_words_stays_words(gap, field):
    assert gap("Find the trivet.", "trivet", **{field: True}) is None


def test_the_wording_of_a_tile_s_reason_decides_nothing(gap):
    assert gap("Find the trivet.", "trivet", why="a name would suit a caregiver")


def test_a_thing_that_is_taken_away_is_never_the_only_picture(assistant, site):
    site.add_photo("sundial")
    for verb in sorted(filter(str.isalpha, word_set("removing_verbs"))):
        board = assistant.web.after_waiting(assistant.show_text(f"Please {verb} the sundial."))
        assert [tile.picture.source for tile in board.tiles() if tile.picture] != ["web"], verb


def test_no_word_that_the_lexicon_knows_is_looked_up(assistant):
    unsure = {
        p.lstrip("~") for row in rows() if row.concept == "-" or row.when for p in row.phrases()
    }
    listed = sorted(p for p in unsure if is_listed(Term(p)) and assistant.library.senses(p))
    tiles = tuple(Tile(phrase, phrase, phrase) for phrase in listed)
    text = " ".join(f"Find the {phrase}." for phrase in listed)
    assert len(listed) > 20
    assert not gaps(Board("steps", text, (Card(text, tiles),)), assistant.library, "default")


@pytest.mark.parametrize(
    ("text", "word", "kind", "term"),
    [
        ("Trivet", "trivet", "sign", Term("trivet")),
        ("Wash your hands and the trivets.", "trivet", "steps", Term("trivet")),
        ("Candied Kumquat £4", "kumquat", "menu", Term("kumquat")),
        ("Find the garden trowel.", "trowel", "steps", Term("garden trowel")),
    ],
)
def test_words_that_may_be_sent(gap, text, word, kind, term):
    found = gap(text, word, kind)
    assert (found.term, found.private, found.grave) == (term, False, False)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Do not touch the kumquat.", "steps"),
        ("Beware of the kumquat.", "story"),
        ("May contain kumquat.", "menu"),
        ("Tell us about a kumquat allergy.", "menu"),
        ("Never bring:\n- a dog\n- a kumquat", "steps"),
        ("DANGER\nKUMQUATS", "sign"),
    ],
)
def test_rules_hazards_and_allergens_need_approval_even_with_no_mark(gap, text, kind):
    assert gap(text, "kumquat", kind).grave


def test_the_list_was_built_from_the_word_table_that_ships():
    """After rebuilding the table, rebuild the list."""
    lines = gzip.decompress(TABLE.read_bytes()).decode().splitlines()
    phrases = [line.partition("\t")[0] for line in lines[::10]]
    assert [p for p in phrases if picturability(p) < PICTURABLE or is_health_term(p)] == []


def test_a_menu_sends_only_foods(gap):
    assert gap("Anvil Bitter £4", "anvil", "menu") is None


def test_words_with_several_meanings_are_known():
    words = ("crane", "brace", "trivet", "artichoke")
    assert [is_ambiguous(Term(word)) for word in words] == [True, True, False, False]


@examples(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from(["trivet", "the", "Mr", "7", ":", "\n", "no", "é", "/", "'s"]), min_size=1
    )
)
def test_any_text_sends_at_most_a_listed_word(gap, words):
    found = gap(" ".join(words), "trivet")
    assert found is None or (found.term.phrase == "trivet" and "trivet" in words)
