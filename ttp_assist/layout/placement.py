"""The three-term layout of Zhu and others (2007). Positions are in picture widths."""

from math import ceil, sqrt

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

OVERLAP_WEIGHT = 10.0
CENTRE_WEIGHT = 1.0
SEPARATION_WEIGHT = 1.0
_STARTS = 12


def _distances(positions: Array) -> Array:
    return np.linalg.norm(positions[:, None] - positions[None], axis=2)


def _shares(weights: Array) -> Array:
    return weights / (weights.sum() or 1)


def objective(positions: Array, importance: Array, closeness: Array) -> float:
    """Overlap for each picture, mean distance from the centre, and mean separation."""
    shared = np.clip(1 - np.abs(positions[:, None] - positions[None]), 0, None).prod(axis=2)
    overlap = np.triu(shared, 1).sum() / len(positions)
    off_centre = _shares(importance) @ np.linalg.norm(positions, axis=1)
    separation = (_shares(closeness) * _distances(positions)).sum()
    return float(
        OVERLAP_WEIGHT * overlap + CENTRE_WEIGHT * off_centre + SEPARATION_WEIGHT * separation
    )


def places(count: int, most_across: int) -> Array:
    """Rows staggered like bricks, about the centre, with some places to spare."""
    across = min(most_across, ceil(sqrt(count)) | 1)
    reach = ceil(count / (2 * across - 1))
    return np.array(
        [
            (column - (across - 1 - row % 2) / 2, row)
            for row in range(-reach, reach + 1)
            for column in range(across - row % 2)
        ]
    )


def _improved(order: NDArray[np.intp], spots: Array, pull: Array, links: Array) -> NDArray[np.intp]:
    """Makes the best swap of two places until no swap helps."""
    apart, out = _distances(spots), np.linalg.norm(spots, axis=1)
    while True:
        between = apart[np.ix_(order, order)]
        cost_at = links @ between + np.outer(pull, out[order])  # of picture i in the place of j
        moves = cost_at - np.diag(cost_at)[:, None]
        change = (moves + moves.T + 2 * links * between).round(9)
        first, second = divmod(int(change.argmin()), len(order))
        if change[first, second] >= 0:
            return order
        order[[first, second]] = order[[second, first]]


def place(importance: Array, closeness: Array, most_across: int) -> Array:
    """Pictures only ever take places that do not overlap, so that term is always zero."""
    count = len(importance)
    spots = places(count, most_across)
    spare = len(spots) - count
    pull = np.pad(CENTRE_WEIGHT * _shares(importance), (0, spare))
    links = np.pad(2 * SEPARATION_WEIGHT * _shares(closeness), (0, spare))
    shuffle = np.random.default_rng(0).permutation
    found = (
        spots[_improved(shuffle(len(spots)), spots, pull, links)[:count]] for _ in range(_STARTS)
    )
    best = min(found, key=lambda positions: round(objective(positions, importance, closeness), 9))
    # A mirror image scores the same, so choose the one that starts at the top left.
    return best * np.where(best[0] > best[-1], -1, 1)
