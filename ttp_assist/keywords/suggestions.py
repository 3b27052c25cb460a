"""Words to offer a caregiver for a photo: from their own labels, its print, and its looks."""

import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL.Image import Image

from offline_counts import is_dictionary_word, is_health_term, picturability, text_frequency
from offline_counts.table import words_of
from ttp_assist.keywords.descriptors import pixels_of
from ttp_assist.keywords.likeness import Likeness
from ttp_assist.keywords.model import Model, load

SHIPPED_MODEL = Path(__file__).with_name("grocery.npz")
# A labelled photo lends its words when it is this near; unrelated photos are about 1 apart.
SAME_THING = 0.55
_MOST_NEIGHBOURS = 3
_MOST_PRINTED = 4
_SHORTLIST = 10
# Stray letters that a reader finds in a pattern often spell a short, rare word.
_LEAST_ZIPF_BY_LENGTH = {3: 4.0, 4: 3.3}
_LEAST_ZIPF = 2.0
_PICTURABLE = 0.5


class Labelled(NamedTuple):
    fingerprint: bytes
    words: Sequence[str]


def fingerprint(photo: Image) -> bytes:
    """What `suggest` needs to know of a labelled photo. Store it with the photo."""
    return _stamp() + _eye().look(pixels_of(photo)).tobytes()


def suggest(
    photo: Image,
    *,
    printed: str = "",
    labelled: Sequence[Labelled] = (),
    top: int = 10,
    model: Model | None = None,
    least_chance: float = 0.3,
) -> list[str]:
    """Best first, and perhaps none. Never apply them, or show them to a reader, unconfirmed.

    `printed` is the text on the photo. `least_chance` drops the default method's weaker guesses.
    """
    pixels = pixels_of(photo)
    guesses = _guessed_words(pixels, model or _shipped(), top, least_chance)
    unique: dict[str, str] = {}
    for word in (*_lent_words(pixels, labelled), *_printed_words(printed), *guesses):
        unique.setdefault(word.casefold(), word)
    return list(unique.values())[:top]


def _guessed_words(pixels: np.ndarray, model: Model, top: int, least_chance: float) -> list[str]:
    scores = model.method.scores(pixels)
    if not isinstance(model.method, Likeness):
        return list(model.best(scores))
    # "Banana" and "sensitive" are equally likely in a description; only one is a label.
    chances = model.best(scores, least_chance)
    likeliest = list(chances)[: max(top, _SHORTLIST)]
    return sorted(likeliest, key=lambda word: -chances[word] * (1 + picturability(word)))


def _lent_words(pixels: np.ndarray, labelled: Sequence[Labelled]) -> list[str]:
    # A fingerprint made with another release's visual words cannot be compared.
    usable = [item for item in labelled if item.words and item.fingerprint.startswith(_stamp())]
    if not usable:
        return []
    looks = [np.frombuffer(item.fingerprint, np.uint8, offset=len(_stamp())) for item in usable]
    distances = _eye().distances(_eye().look(pixels), np.array(looks))
    nearest = np.argsort(distances, kind="stable")[:_MOST_NEIGHBOURS]
    return [word for i in nearest if distances[i] < SAME_THING for word in usable[i].words]


def _printed_words(text: str) -> list[str]:
    """The most picturable of the real words, in the order in which they are printed."""
    words = [
        word
        for word in dict.fromkeys(words_of(text))
        if len(word) > 2 and (is_dictionary_word(word) or is_health_term(word))
        if text_frequency(word) >= _LEAST_ZIPF_BY_LENGTH.get(len(word), _LEAST_ZIPF)
        if picturability(word) > _PICTURABLE
    ]
    return sorted(sorted(words, key=picturability)[-_MOST_PRINTED:], key=words.index)


@cache
def _shipped() -> Model:
    return load(SHIPPED_MODEL)


def _eye() -> Likeness:
    """The shipped model's visual words serve to compare any two photos."""
    method = _shipped().method
    assert isinstance(method, Likeness)
    return method


@cache
def _stamp() -> bytes:
    return zlib.crc32(_eye().shapes.tobytes() + _eye().colours.tobytes()).to_bytes(4)
