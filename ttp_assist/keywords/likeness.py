"""The default method: the words of photos that look alike, weighed by kernel ridge regression."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ttp_assist.keywords import descriptors
from ttp_assist.keywords.descriptors import dense_root_sift, learn_codebook, luv_colours
from ttp_assist.keywords.methods import Lesson, Method

# A look is three unit vectors, each stored in bytes: texture, colour and outline.
_SPLITS = np.cumsum([descriptors.SHAPE_WORDS, descriptors.COLOUR_WORDS])
# Outline tells a chair from a lamp, and says nothing about a heap of apples. Training chooses.
_BALANCES = np.array([[1 / 2, 1 / 2, 0], [1 / 2, 1 / 4, 1 / 4]])
# Only this many photos are kept to compare with, so that cost grows linearly past it.
_MOST_LANDMARKS = 2000
_BATCH = 500
_SHARPNESS = 2
_RIDGE = 0.2
# Copies among the training photos must not make every new photo unfamiliar.
_LEAST_REACH = 0.4


@dataclass(frozen=True)
class Likeness(Method):
    shapes: np.ndarray
    colours: np.ndarray
    landmarks: np.ndarray
    balance: np.ndarray  # scaled so that two training photos are 1 apart on average
    reach: np.ndarray
    shares: np.ndarray
    weights: np.ndarray

    @classmethod
    def learn(cls, lesson: Lesson) -> Self:
        shapes = learn_codebook(lesson.photos, dense_root_sift, descriptors.SHAPE_WORDS)
        colours = learn_codebook(lesson.photos, luv_colours, descriptors.COLOUR_WORDS)
        photos = lesson.progress(lesson.photos, "Describing photos")
        looks = np.array([_look(pixels, shapes, colours) for pixels in photos])
        said = (lesson.uses > 0).astype(np.float32)
        chosen = np.random.default_rng(0).permutation(len(looks))[:_MOST_LANDMARKS]
        landmarks = looks[chosen]
        balance = _best_balance(landmarks, said[chosen])
        distances = _gaps(landmarks, landmarks) @ balance
        nearest_other = np.partition(distances, 1)[:, 1]
        reach = np.maximum(np.quantile(nearest_other, lesson.familiar_share), _LEAST_REACH)
        shares = said.mean(axis=0)
        # The normal equations of ridge regression, summed a batch of photos at a time.
        left = _RIDGE * _kernel(distances) + 1e-4 * np.eye(len(landmarks))
        right = np.zeros((len(landmarks), len(shares)))
        for start in range(0, len(looks), _BATCH):
            batch = slice(start, start + _BATCH)
            nearness = _kernel(_gaps(looks[batch], landmarks) @ balance)
            left += nearness.T @ nearness
            right += nearness.T @ (said[batch] - shares)
        weights = np.linalg.solve(left, right).astype(np.float16)
        return cls(shapes, colours, landmarks, balance, reach, shares, weights)

    def scores(self, pixels: np.ndarray) -> np.ndarray:
        return self.chances(self.look(pixels))

    def look(self, pixels: np.ndarray) -> np.ndarray:
        return _look(pixels, self.shapes, self.colours)

    def distances(self, look: np.ndarray, others: np.ndarray) -> np.ndarray:
        return _gaps(look[None], others)[0] @ self.balance

    def chances(self, look: np.ndarray) -> np.ndarray:
        """About how likely each word is to be in the photo's description."""
        distances = self.distances(look, self.landmarks)
        is_familiar = distances.min() <= self.reach
        return is_familiar * (self.shares + _kernel(distances) @ self.weights)


def _look(pixels: np.ndarray, shapes: np.ndarray, colours: np.ndarray) -> np.ndarray:
    parts = (
        descriptors.word_counts(dense_root_sift(pixels), shapes),
        descriptors.word_counts(luv_colours(pixels), colours, descriptors.centre_weights()),
        descriptors.outline(pixels),
    )
    roots = np.concatenate([np.sqrt(part / (part.sum() + 1e-9)) for part in parts])
    return (255 * roots).round().astype(np.uint8)


def _gaps(looks: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The squared distance of each pair, in each of the three parts."""
    gaps = []
    for a, b in zip(np.hsplit(looks, _SPLITS), np.hsplit(others, _SPLITS), strict=True):
        a, b = a / np.float32(255), b / np.float32(255)
        gaps.append((a * a).sum(axis=1)[:, None] + (b * b).sum(axis=1) - 2 * a @ b.T)
    return np.stack(gaps, axis=-1).clip(0)


def _kernel(distances: np.ndarray) -> np.ndarray:
    return np.exp(-_SHARPNESS * distances, dtype=np.float64)


def _best_balance(looks: np.ndarray, said: np.ndarray) -> np.ndarray:
    gaps = _gaps(looks, looks)
    balances = (_BALANCES / (gaps.mean(axis=(0, 1)) + 1e-3)).astype(np.float32)
    return max(balances, key=lambda balance: _left_out_precision(gaps @ balance, said))


def _left_out_precision(distances: np.ndarray, said: np.ndarray) -> float:
    """Precision at 10 with each photo left out in turn, which ridge regression gives at once."""
    inverse = np.linalg.inv(_kernel(distances) + _RIDGE * np.eye(len(said)))
    guesses = said - inverse @ (said - said.mean(axis=0)) / inverse.diagonal()[:, None]
    return float(np.take_along_axis(said, np.argsort(-guesses)[:, :10], axis=1).mean())
