"""Predicts people's concreteness ratings from counts, WordNet and embeddings."""

from collections.abc import Sequence

import numpy as np
from sklearn.neural_network import MLPRegressor

from offline_counts.builder import features, selection
from offline_counts.builder.sources import Sources
from offline_counts.builder.wordnet import WordNet

_MIDDLE_RATING = 3.0
_EPOCHS = 12


class Evidence:
    """Every feature of every key, in groups that the benchmark can try one by one."""

    def __init__(
        self, keys: Sequence[str], sources: Sources, wordnet: WordNet, meanings: np.ndarray
    ) -> None:
        ratings = sources.phrase_ratings | sources.word_ratings
        self.ratings = np.array([ratings.get(key, np.nan) for key in keys], np.float32)
        self.picturable = self.ratings >= selection.PICTURABLE_RATING
        self.rated = np.flatnonzero(~np.isnan(self.ratings))
        self.rated_words = np.flatnonzero([" " not in k and k in ratings for k in keys])
        columns = selection.counts(keys, sources, wordnet)
        self.ratios = selection.log_ratios(columns)
        # A search engine finds every word. Our corpora do not, and a zero swamps a log-ratio.
        in_every_corpus = np.flatnonzero(np.all(list(columns.values()), axis=0))
        self.counted_words = np.intersect1d(self.rated_words, in_every_corpus)
        self.selected = selection.forward_selection(
            {name: ratio[self.counted_words] for name, ratio in self.ratios.items()},
            self.picturable[self.counted_words],
        )
        selected = np.column_stack([self.ratios[name] for name in self.selected])
        self.groups = {
            "counts": np.hstack([np.tanh(selected / 4), features.count_features(columns)]),
            "WordNet": features.word_features(keys, sources, wordnet),
            "embeddings": 4 * meanings,
        }

    def matrix(self, groups: int = 3) -> np.ndarray:
        return np.hstack(list(self.groups.values())[:groups], dtype=np.float32)


def predict_ratings(known: np.ndarray, ratings: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """The mean of a network's answers over its last passes, which is steadier than any one."""
    network = MLPRegressor(hidden_layer_sizes=(192,), alpha=0.02, batch_size=256, random_state=0)
    answers = []
    for epoch in range(_EPOCHS):
        network.partial_fit(known, ratings - _MIDDLE_RATING)
        if epoch >= _EPOCHS // 2:
            answers.append(network.predict(wanted))
    return np.mean(answers, axis=0) + _MIDDLE_RATING
