"""Reads one line: all of it with the quick network, and its doubtful words with the careful one."""

from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np

from ttp_assist.reading.lines import Pixels, Word, confidence_of, placed
from ttp_assist.reading.rapid.decoding import decode, essence
from ttp_assist.reading.rapid.networks import STRIP_HEIGHT, Recogniser

SURE_OF_WORD = 0.87
SCRAP = 3  # so few letters may be a railing or an ornament
HOPELESS, SURE_OF_SCRAP = 0.15, 0.99
NARROW_LETTER = 14  # pixels, where a frame is 8
WIDEST_STRIP = 1400  # longer lines are read in pieces, which bounds memory


def read_strip(recogniser: Recogniser, strip: Pixels) -> list[Word]:
    width = strip.shape[1]
    if width <= WIDEST_STRIP:
        return decode(recogniser.frames(strip))
    words = decode(recogniser.frames(strip[:, :WIDEST_STRIP]))
    cut = WIDEST_STRIP
    if len(words) > 1 and words[-1].start > 0.5:
        cut = round((words[-2].end + words.pop().start) / 2 * WIDEST_STRIP)
    rest = read_strip(recogniser, strip[:, min(cut, width - STRIP_HEIGHT // 3) :])
    return [*placed(words, 0, WIDEST_STRIP / width), *placed(rest, cut / width, 1)]


def checked(careful: Recogniser, strip: Pixels, words: list[Word]) -> list[Word]:
    """The words, with each run of doubtful ones read again."""
    width = strip.shape[1]
    doubtful = [_is_doubtful(word) for word in words]
    if len(words) == 1 and len(words[0].text) <= SCRAP and words[0].confidence < SURE_OF_SCRAP:
        doubtful = [words[0].confidence > HOPELESS]
    for index in range(1, len(words) - 1):
        doubtful[index] |= (
            doubtful[index - 1] and doubtful[index + 1] and len(words[index].text) <= SCRAP
        )
    if not any(doubtful):
        return words
    cuts = _gaps(strip, words)
    result: list[Word] = []
    for again, run in groupby(range(len(words)), key=doubtful.__getitem__):
        indexes = list(run)
        first = words[indexes[0] : indexes[-1] + 1]
        if again:
            start, end = cuts[indexes[0]], cuts[indexes[-1] + 1]
            piece = strip[:, int(start * width) : int(end * width) + 1]
            piece = np.pad(piece, ((0, 0), (4, 4 + max(0, 16 - piece.shape[1])), (0, 0)), "edge")
            first = _better(first, list(placed(read_strip(careful, piece), start, end)))
        result += first
    return result


def is_cramped(strip: Pixels, words: list[Word]) -> bool:
    """Whether narrow letters, with too few frames each, may be why some words are unsure."""
    letters = sum(len(word.text) + 1 for word in words)
    return strip.shape[1] < NARROW_LETTER * letters and any(map(_is_doubtful, words))


def _gaps(strip: Pixels, words: list[Word]) -> list[float]:
    """The line's two ends, and the emptiest place between each pair of words."""
    width = strip.shape[1]
    core = strip[STRIP_HEIGHT // 4 : -STRIP_HEIGHT // 4].astype(np.float32)
    ink = np.abs(core - np.median(strip[::4, ::4], axis=(0, 1))).sum(axis=(0, 2))
    ink = np.convolve(ink, np.ones(7), "same")
    cuts = [0.0]
    for before, after in pairwise(words):
        left = max(0, int(before.end * width) - 4)
        right = max(left, min(int(after.start * width), left + STRIP_HEIGHT))
        cuts.append((left + int(ink[left : right + 1].argmin())) / width)
    return [*cuts, 1.0]


def _is_doubtful(word: Word) -> bool:
    return word.confidence < SURE_OF_WORD and bool(essence(word.text))


def _better(quick: list[Word], careful: list[Word]) -> list[Word]:
    """The careful reading, surer where the quick one agrees, unless the quick is clearly better."""
    if confidence_of(quick) > confidence_of(careful) + 0.25:
        return quick
    agreed = {essence(word.text): word.confidence for word in quick}
    return [
        replace(
            word, confidence=1 - (1 - word.confidence) * (1 - agreed.get(essence(word.text), 0))
        )
        for word in careful
    ]
