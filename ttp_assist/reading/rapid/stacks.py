"""A column of one-digit prices is found as one tall line. This parts it again."""

import numpy as np

from ttp_assist.reading.lines import Corners, Pixels, cut_out, size_of, within

WIDTH = 32
TALL = 1.6


def stacked_cells(pixels: Pixels, corners: Corners) -> list[Corners]:
    """The boxes around each upright mark in a tall box, if it holds several."""
    length, height = size_of(corners)
    if not TALL * length < height < 20 * length:
        return []
    view = cut_out(pixels, corners, round(WIDTH * height / length)).mean(axis=2)
    contrast = np.abs(view - np.median(view))[:, WIDTH // 5 : -WIDTH // 5].max(axis=1)
    edges = np.flatnonzero(np.diff(contrast > 0.45 * contrast.max(), prepend=0, append=0))
    spans = [(top, bottom) for top, bottom in edges.reshape(-1, 2) if bottom - top > WIDTH / 4]
    cells = []
    for top, bottom in spans:
        margin = 0.25 * (bottom - top)
        cells.append(
            within(corners, 0, (top - margin) / len(view), 1, (bottom + margin) / len(view))
        )
    return cells if len(cells) > 1 else []
