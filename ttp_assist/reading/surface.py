"""Measurements of the photo in and around a line: colour, room, glare, blur and darkness."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from ttp_assist.reading.lines import Line, Pixels, cut_out, grown, shares_of, upright_box, within

SAMPLE_HEIGHT = 32
PRINT_IN_BOX = 0.65
REACH = 1.4  # how far around a line to look for the edge, in its heights
MARGIN = round(SAMPLE_HEIGHT * REACH)
MORE_PRINT = -1.0
BLOWN_OUT = 243
DARK = 45

# Towards the start, top, end and bottom of a line.
START, TOP, END, BOTTOM = SIDES = range(4)


def paper_colour(pixels: Pixels, line: Line) -> NDArray:
    """Mostly from the margins, since bold ink can cover more than half of the box."""
    strip = cut_out(pixels, grown(line.corners, 0, 0.08), SAMPLE_HEIGHT, stretch=0.3)
    return np.median(np.concatenate([strip[:6], strip[6:-6:3], strip[-6:]]).reshape(-1, 3), axis=0)


def room(pixels: Pixels, line: Line, wanted: Sequence[float]) -> list[float]:
    """Heights of print between a line's ink and each edge of the photo.

    A side is infinite when the edge is well beyond the room `wanted`, or the sign visibly ends
    before it. It is MORE_PRINT when the edge runs through another line.
    """
    size = np.array(pixels.shape[1::-1])
    start, top, end, bottom = (REACH if each > PRINT_IN_BOX else each for each in wanted)
    ends = line.height / line.length
    near = within(line.corners, -start * ends, -top, 1 + end * ends, 1 + bottom)
    if (near >= 0).all() and (near <= size).all():
        return [np.inf] * 4
    layers = _surroundings(pixels, line)
    return [_room_above(np.rot90(layers, side - 1)) for side in SIDES]


def _surroundings(pixels: Pixels, line: Line) -> NDArray:
    """Three masks of the levelled view around a line: not paper, its own ink, and off the photo."""
    box = grown(line.corners, REACH, REACH)
    view = cut_out(pixels, box, SAMPLE_HEIGHT + 2 * MARGIN).astype(np.float32)
    contrast = _difference(view, paper_colour(pixels, line))
    own = (slice(MARGIN, -MARGIN),) * 2
    strongest = np.percentile(contrast[own], 97)
    ink = np.median(view[own][contrast[own] >= 0.8 * strongest], axis=0)
    frame = shares_of(box, upright_box(0, 0, *pixels.shape[1::-1])) * contrast.shape[::-1]
    inside = np.zeros_like(contrast, np.uint8)
    outside = cv2.fillConvexPoly(inside, np.round(frame - 0.5).astype(np.int32), (1,)) == 0
    marked = (contrast > 0.45 * strongest) & ~outside
    inked = _difference(view, ink) < 0.4 * strongest
    return np.dstack([marked, inked, outside])


def _difference(view: NDArray, colour: NDArray) -> NDArray:
    return np.maximum.reduce(
        [np.abs(plane - shade) for plane, shade in zip(cv2.split(view), colour, strict=True)]
    )


def _room_above(layers: NDArray) -> float:
    marked, inked, outside = layers[:, MARGIN - 1 : 1 - MARGIN].transpose(2, 0, 1)
    core = slice(marked.shape[1] // 5, marked.shape[1] - marked.shape[1] // 5)
    ink = MARGIN + int((marked[MARGIN:, core].mean(axis=1) > 0.04).argmax())
    lost = np.flatnonzero(outside[: ink + 1, core].mean(axis=1) > 0.15)
    if not len(lost):
        return np.inf
    edge = int(lost[-1]) + 1
    between = marked[edge:ink].mean(axis=1)
    if (between > 0.9).any():  # the border of the sign
        return np.inf
    # Beyond a clear gap, strokes of the same ink meet the edge.
    at_edge = inked[outside.argmin(axis=0), np.arange(inked.shape[1])] & outside[0]
    strokes = np.count_nonzero(at_edge[1:] & ~at_edge[:-1])
    if strokes >= 2 and at_edge.mean() < 0.7 and (between < 0.01).any():
        return MORE_PRINT
    return max(0, ink - edge) / (PRINT_IN_BOX * SAMPLE_HEIGHT)


def has_glare(pixels: Pixels, line: Line, along: float, across: float) -> bool:
    """Whether a blown-out patch that could hide a word fades into the paper near the line."""
    rim = 0.5
    box = grown(line.corners, along + rim, across + rim)
    view = cut_out(pixels, box, round(SAMPLE_HEIGHT * (1 + 2 * (across + rim)))).min(axis=2)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (SAMPLE_HEIGHT // 2 + 1,) * 2)
    patches = cv2.morphologyEx((view >= BLOWN_OUT).astype(np.uint8), cv2.MORPH_OPEN, disc)
    inset = round(SAMPLE_HEIGHT * rim)
    if not patches[inset:-inset, inset:-inset].any():
        return False
    paper = float(np.percentile(cv2.morphologyEx(view, cv2.MORPH_CLOSE, disc), 15))
    paper = min(paper, float(paper_colour(pixels, line).min()))
    if paper > BLOWN_OUT - 6:
        return False
    # A white border or the sky has a sharp outline, where glare has a halo.
    near = cv2.dilate(patches, np.ones((5, 5), np.uint8))
    halo = view[(cv2.dilate(patches, np.ones((9, 9), np.uint8)) > near)]
    return bool(halo.size and np.median(halo) > paper + 0.35 * (BLOWN_OUT - paper))


def softness(pixels: Pixels, line: Line) -> float:
    """The width of a stroke's edge, as a share of the line's height."""
    height = 48
    start = within(line.corners, 0, 0, min(1, 10 * line.height / line.length), 1)
    return _edge_width(cut_out(pixels, start, height), 97) / height


def is_dark(pixels: Pixels) -> bool:
    return bool(np.percentile(pixels[::8, ::8].max(axis=2), 99) < DARK)


def is_blurred(pixels: Pixels) -> bool:
    """Whether nothing in the whole photo has a sharp edge."""
    scale = 480 / max(pixels.shape)
    small = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return bool(np.ptp(small[::4, ::4], axis=(0, 1)).max() > 40) and _edge_width(small, 99.9) > 8


def _edge_width(pixels: Pixels, percentile: float) -> float:
    """Contrast over the steepest slope, in the direction that is softer, as shaking blurs one."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)
    darkest, lightest = np.percentile(grey, (2, 98))
    slopes = (cv2.Sobel(grey, -1, *way, scale=1 / 8) for way in ((1, 0), (0, 1)))
    steepest = min(np.percentile(np.abs(slope), percentile) for slope in slopes)
    return float((lightest - darkest) / max(steepest, 0.1))
