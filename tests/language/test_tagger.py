import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ttp_assist.meaning import tagger


def classes(text):
    return " ".join(tag[:2] for tag in tagger.tag([text.split()])[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("brush teeth", "VB NN"),
        ("peel potatoes", "VB NN"),
        ("flush toilet", "VB NN"),
        ("water the plants", "VB DT NN"),
        ("do not drink the water", "VB RB VB DT NN"),
        ("park the car", "VB DT NN"),
        ("the car park", "DT NN NN"),
        ("fire exit", "NN NN"),
        ("wet floor", "JJ NN"),
        ("chicken soup with rice", "NN NN IN NN"),
        ("take 2 tablets with food", "VB CD NN IN NN"),
        ("the farmer gives hay to the goat .", "DT NN VB NN IN DT NN ."),
    ],
)
def test_word_classes(text, expected):
    assert classes(text) == expected


@given(st.lists(st.lists(st.text(min_size=1, max_size=12), max_size=6), max_size=4))
def test_every_word_gets_one_tag(sentences):
    tags = tagger.tag(sentences)
    assert [len(found) for found in tags] == [len(words) for words in sentences]
    assert all(tag for found in tags for tag in found)


def test_neighbours_and_threads_change_nothing():
    sentences = [["water"], ["plants"], ["lift", "the", "lid"], [], ["take", "the", "lift"]] * 8
    with ThreadPoolExecutor(4) as pool:
        alone = [tags for [tags] in pool.map(lambda words: tagger.tag([words]), sentences)]
    assert alone == tagger.tag(sentences)


def test_new_words_are_forgotten():
    tagger.tag([["ready"]])
    before = len(tagger._pipeline().vocab.strings)
    tagger.tag([[f"word{number}" for number in range(200)]])
    assert len(tagger._pipeline().vocab.strings) == before


def test_pipeline_is_small():
    assert sum(path.stat().st_size for path in tagger.PIPELINE.rglob("*")) < 8_000_000


def test_a_trained_pipeline_can_be_saved_and_used(tmp_path):
    import numpy as np
    import spacy
    from spacy.vectors import Vectors

    from ttp_assist.meaning.training.network import save, train

    sentences = [[("stir", "VB"), ("soup", "NN")], [("hot", "JJ"), ("soup", "")]]
    priors = Vectors(data=np.eye(2, dtype=np.float32), keys=["stir", "soup"], name="priors")

    def draw(rng: random.Random):
        return rng.choice(sentences)

    save(train(draw, ["JJ", "NN", "VB"], priors, steps=40), tmp_path / "pipeline")
    pipeline = spacy.load(tmp_path / "pipeline", exclude=["tokenizer"])
    assert tagger.tag_with(pipeline, [["stir", "soup"], ["hot"]]) == [["VB", "NN"], ["JJ"]]


def test_treebank_is_read_as_the_tagger_is_given_text(tmp_path):
    import gzip

    from ttp_assist.meaning.training.treebank import read_treebank

    rows = [
        "# text = Can't go",
        "1-2\tCan't",
        "1\tCa\t_\t_\tMD",
        "2\tn't\t_\t_\tRB",
        "3\tGO\t_\t_\tVB",
    ]
    path = tmp_path / "one.conllu.gz"
    path.write_bytes(gzip.compress("\n".join(rows).encode()))
    assert read_treebank(path) == [[("can", "MD"), ("not", "RB"), ("go", "VB")]]
