"""What the ways of getting keywords have in common, and the one that ignores the photo."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

# Wraps a slow loop, given what to call it.
Progress = Callable[[Sequence, str], Iterable]


def quietly(items: Sequence, _label: str) -> Iterable:
    return items


@dataclass(frozen=True)
class Lesson:
    """Photos, and how often each one's description uses each word."""

    photos: Sequence[np.ndarray]
    uses: np.ndarray
    topics: int
    # A new photo is unfamiliar when it is further from the rest than this share of these photos.
    familiar_share: float
    progress: Progress


@dataclass(frozen=True)
class Method(ABC):
    """Every field of a method is an array, so that saving it needs no pickle."""

    @classmethod
    @abstractmethod
    def learn(cls, lesson: Lesson) -> Self: ...

    @abstractmethod
    def scores(self, pixels: np.ndarray) -> np.ndarray:
        """One for each word, higher for likelier; all 0 for a photo that it cannot judge."""


@dataclass(frozen=True)
class Baseline(Method):
    """The commonest words, whatever the photo."""

    shares: np.ndarray

    @classmethod
    def learn(cls, lesson: Lesson) -> Self:
        return cls((lesson.uses > 0).mean(axis=0))

    def scores(self, pixels: np.ndarray) -> np.ndarray:
        return self.shares
