"""A recogniser's frames into words. Where it hesitates, English words win over non-words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from math import prod

from ttp_assist.reading.english import familiarity
from ttp_assist.reading.lines import Word, spaced_words
from ttp_assist.reading.rapid.networks import Frame

BEAM = 10
UNLIKELY = 0.015  # beside the best path
# A common word is about 100 times likelier than a non-word that looks the same.
ODDS_PER_ZIPF = 0.45
SPLIT_ODDS = 0.5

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
        words += spaced_words(text, start, end, confidence)
    return words


def essence(text: str) -> str:
    return _INESSENTIAL.sub("", text).lower()


def _spellings(frames: tuple[Frame, ...]) -> dict[str, float]:
    """Beam search over CTC paths. A key is the text so far and the last frame's character."""
    if all(len(frame) == 1 for frame in frames):
        return _only_spelling([frame[0] for frame in frames])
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


def _only_spelling(path: list[tuple[str, float]]) -> dict[str, float]:
    runs = groupby((character for character, _ in path), key=str.lower)
    return {"".join(next(run) for _, run in runs).strip(): prod(chance for _, chance in path)}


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
