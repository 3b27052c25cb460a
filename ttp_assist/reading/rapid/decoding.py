"""A recogniser's frames into words. Where it hesitates, English words win over non-words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from offline_counts import text_frequency
from ttp_assist.reading.lines import Word
from ttp_assist.reading.rapid.networks import Frame

BEAM = 10
UNLIKELY = 0.015  # beside the best path
# A common word is about 100 times likelier than a non-word that looks the same.
ODDS_PER_ZIPF = 0.45
COMMONEST = 4.5
KNOWN = 2.5
SPLIT_ODDS = 0.5

_PIECES = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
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
        least = UNLIKELY * frame[0][1] * max(paths.values())
        for character, folded, chance in _one_case(frame):
            for (text, last), so_far in paths.items():
                if so_far * chance >= least:
                    longer[text if folded == last else text + character, folded] += so_far * chance
        paths = dict(Counter(longer).most_common(BEAM)) if len(longer) > BEAM else longer
    spellings: dict[str, float] = defaultdict(float)
    for (text, _), chance in paths.items():
        spellings[text.strip()] += chance
    return spellings


def _one_case(frame: Frame) -> Iterable[tuple[str, str, float]]:
    """Doubt between c and C changes no word, so it is not worth a place in the beam."""
    merged: dict[str, tuple[str, str, float]] = {}
    for character, chance in frame:
        likeliest, folded, so_far = merged.get(character.lower(), (character, character.lower(), 0))
        merged[folded] = likeliest, folded, so_far + chance
    return merged.values()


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
