"""The passages that a reader means by tapping, or drawing around, one part of a photo."""

from ttp_assist.board import Region
from ttp_assist.reading.pages import Page
from ttp_assist.reading.passages import Passage, with_headings

SHARED = 0.4  # of the shorter span: more than the margins of neighbouring lines overlap


def touched(passages: list[Passage], page: Page, region: Region) -> list[Passage]:
    """The passages under the region, each with any heading that governs it."""

    def is_touched(passage: Passage) -> bool:
        # A dish is one box, from its name to its price.
        parts = [passage.all_lines] if passage.price else [(line,) for line in passage.lines]
        return any(_overlap(region, box) for box in map(page.region_of, parts) if box)

    groups = with_headings(passages)
    return [passage for group in groups if any(map(is_touched, group)) for passage in group]


def _overlap(one: Region, other: Region) -> bool:
    spans = ((one[axis], one[axis + 2], other[axis], other[axis + 2]) for axis in (0, 1))
    return all(
        min(end, other_end) - max(start, other_start)
        >= SHARED * min(end - start, other_end - other_start)
        for start, end, other_start, other_end in spans
    )
