"""Rows into blocks: the paragraphs of a page, or the separate signs in a street."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from ttp_assist.reading.bans import heads_bans, opens_ban
from ttp_assist.reading.english import dangles, is_one_of, starts_with
from ttp_assist.reading.lines import Pixels
from ttp_assist.reading.order import reading_order
from ttp_assist.reading.rows import Row, united
from ttp_assist.reading.surface import paper_colour

Block = list[Row]
SamePaper = Callable[[Row, Row], bool]

# Distances are in heights of a line.
WORD_GAP, WIDE_WORD_GAP = 0.2, 1.6
LINE_GAP, WIDE_LINE_GAP = 0.7, 1.6
SIGN_GAP = 2.5
STRAY_REACH = 5
OTHER_COLOUR = 70  # in any one of red, green and blue
EQUAL_PROMINENCE = 0.7


def blocks_of(rows: Sequence[Row], pixels: Pixels, *, main_first: bool = False) -> list[Block]:
    colour = cache(lambda row: paper_colour(pixels, row.lines[0]))

    def same_paper(one: Row, other: Row) -> bool:
        return bool(np.abs(colour(one) - colour(other)).max() < OTHER_COLOUR)

    blocks = _with_strays_joined(_stacked(joined_across(rows), same_paper))
    by_outline = {united(block): block for block in blocks}
    outlines = reading_order(list(by_outline))
    if main_first:
        signs = _main_first(_signs(outlines, same_paper), outlines)
        outlines = [outline for sign in signs for outline in reading_order(sign)]
    return [by_outline[outline] for outline in outlines]


def joined_across(rows: Sequence[Row], widest_gap: float = WIDE_WORD_GAP) -> list[Row]:
    """Mends lines that were found in pieces, without crossing from one column to the next."""
    runs: list[list[Row]] = []
    for row in sorted(rows, key=lambda row: row.left):
        before = [run for run in runs if _runs_into(run[-1], row, rows, widest_gap)]
        if before:
            min(before, key=lambda run: abs(run[-1].middle - row.middle)).append(row)
        else:
            runs.append([row])
    return [united(run) for run in runs]


def _runs_into(left: Row, right: Row, rows: Sequence[Row], widest_gap: float) -> bool:
    if not left.is_level_with(right):
        return False
    smaller, larger = sorted((left.height, right.height))
    gap = right.left - left.right
    if not -larger < gap < widest_gap * larger:
        return False
    if not any(map(str.isalpha, left.text)) and len(left.text) < 4:  # a bullet or a list number
        return True
    if larger > 1.7 * smaller:
        return False
    if gap < WORD_GAP * smaller or is_one_of(left.text, "leading"):
        return True
    gutter = (left.right + right.left) / 2
    near = [row for row in rows if 0.6 * smaller < abs(row.middle - left.middle) < 2.5 * larger]
    crossing = sum(row.left < gutter < row.right for row in near)
    beside = sum(abs(row.left - right.left) < larger for row in near)
    return crossing >= beside


def _stacked(rows: list[Row], same_paper: SamePaper) -> list[Block]:
    blocks: list[Block] = []
    for row in sorted(rows, key=lambda row: row.middle):
        above = [block for block in blocks if _is_next(block, row, same_paper)]
        host = max(above, key=lambda block: block[-1].middle, default=None)
        if host and (dangles(host[-1].text) or not _spans_columns(host[-1], row, rows)):
            host.append(row)
        else:
            blocks.append([row])
    return blocks


def _spans_columns(above: Row, below: Row, rows: list[Row]) -> bool:
    return any(
        other.overlap(below) < 0 < other.overlap(above) - 0.5 * other.width
        and other.middle > above.bottom
        and other.gap(above) < LINE_GAP * other.height
        and len(other.text) > 3
        for other in rows
    )


def _is_next(block: Block, below: Row, same_paper: SamePaper) -> bool:
    above = block[-1]
    level = below.middle - above.middle < 0.35 * max(above.height, below.height)
    if level or above.overlap(below) < 0.3 * min(above.width, below.width):
        return False
    gap = above.gap(below) / (above.height * below.height) ** 0.5
    if gap > WIDE_LINE_GAP:
        return False
    if dangles(above.text):
        return True
    governed = any(opens_ban(row.text) or heads_bans(row.text) for row in block[:2])
    finishes = below.text[0].islower() or starts_with(below.text, "finishing")
    # Any two of these will do, since glare and coloured bands change the paper within one sign.
    return (gap < LINE_GAP) + (finishes or governed) + same_paper(above, below) >= 2


def _with_strays_joined(blocks: list[Block]) -> list[Block]:
    """A NO or a PROHIBITED that stands apart still governs the nearest words."""
    for block in list(blocks):
        leads = is_one_of(block[-1].text, "leading")
        if not leads and not is_one_of(block[0].text, "trailing"):
            continue
        stray = block[-1] if leads else block[0]
        outlines = {united(other): other for other in blocks if other is not block}
        near = [
            outline
            for outline in outlines
            if (outline.bottom > stray.top if leads else outline.top < stray.bottom)
            and stray.distance(outline) < STRAY_REACH * max(stray.height, outline.height)
        ]
        if near:
            host = outlines[min(near, key=stray.distance)]
            host[:] = block + host if leads else host + block
            blocks = [other for other in blocks if other is not block]
    return blocks


def _signs(outlines: list[Row], same_paper: SamePaper) -> list[list[Row]]:
    def together(one: Row, other: Row) -> bool:
        distance = one.distance(other) / max(one.height, other.height)
        stacked = distance < 1 and one.overlap(other) > 0.5 * min(one.width, other.width)
        return stacked or (
            distance < SIGN_GAP and one.overlap(other) > 0 and same_paper(one, other)
        )

    signs: list[list[Row]] = []
    for outline in outlines:
        touched = [sign for sign in signs if any(together(outline, other) for other in sign)]
        signs = [sign for sign in signs if sign not in touched]
        signs.append([*(other for sign in touched for other in sign), outline])
    return signs


def _main_first(signs: list[list[Row]], in_order: list[Row]) -> list[list[Row]]:
    """Signs that are about as prominent as the most prominent keep their reading order."""
    as_prominent = EQUAL_PROMINENCE * max(map(_prominence, signs))
    signs = sorted(signs, key=lambda sign: min(map(in_order.index, sign)))
    return sorted(signs, key=lambda sign: -min(as_prominent, _prominence(sign)))


def _prominence(sign: list[Row]) -> float:
    """Large print counts for more than much print."""
    lines = [line for outline in sign for line in outline.lines]
    return sum(line.height**2 * len(line.text) ** 0.5 for line in lines)
