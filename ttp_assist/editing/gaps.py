"""Where a reader would get no picture, for a caregiver to look at."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from offline_counts import text_frequency
from ttp_assist.editing.sheet import Sheet, Step

NO_PICTURE = "no picture"
UNSURE = "not sure what this means"
# On the Zipf scale: "dialysis" is rarer than this, and "thoroughly" is not.
RARE = 3.5
LONG_WORD = re.compile(r"[^\W\d_]{4,}")


class Gap(NamedTuple):
    step: int
    words: str
    reason: str


def gaps(sheet: Sheet) -> list[Gap]:
    return [Gap(index, *gap) for index, step in enumerate(sheet.steps) for gap in _gaps_in(step)]


def _gaps_in(step: Step) -> Iterator[tuple[str, str]]:
    if any(card.unsure for card in step.cards):
        yield step.text, UNSURE
    elif step.cards[0].role != "idea" or any(card.dose for card in step.cards):
        return  # A heading needs no picture, and a medicine's name stays a word.
    elif not step.tiles:
        yield step.text, NO_PICTURE
    else:
        wordy = [tile.caption for tile in step.tiles if not (tile.picture or tile.figure)]
        left_out = [] if step.corrected else _rare_words_left_out(step)
        yield from ((words, NO_PICTURE) for words in (*wordy, *left_out))


def _rare_words_left_out(step: Step) -> list[str]:
    """Common words are left out on purpose. A rare one is likely to be the point of its step."""
    shown = " ".join(f"{tile.words} {tile.caption}" for tile in step.tiles).lower()
    return [
        word
        for word in dict.fromkeys(LONG_WORD.findall(step.text))
        if word.lower() not in shown and text_frequency(word.lower()) < RARE
    ]
