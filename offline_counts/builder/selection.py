"""The paper's way to find a feature: forward selection among the log-ratios of many counts."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_score

from offline_counts.builder.sources import Sources
from offline_counts.builder.vocabulary import zipf
from offline_counts.builder.wordnet import WordNet
from offline_counts.paper import log_ratio
from offline_counts.table import Logistic, words_of

# A word is picturable when people rate it at least this concrete, from 1 to 5.
PICTURABLE_RATING = 3.5
FOLDS = KFold(5, shuffle=True, random_state=0)
_LEAST_GAIN = 0.002  # in cross-validated log loss


def counts(keys: Sequence[str], sources: Sources, wordnet: WordNet) -> dict[str, list[float]]:
    synsets = wordnet.synsets.values()
    corpora = sources.caption_counts | {
        "definitions": Counter(word for s in synsets for word in words_of(s.definition)),
        "examples": Counter(word for s in synsets for word in words_of(" ".join(s.examples))),
    }
    return {
        "captions": [sources.captions(key) for key in keys],
        **{name: [corpus.get(key, 0) for key in keys] for name, corpus in corpora.items()},
        "text": [10 ** (zipf(key) - 1) for key in keys],
    }


def log_ratios(columns: dict[str, list[float]]) -> dict[str, np.ndarray]:
    return {
        f"{top} / {bottom}": np.array([*map(log_ratio, columns[top], columns[bottom], strict=True)])
        for top, bottom in combinations(columns, 2)
    }


def forward_selection(features: dict[str, np.ndarray], picturable: np.ndarray) -> list[str]:
    """Add whichever feature most helps an L2 logistic regression, until none helps."""

    def fit_with(names: list[str]) -> float:
        matrix = np.column_stack([features[name] for name in names])
        model = LogisticRegression(solver="newton-cholesky")
        return cross_val_score(model, matrix, picturable, cv=FOLDS, scoring="neg_log_loss").mean()

    chosen: list[str] = []
    best = -np.inf
    while remaining := [name for name in features if name not in chosen]:
        fit, name = max((fit_with([*chosen, name]), name) for name in remaining)
        if fit < best + _LEAST_GAIN:
            break
        chosen.append(name)
        best = fit
    return chosen


def fit_logistic(feature: np.ndarray, picturable: np.ndarray) -> Logistic:
    model = LogisticRegression().fit(feature.reshape(-1, 1), picturable)
    return Logistic(round(float(model.coef_[0, 0]), 4), round(float(model.intercept_[0]), 4))
