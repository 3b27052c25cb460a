"""Lines into blocks of text, in reading order."""

from ttp_assist.reading.lines import Line


def blocks_of(lines: list[Line]) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.corners[:, 1].mean()):
        block = next((block for block in blocks if _follows(block[-1], line)), None)
        if block is None:
            blocks.append([line])
        else:
            block.append(line)
    return blocks


def _follows(above: Line, below: Line) -> bool:
    left, top = above.corners.min(axis=0)
    right, bottom = above.corners.max(axis=0)
    overlaps = below.corners[:, 0].min() < right and below.corners[:, 0].max() > left
    return bool(overlaps and below.corners[:, 1].min() - bottom < 0.7 * (bottom - top))
