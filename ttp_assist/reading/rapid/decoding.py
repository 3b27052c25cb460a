"""A recogniser's frames into words. Where it hesitates, English words win over non-words."""

import re
from collections import defaultdict
from functools import lru_cache
from heapq import nlargest
from itertools import groupby

from offline_counts import text_frequency
from ttp_assist.reading.lines import Word
from ttp_assist.reading.rapid.networks import Frame

BEAM = 16
# A common word is about 100 times likelier than a non-word that looks the same.
ODDS_PER_ZIPF = 0.45
COMMONEST = 4.5
KNOWN = 2.5
SPLIT_ODDS = 0.5

_PIECES = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_NUMBER = re.compile(r"\d+(?:[.,/:]\d+)*")
# What two spellings must share to mean the same: their letters, digits and decimal points.
_INESSENTIAL = re.compile(r"(?<!\d)[\W_]+|[\W_]+(?!\d)")


def decode(frames: list[Frame]) -> list[Word]:
    words = []
    for is_space, run in groupby(enumerate(frames), key=lambda pair: pair[1][0][0] == " "):
        places, options = zip(*run, strict=True)
        inked = [place for place, frame in zip(places, options, strict=True) if frame[0][0]]
        if is_space or not inked:
            continue
        text, confidence = _likeliest(_spellings(options))
        start, end = max(0, inked[0] - 0.5) / len(frames), min(1, (inked[-1] + 1.5) / len(frames))
        step = (end - start) / max(1, len(text))
        words += [
            Word(piece[0], start + piece.start() * step, start + piece.end() * step, confidence)
            for piece in re.finditer(r"\S+", text)
        ]
    return words


def essence(text: str) -> str:
    return _INESSENTIAL.sub("", text).lower()


@lru_cache(maxsize=4096)
def familiarity(text: str) -> float:
    """The Zipf frequency of the rarest word in `text`; 0 unless it is all English words."""
    rarest = min((_frequency(piece) for piece in _PIECES.findall(text)), default=0.0)
    return min(rarest, COMMONEST) if rarest >= KNOWN else 0.0


def _frequency(piece: str) -> float:
    if piece.isdigit():
        return COMMONEST
    word = re.split("['’]", piece.lower())[0]
    frequency = text_frequency(word)
    # Nearly any two or three letters are some abbreviation.
    return frequency if len(word) > 3 or frequency >= 6.5 - len(word) else 0.0


def _spellings(frames: tuple[Frame, ...]) -> dict[str, float]:
    """Beam search over CTC paths. A key is the text so far and the last frame's character."""
    paths = {("", ""): 1.0}
    for frame in frames:
        longer: dict[tuple[str, str], float] = defaultdict(float)
        options = _one_case(frame)
        for (text, last), so_far in paths.items():
            for character, chance in options:
                longer[
                    text if character.lower() == last.lower() else text + character, character
                ] += so_far * chance
        paths = dict(nlargest(BEAM, longer.items(), key=lambda path: path[1]))
    spellings: dict[str, float] = defaultdict(float)
    for (text, _), chance in paths.items():
        spellings[text.strip()] += chance
    return spellings


def _one_case(frame: Frame) -> Frame:
    """Doubt between c and C changes no word, so it is not worth a place in the beam."""
    if len(frame) == 1:
        return frame
    merged: dict[str, tuple[str, float]] = {}
    for character, chance in frame:
        likeliest, so_far = merged.get(character.lower(), (character, 0.0))
        merged[character.lower()] = likeliest, so_far + chance
    return list(merged.values())


def _likeliest(spellings: dict[str, float]) -> tuple[str, float]:
    seen = max(spellings, key=spellings.__getitem__)
    unlisted = max(0.0, 1 - sum(spellings.values()))
    numeric = sum(map(str.isdigit, seen)) >= max(1, sum(map(str.isalpha, seen)))
    # Numbers get no help, and short words little: any smudge is near to one.
    trust = 0 if numeric else ODDS_PER_ZIPF * min(1, len(seen) / 5)
    weights = {
        text: chance * 10 ** (trust * familiarity(text)) * SPLIT_ODDS ** text.count(" ")
        for text, chance in spellings.items()
    }
    best = max(weights, key=weights.__getitem__)
    meant = essence(best)
    agreeing = sum(weight for text, weight in weights.items() if essence(text) == meant)
    return best, agreeing / (sum(weights.values()) + unlisted)
