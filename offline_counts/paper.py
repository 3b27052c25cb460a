"""Picturability as Zhu, Goldberg, Eldawy, Dyer and Strock published it (AAAI 2007)."""

from math import log, tanh

from offline_counts.table import Entry, Logistic

PUBLISHED = Logistic(slope=2.78, intercept=15.40)
SMOOTHING = 1e-9


def log_ratio(image_count: float, text_count: float) -> float:
    return log((image_count + SMOOTHING) / (text_count + SMOOTHING))


def caption_log_ratio(entry: Entry) -> float:
    """The paper's feature on our counts, both in 100 million words."""
    return log_ratio(entry.captions, 10 ** (entry.zipf - 1))


def probability(feature: float, model: Logistic = PUBLISHED) -> float:
    return sigmoid(model.slope * feature + model.intercept)


def sigmoid(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
