import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from offline_counts import (
    is_dictionary_word,
    is_health_term,
    paper,
    paper_picturability,
    picturability,
    text_frequency,
)
from offline_counts.table import TABLE, Entry, Logistic, Table, write_table
from ttp_assist.cli import main


@pytest.mark.parametrize(
    ("images", "pages", "published"), [(356_000, 49_400_000, 0.84), (17_400, 10_400_000, 0.09)]
)
def test_the_papers_examples(images, pages, published):
    assert paper.probability(paper.log_ratio(images, pages)) == pytest.approx(published, abs=0.01)


def test_the_papers_model_on_our_counts():
    assert paper_picturability("banana") > 0.7 > 0.2 > paper_picturability("Bayesian")
    assert paper_picturability("red banana") > 0.5 > paper_picturability("main reason")


@pytest.mark.parametrize(
    "phrase",
    ["banana", "pill", "doctor", "nurse", "inhaler", "spatula", "hot dog", "a cup of tea", "geese"],
)
def test_picturable(phrase):
    assert picturability(phrase) > 0.8


@pytest.mark.parametrize("phrase", ["although", "Bayesian", "concept", "in spite of", "the", "12"])
def test_not_picturable(phrase):
    assert picturability(phrase) < 0.3


@pytest.mark.parametrize(
    ("thing", "idea"), [("glorpberry", "glorpishness"), ("snarfbucket", "snarfically")]
)
def test_unseen_words_are_judged_by_their_parts(thing, idea):
    assert picturability(thing) > 0.5 > picturability(idea)


@pytest.mark.parametrize(
    ("written", "plain"), [("CAFÉ", "cafe"), (" Ice-Cream ", "ice cream"), ("dog’s", "dog")]
)
def test_spelling_variants_agree(written, plain):
    assert picturability(written) == picturability(plain)


@given(st.text())
def test_any_text_has_a_probability(text):
    assert 0 <= picturability(text) <= 1
    assert 0 <= paper_picturability(text) <= 1


@pytest.mark.parametrize(
    "slip",
    [
        "recieve",
        "definately",
        "alot",
        "teh",
        "untill",
        "tomatos",
        "begining",
        "brocoli",
        "nosmoking",
        "nicht",
    ],
)
def test_slips_and_foreign_words_have_no_frequency(slip):
    assert text_frequency(slip) == 0


def test_frequencies_are_on_the_zipf_scale():
    words = ["the", "water", "tomatoes", "unpeeled"]
    assert [round(text_frequency(word)) for word in words] == [8, 6, 4, 2]


def test_names_are_not_dictionary_words():
    assert all(map(is_dictionary_word, ["dog", "Dogs", "spatula", "apple", "hot dog"]))
    assert not any(map(is_dictionary_word, ["anna", "ben", "john", "london", "xqzt", "12", ""]))


def test_health_terms():
    health = ["tablets", "metformin", "dizzy", "knee", "dementia", "my insulin pen", "Crohn's"]
    assert all(map(is_health_term, health))
    assert not any(map(is_health_term, ["horse", "coffee", "can", "table", "garden chair"]))


def test_the_table_is_wide_and_small():
    table = Table()
    assert sum(table.get(key).log_odds is not None for key in table.listed()[::50]) > 60_000 / 50
    assert TABLE.stat().st_size < 3_000_000


def test_a_table_gives_back_what_was_written(tmp_path):
    entries = {f"w{n}": Entry(n, n % 700 / 100, -1.25 if n % 3 else None, "d") for n in range(1500)}
    write_table(tmp_path / "table.zip", entries, Logistic(1, 2))
    table = Table(tmp_path / "table.zip")
    assert {key: table.get(key) for key in table.listed()} == entries
    assert [table.get(key) for key in ("", "a", "w", "w1500", "z")] == [None] * 5
    assert table.paper_model == (1, 2)


def test_forward_selection_takes_only_the_features_that_help():
    pytest.importorskip("wordfreq")
    from offline_counts.builder.selection import forward_selection

    strong, weak, noise = np.random.default_rng(0).normal(size=(3, 2000))
    features = {"noise": noise, "weak": weak, "strong": strong}
    assert forward_selection(features, 2 * strong + weak > 0) == ["strong", "weak"]


def test_command_prints_a_line_for_each_word():
    result = CliRunner().invoke(main, ["picturability", "Banana", "hot\tdog", "although"])
    rows = [line.split("\t") for line in result.stdout.splitlines()]
    assert [(word, round(float(score))) for word, score in rows] == [
        ("Banana", 1),
        ("hot dog", 1),
        ("although", 0),
    ]
