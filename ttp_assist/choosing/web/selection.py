"""Which of a search's results to show."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from ttp_assist.choosing.web.regions import BANDWIDTH_QUANTILE, distances_from_typical

SIDE, BORDER, MARGIN = 48, 4, 12
SAME_COLOUR = 24


class Weights(NamedTuple):
    rank: float = 0
    typical: float = 0
    plain: float = 0
    title: float = 0


METHODS = {
    "default": Weights(rank=1, typical=1, plain=0.5, title=1),
    "paper": Weights(typical=1),
}


def best(images: Sequence[Image.Image], titles: Sequence[float], weights: Weights) -> int:
    """`images` are in the order of the search, and `titles` say how well each title matches."""
    return int((scores(images, titles) @ weights).argmax())


def scores(
    images: Sequence[Image.Image], titles: Sequence[float], quantile: float = BANDWIDTH_QUANTILE
) -> np.ndarray:
    """A row for each image and a column for each of `Weights`, from 0 to 1."""
    distances = distances_from_typical(images, quantile)
    more_typical = (distances < distances[:, np.newaxis]).sum(axis=1)
    last = max(len(images) - 1, 1)
    rank = 1 - np.arange(len(images)) / last
    plain = [plain_background(image) for image in images]
    return np.column_stack([rank, 1 - more_typical / last, plain, titles])


def plain_background(image: Image.Image) -> float:
    """High when the edges are all one colour, and the middle is filled by something else."""
    pixels = np.asarray(image.resize((SIDE, SIDE), Image.Resampling.BILINEAR), dtype=float)
    edges = np.ones((SIDE, SIDE), dtype=bool)
    edges[BORDER:-BORDER, BORDER:-BORDER] = False
    background = np.abs(pixels - np.median(pixels[edges], axis=0)).max(axis=-1) < SAME_COLOUR
    return float(background[edges].mean() * (~background[MARGIN:-MARGIN, MARGIN:-MARGIN]).mean())
