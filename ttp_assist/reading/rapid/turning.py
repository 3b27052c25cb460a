"""Which way up a photo is, judged by reading the start of its longest lines each way."""

from dataclasses import dataclass

import numpy as np

from ttp_assist.reading.lines import Corners, Pixels, cut_out, size_of, turned
from ttp_assist.reading.rapid.boxes import Box
from ttp_assist.reading.rapid.finding import LineFinder
from ttp_assist.reading.rapid.networks import STRIP_HEIGHT, Recogniser
from ttp_assist.reading.rapid.recognising import read_strip
from ttp_assist.reading.rapid.sense import SOME_SENSE, sense_of

PROBED_LINES, PROBED_WIDTH = 3, 240
OBLONG = 1.3
# Amounts of sense.
HEAD_START, CLEAR_LEAD, WORTH_TURNING = 0.5, 4.2, SOME_SENSE + 1


@dataclass(frozen=True)
class Turner:
    """Its answers are quarter turns anticlockwise."""

    finder: LineFinder
    recogniser: Recogniser

    def by_lines(self, pixels: Pixels, boxes: list[Box]) -> int:
        sizes = {box: size_of(box.corners) for box in boxes}
        tall = [box for box, (width, height) in sizes.items() if height > OBLONG * width]
        wide = [box for box, (width, height) in sizes.items() if width > OBLONG * height]
        sideways = sum(max(sizes[box]) for box in tall) > sum(max(sizes[box]) for box in wide)
        longest = sorted(tall if sideways else wide, key=lambda box: -max(sizes[box]) * box.heat)
        turns = (1, 3) if sideways else (0, 2)
        votes = dict.fromkeys((0, *turns), 0.0) | {0: HEAD_START}
        for box in longest[:PROBED_LINES]:
            for quarters in turns:
                votes[quarters] += self._probe(pixels, np.roll(box.corners, -quarters, axis=0))
                second, first = sorted(votes.values())[-2:]
                if first > second + CLEAR_LEAD:
                    return max(votes, key=votes.__getitem__)
        if sideways:  # lines on their side can run together into a blot that reads neither way
            for quarters in turns:
                votes[quarters] += self._sense_at_a_glance(pixels, quarters)
        return max(votes, key=votes.__getitem__)

    def by_trial(self, pixels: Pixels, turns: tuple[int, ...]) -> int:
        """Large letters on their side are not found as lines until the photo is turned."""
        senses = {quarters: self._sense_at_a_glance(pixels, quarters) for quarters in turns}
        best = max(senses, key=senses.__getitem__)
        return best if senses[best] > WORTH_TURNING else 0

    def _sense_at_a_glance(self, pixels: Pixels, quarters: int) -> float:
        pixels = turned(pixels, quarters)
        boxes = self.finder.glance(pixels)[:PROBED_LINES]
        return sum(self._probe(pixels, box.corners) for box in boxes)

    def _probe(self, pixels: Pixels, corners: Corners) -> float:
        strip = cut_out(pixels, corners, STRIP_HEIGHT)
        return sense_of(read_strip(self.recogniser, strip[:, :PROBED_WIDTH]))
