"""The word tables are consistent with each other, and with the artwork."""

import re
from collections import defaultdict
from xml.etree import ElementTree

from clipart_db.drawing import drawing_names
from clipart_db.drawing.catalogue import entries
from clipart_db.lexicon import NO_CONCEPT, TRAITS, WORD_CLASSES, WORDS_FOLDER, Lexicon, rows
from ttp_assist.board import KINDS

ROWS = list(rows())
PICTURES = Lexicon(ROWS).pictures
PHRASE = re.compile(r"~?[^\W_]+( [^\W_]+)*")
# OpenMoji that carry a ban ring, a cross or a warning triangle, or that insult.
NEVER = "26A0 26D4 1F6AB 1F6AD 1F6AF 1F6B1 1F6B3 1F6B7 1F6B8 1F4F5 1F51E 274C E08C E08D E08E 1F595"


def test_every_line_is_a_well_formed_row():
    faulty = [
        row
        for row in ROWS
        if row.word_class not in WORD_CLASSES
        or not set(row.traits.split()) <= TRAITS.keys()
        or not row.condition("kind") <= set(KINDS)
        or bool(row.when) != bool(row.condition("kind") or row.condition("near"))
        or not all(PHRASE.fullmatch(each) and each == each.lower() for each in row.phrases())
    ]
    assert faulty == []


def test_each_concept_has_one_picture_of_its_own():
    given = [(row.concept, row.picture) for row in ROWS if row.picture]
    assert sorted(given) == sorted(PICTURES.items())
    assert {row.concept for row in ROWS} - {NO_CONCEPT} == PICTURES.keys()
    assert len(set(PICTURES.values())) == len(PICTURES)
    assert not {f"openmoji:{code}" for code in NEVER.split()} & set(PICTURES.values())


def test_each_drawing_is_the_concept_of_its_name():
    drawn = {concept: id_ for concept, id_ in PICTURES.items() if id_.startswith("drawn:")}
    assert drawn == {name: f"drawn:{name}" for name in drawing_names()}


def test_the_words_of_a_drawing_are_in_the_table_of_its_topic():
    for topic in {entry.topic for entry in entries() if entry.is_drawing}:
        lines = (WORDS_FOLDER / f"drawn-{topic}.tsv").read_text("utf-8").splitlines()
        concepts = {line.partition("\t")[0] for line in lines if not line.startswith("#")}
        assert concepts == set(drawing_names(topic))


def test_no_phrase_has_two_senses_that_nothing_tells_apart():
    concepts = defaultdict(set)
    for row in ROWS:
        for phrase in row.phrases():
            for condition in row.condition("kind") | row.condition("near") or {"usually"}:
                concepts[phrase.lstrip("~"), row.word_class, condition].add(row.concept)
    assert {key: found for key, found in concepts.items() if len(found) > 1} == {}


def test_every_picture_is_a_square_svg_with_a_credit(library):
    for concept in PICTURES:
        picture = library.picture(concept)
        _, _, width, height = ElementTree.fromstring(library.svg(picture.id)).get("viewBox").split()
        assert (picture.name, width) == (concept, height)
        assert picture.credit


def test_the_lexicon_has_ten_thousand_pictured_phrases():
    pictured = (row for row in ROWS if row.concept != NO_CONCEPT)
    assert len({phrase.lstrip("~") for row in pictured for phrase in row.phrases()}) >= 10_000
