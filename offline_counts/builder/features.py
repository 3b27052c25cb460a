"""What the model knows of a word or phrase, beside its embedding."""

from collections.abc import Sequence

import numpy as np

from offline_counts.builder.sources import Sources
from offline_counts.builder.vocabulary import zipf
from offline_counts.builder.wordnet import PARTS, TOPIC_COUNT, WordNet

SUFFIXES = (
    "s", "ed", "ing", "ly", "er", "or", "est", "ness", "ity", "ion", "ism", "ist", "ment", "ance",
    "ence", "ship", "hood", "able", "ible", "al", "ic", "ive", "ous", "ful", "less", "ish", "ize",
    "ate", "y",
)  # fmt: skip
PREFIXES = ["un", "non", "in", "re", "dis", "over"]


def count_features(columns: dict[str, list[float]]) -> np.ndarray:
    matrix = np.array(list(columns.values()), np.float32).T
    return np.hstack([np.log1p(matrix) / 5, matrix > 0])


def word_features(keys: Sequence[str], sources: Sources, wordnet: WordNet) -> np.ndarray:
    def row(key: str) -> np.ndarray:
        labelled = (key in labels for labels in sources.labels.values())
        affixes = (*map(key.endswith, SUFFIXES), *map(key.startswith, PREFIXES))
        sizes = (len(key) / 10, key.count(" "), min(map(zipf, key.split())) / 4)
        return np.array([*_classes(wordnet, key), *labelled, *affixes, *sizes], np.float32)

    return np.array([row(key) for key in keys])


def _classes(wordnet: WordNet, key: str) -> list[float]:
    """The share of its uses in each WordNet topic and part of speech, and as a physical thing."""
    listed = wordnet.senses(key)
    senses = listed or wordnet.senses(key.split()[-1])
    total = sum(sense.weight for sense in senses)
    topics, parts, physical, name = [0.0] * TOPIC_COUNT, dict.fromkeys(PARTS, 0.0), 0.0, 0.0
    for sense in senses:
        share = sense.weight / total
        topics[sense.synset.topic] += share
        parts[sense.synset.part] += share
        physical += share * wordnet.is_kind_of(sense.synset, {"physical entity"})
        name += share * sense.is_name
    return [*topics, *parts.values(), physical, name, bool(listed), np.log1p(len(senses)) / 2]
