"""Local descriptions of a photo's shapes and colours, and their visual words."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
from PIL import Image

from ttp_assist.errors import TtpError

SIDE = 256
SHAPE_WORDS, COLOUR_WORDS = 500, 150
_CODEBOOK_PHOTOS, _CODEBOOK_SAMPLES = 320, 150
_GRID_STEP = 10
_PATCH_SIZES = (2.7, 5.4)  # SIFT describes a square six times this wide
_COLOUR_SIDE = 48

Describer = Callable[[np.ndarray], np.ndarray]


def pixels_of(photo: Image.Image) -> np.ndarray:
    """Every photo at one scale, and no thinner than a descriptor."""
    scale = SIDE / max(photo.size)
    width, height = (max(2 * _GRID_STEP, round(side * scale)) for side in photo.size)
    return np.asarray(photo.convert("RGB").resize((width, height), Image.Resampling.BILINEAR))


def sift(pixels: np.ndarray) -> np.ndarray:
    """At the points that SIFT itself finds, as in the published recipe."""
    _, found = cv2.SIFT.create().detectAndCompute(_grey(pixels), None)
    return np.zeros((0, 128), np.float32) if found is None else found


def dense_root_sift(pixels: np.ndarray) -> np.ndarray:
    """On a grid, since a smooth apple or a plain shelf has almost no points of its own."""
    height, width, _ = pixels.shape
    grid = [
        cv2.KeyPoint(x, y, size, 0)
        for n, size in enumerate(_PATCH_SIZES, 1)
        for y in range(_GRID_STEP, height, n * _GRID_STEP)
        for x in range(_GRID_STEP, width, n * _GRID_STEP)
    ]
    _, found = cv2.SIFT.create().compute(_grey(pixels), grid)
    return np.sqrt(found / (found.sum(axis=1, keepdims=True) + 1e-6))


def luv_colours(pixels: np.ndarray) -> np.ndarray:
    small = cv2.resize(pixels, (_COLOUR_SIDE, _COLOUR_SIDE), interpolation=cv2.INTER_AREA)
    luv = cv2.cvtColor(small.astype(np.float32) / 255, cv2.COLOR_RGB2Luv)
    return luv.reshape(-1, 3)


def centre_weights() -> np.ndarray:
    """One for each of `luv_colours`: what a photo is of tends to be in its middle."""
    across = np.exp(-(np.linspace(-1.7, 1.7, _COLOUR_SIDE) ** 2))
    return np.outer(across, across).ravel()


def outline(pixels: np.ndarray) -> np.ndarray:
    """SIFT of the whole photo and of its quarters: the overall shape, which word counts lose."""
    small = cv2.resize(_grey(pixels), (96, 96), interpolation=cv2.INTER_AREA)
    quarters = [cv2.KeyPoint(x, y, 8, 0) for x in (24, 72) for y in (24, 72)]
    _, found = cv2.SIFT.create().compute(small, [*quarters, cv2.KeyPoint(48, 48, 16, 0)])
    return found.ravel()


def learn_codebook(photos: Sequence[np.ndarray], describe: Describer, size: int) -> np.ndarray:
    """The centres of k-means over a sample of descriptors: the visual words."""
    from sklearn.cluster import MiniBatchKMeans

    rng = np.random.default_rng(0)
    chosen = rng.permutation(len(photos))[:_CODEBOOK_PHOTOS].tolist()
    sample = np.vstack([rng.permutation(describe(photos[i]))[:_CODEBOOK_SAMPLES] for i in chosen])
    if len(sample) < size:
        raise TtpError("These photos have too little detail to learn from; use more, or larger.")
    means = MiniBatchKMeans(size, n_init=1, batch_size=2048, max_iter=10, random_state=0)
    return means.fit(sample).cluster_centers_


def word_counts(
    descriptors: np.ndarray, codebook: np.ndarray, weights: np.ndarray | None = None
) -> np.ndarray:
    nearest = np.argmax(descriptors @ codebook.T - (codebook**2).sum(axis=1) / 2, axis=1)
    return np.bincount(nearest, weights, minlength=len(codebook))


def _grey(pixels: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
