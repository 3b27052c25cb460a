"""Whether a reading is words, or what a recogniser makes of railings and print upside down."""

from collections.abc import Iterable

from ttp_assist.reading.english import familiarity
from ttp_assist.reading.lines import Line, Word, confidence_of
from ttp_assist.reading.rapid.boxes import SURELY_PRINT, Box
from ttp_assist.reading.rapid.decoding import essence
from ttp_assist.reading.rapid.recognising import SCRAP

SOME_SENSE = 1.8  # a little less than NO
NON_WORD_WEIGHT = 0.4
WINDOWS = "0o.,-口"  # what a row of them is read as
LEGIBLE, LEGIBLE_SCRAP = 0.45, 0.85  # confidence


def sense_of(words: Iterable[Word]) -> float:
    """About how many letters were surely read, counting English words most."""
    return sum(
        len(essence(word.text)) * word.confidence * (1 if _is_word(word.text) else NON_WORD_WEIGHT)
        for word in words
    )


def makes_sense(lines: list[Line]) -> bool:
    return sense_of(word for line in lines for word in line.words) >= SOME_SENSE


def is_legible(words: list[Word], box: Box) -> bool:
    """Railings, windows and ornaments read as a letter or two, so short readings must be sure."""
    text = essence("".join(word.text for word in words))
    if not text.strip(WINDOWS):
        return False
    if len(text) > SCRAP:
        varied = len(set(text)) > len(text) ** 0.4
        return varied and confidence_of(words) >= LEGIBLE
    is_print = box.heat >= SURELY_PRINT or text.isdigit()
    return is_print and confidence_of(words) >= LEGIBLE_SCRAP


def _is_word(text: str) -> bool:
    return bool(familiarity(text)) and any(map(str.isalpha, text))
