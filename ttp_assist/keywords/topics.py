"""Keywords by LDA over visual and text words together (Mason, after Feng and Lapata 2010)."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ttp_assist.keywords import descriptors
from ttp_assist.keywords.descriptors import dense_root_sift, learn_codebook, luv_colours, sift
from ttp_assist.keywords.methods import Lesson, Method

PUBLISHED_VISUAL_WORDS = 75
_TEXT_TO_VISUAL_MASS = 2
_PASSES = 6
_INFERENCE_ROUNDS = 50


@dataclass(frozen=True)
class PublishedTopics(Method):
    """The recipe as written."""

    codebook: np.ndarray
    topics: np.ndarray

    @classmethod
    def learn(cls, lesson: Lesson) -> Self:
        codebook = learn_codebook(lesson.photos, sift, PUBLISHED_VISUAL_WORDS)
        photos = lesson.progress(lesson.photos, "Describing photos")
        visual = np.array([descriptors.word_counts(sift(pixels), codebook) for pixels in photos])
        return cls(codebook, _learn_topics(np.hstack([visual, lesson.uses]), lesson))

    def scores(self, pixels: np.ndarray) -> np.ndarray:
        counts = descriptors.word_counts(sift(pixels), self.codebook)
        visual, text = np.hsplit(self.topics, [len(counts)])
        return _infer_mix(counts, visual) @ text


@dataclass(frozen=True)
class ImprovedTopics(Method):
    """With dense and colour words, and neither half of a document drowning the other."""

    shapes: np.ndarray
    colours: np.ndarray
    topics: np.ndarray

    @classmethod
    def learn(cls, lesson: Lesson) -> Self:
        shapes = learn_codebook(lesson.photos, dense_root_sift, descriptors.SHAPE_WORDS)
        colours = learn_codebook(lesson.photos, luv_colours, descriptors.COLOUR_WORDS)
        photos = lesson.progress(lesson.photos, "Describing photos")
        visual = np.array([_damped_counts(pixels, shapes, colours) for pixels in photos])
        text = np.sqrt(lesson.uses)
        text *= _TEXT_TO_VISUAL_MASS * visual.sum() / text.sum()
        return cls(shapes, colours, _learn_topics(np.hstack([visual, text]), lesson))

    def scores(self, pixels: np.ndarray) -> np.ndarray:
        counts = _damped_counts(pixels, self.shapes, self.colours)
        visual, text = np.hsplit(self.topics, [len(counts)])
        # Otherwise a topic is shunned for the mass that it spends on text, which is unseen here.
        return _infer_mix(counts, _shares(visual)) @ _shares(text)


def _damped_counts(pixels: np.ndarray, shapes: np.ndarray, colours: np.ndarray) -> np.ndarray:
    shape_counts = descriptors.word_counts(dense_root_sift(pixels), shapes)
    colour_counts = descriptors.word_counts(luv_colours(pixels), colours)
    return np.sqrt(np.concatenate([shape_counts, colour_counts]))


def _learn_topics(documents: np.ndarray, lesson: Lesson) -> np.ndarray:
    """Each topic's probability of each word."""
    from sklearn.decomposition import LatentDirichletAllocation

    lda = LatentDirichletAllocation(
        lesson.topics,
        total_samples=len(documents),
        learning_offset=2,
        learning_decay=0.55,
        batch_size=256,
        max_doc_update_iter=40,
        random_state=0,
    )
    rng = np.random.default_rng(0)
    for _ in lesson.progress(range(_PASSES), "Learning topics"):
        lda.partial_fit(rng.permutation(documents))
    return _shares(lda.components_).astype(np.float32)


def _infer_mix(counts: np.ndarray, topics: np.ndarray) -> np.ndarray:
    """LDA's variational step over the visual words alone; a library would expect the text too."""
    from scipy.special import digamma

    prior = 1 / len(topics)
    mix = np.ones(len(topics))
    for _ in range(_INFERENCE_ROUNDS):
        weights = np.exp(digamma(mix))
        mix = prior + weights * (topics @ (counts / (weights @ topics + 1e-100)))
    return mix / mix.sum()


def _shares(rows: np.ndarray) -> np.ndarray:
    return rows / rows.sum(axis=1, keepdims=True)
