"""How little it takes to doubt a reading, which depends on what a mistake would cost."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ttp_assist.board import Card, Kind
from ttp_assist.reading.english import is_one_of, listing, starts_with, words_in


@dataclass(frozen=True, slots=True)
class Care:
    """Distances are in heights of the print."""

    confidence: float
    softness: float
    beside: float  # room needed between a line's end and the edge of the photo
    above: float
    glare: float  # how far from the line glare counts
    strict: bool = True  # blur, unreadable neighbours and broken negations count too


TOUCHING = 0.1
WORD_SPACE = 0.45
ORDINARY = Care(confidence=0.35, softness=1, beside=TOUCHING, above=0, glare=0, strict=False)
# For words that may be what glare has left of a sentence.
REMNANT = replace(ORDINARY, glare=1)
# For words that a lost "no" would reverse.
REVERSIBLE = Care(confidence=0.7, softness=0.16, beside=WORD_SPACE, above=1.1, glare=2)
NUMBERS = Care(confidence=0.7, softness=0.14, beside=WORD_SPACE, above=0.9, glare=1.5)
FEW_LINES = 6


def care_for(cards: Sequence[Card], kind: Kind, lines_on_page: int) -> Care:
    """For the cards of one idea, which is not a dose."""
    text, tiles = cards[0].text, [tile for card in cards for tile in card.tiles]
    few_lines = lines_on_page <= FEW_LINES
    if few_lines and any(tile.numbers for tile in tiles):
        return NUMBERS
    uncrossed = [tile.lemma for tile in tiles if tile.picture and tile.mark != "no"]
    if any(tile.mark == "no" for tile in tiles):
        return REMNANT if few_lines and uncrossed else ORDINARY
    if (few_lines or kind != "menu") and _is_often_forbidden(text, uncrossed):
        return REVERSIBLE
    starts_cleanly = text[0].isupper() and not starts_with(text, "finishing")
    return REMNANT if few_lines and not starts_cleanly else ORDINARY


def _is_often_forbidden(text: str, lemmas: list[str]) -> bool:
    if is_one_of(text, "seldom_forbidden"):
        return False
    words = {*words_in(text), *(word for lemma in lemmas for word in lemma.split())}
    words |= {word.removesuffix("s") for word in words}
    gerund = any(word.endswith("ing") and len(word) > 5 for word in words_in(text)[:1])
    return gerund or not listing("often_forbidden").isdisjoint(words)
