"""When a reading may not be the whole truth. Losing one small word can reverse a sign."""

import re
from dataclasses import dataclass, replace
from enum import Enum
from statistics import median

import cv2

from ttp_assist.reading import surface
from ttp_assist.reading.english import BROKEN_NEGATION, dangles, listing, starts_with, words_in
from ttp_assist.reading.lines import Line, Word, grown
from ttp_assist.reading.pages import Page
from ttp_assist.reading.surface import BOTTOM, END, START, TOP
from ttp_assist.reading.tracing import Reading


class Problem(Enum):
    """A code, what to tell the reader, and the concept that pictures it."""

    NO_TEXT = "no-text", "No words found.", "no text"
    DARK = "too-dark", "Too dark. Turn on a light.", "too dark"
    BLURRED = "blurred", "The photo is blurred. Hold still.", "blurred"
    FAR = "too-far", "The words are too small. Move closer.", "move closer"
    CUT = "cut-off", "Some words may be cut off. Move back.", "move back"
    GLARE = "glare", "Light is hiding some words. Move to one side.", "glare"
    UNCLEAR = "unclear", "Some words are hard to read. Take the photo again.", "take photo"
    DIGITS = "unclear", "The numbers are hard to read. Take the photo again.", "take photo"

    def __init__(self, code: str, text: str, concept: str) -> None:
        self.code, self.text, self.concept = code, text, concept


@dataclass(frozen=True, slots=True)
class Care:
    """How much it takes to doubt a reading. Distances are in heights of its print."""

    confidence: float
    softness: float
    beside: float  # room needed between a line's end and the edge of the photo
    above: float
    glare: float  # how far from the line glare counts
    strict: bool = True  # blur, unreadable neighbours and broken negations count too


TOUCHING = 0.1
ORDINARY = Care(confidence=0.35, softness=1, beside=TOUCHING, above=0, glare=0, strict=False)
# For words that may be what glare has left of a sentence.
REMNANT = replace(ORDINARY, glare=1)
# For words that a lost "no" would reverse.
REVERSIBLE = Care(confidence=0.7, softness=0.16, beside=0.6, above=1.1, glare=2)
NUMBERS = Care(confidence=0.7, softness=0.14, beside=0.6, above=0.9, glare=1.5)
SMALLEST_PRINT = 12  # pixels


def is_often_forbidden(text: str, lemmas: list[str]) -> bool:
    words = {*words_in(text), *(word for lemma in lemmas for word in lemma.split())}
    words |= {word.removesuffix("s") for word in words}
    gerund = any(word.endswith("ing") and len(word) > 5 for word in words_in(text)[:1])
    return gerund or not listing("often_forbidden").isdisjoint(words)


def doubt_about(reading: Reading, page: Page, care: Care) -> Problem | None:
    if page.exact or not reading.lines:
        return None
    text, lines = reading.text, reading.lines
    opens, closes = _opens_sentence(text), text.endswith((".", "!", "?"))
    if _is_cut(lines, page, care, opens, closes):
        return Problem.CUT
    if care.glare and any(_glared(line, page, care, opens and closes) for line in lines):
        return Problem.GLARE
    if care.strict and max(surface.softness(page.pixels, line) for line in lines) > care.softness:
        return _why_unclear(page, lines)
    unsure = any(_is_unsure(word, care) for word in reading.words)
    unsure |= care.strict and bool(BROKEN_NEGATION.search(text))
    if unsure or (care.strict and not (opens and closes) and _beside_unread(lines, page)):
        return _why_unclear(page, lines)
    return None


def why_nothing_was_read(page: Page) -> Problem:
    lines = [line for line in page.unread if line.length > 3 * line.height]
    if surface.is_dark(page.pixels):
        return Problem.DARK
    if surface.is_blurred(page.pixels):
        return Problem.BLURRED
    problem = _why_unclear(page, tuple(lines)) if lines else Problem.UNCLEAR
    return Problem.NO_TEXT if problem is Problem.UNCLEAR else problem


def _why_unclear(page: Page, lines: tuple[Line, ...]) -> Problem:
    if surface.is_dark(page.pixels):
        return Problem.DARK
    if median(line.height for line in lines) < max(SMALLEST_PRINT, max(page.pixels.shape) / 100):
        return Problem.FAR
    if max(surface.softness(page.pixels, line) for line in lines) > NUMBERS.softness:
        return Problem.BLURRED
    return Problem.UNCLEAR


def _opens_sentence(text: str) -> bool:
    """A capital and then lower case shows that nothing came before."""
    return bool(re.match(r"\W*(?:\d+[.)]\s*)?[A-Z][a-z]+,? (?:\S+ )?[a-z]", text))


def _is_cut(lines: tuple[Line, ...], page: Page, care: Care, opens: bool, closes: bool) -> bool:
    first, last = lines[0], lines[-1]
    # Words that start or stop in mid-sentence need the most room, whatever they say.
    headless = first.text[0].islower() or starts_with(first.text, "trailing")
    least = min(TOUCHING, care.above)
    for line in lines:
        needed = [
            care.beside,
            least if opens else care.above,
            care.beside,
            least if closes else care.above,
        ]
        if line is first and (opens or headless):
            needed[START] = TOUCHING if opens else REVERSIBLE.beside
            needed[TOP] = least if opens else REVERSIBLE.above
        if line is last and (closes or dangles(last.text)):
            needed[END] = TOUCHING if closes else REVERSIBLE.beside
            needed[BOTTOM] = least if closes else REVERSIBLE.above
        for has, needs in zip(surface.room(page.pixels, line, needed), needed, strict=True):
            if needs > TOUCHING if has == surface.MORE_PRINT else has < needs:
                return True
    return False


def _glared(line: Line, page: Page, care: Care, whole: bool) -> bool:
    return surface.has_glare(page.pixels, line, care.glare, 0 if whole else 0.6 * care.glare)


def _is_unsure(word: Word, care: Care) -> bool:
    return word.confidence < care.confidence and any(map(str.isalnum, word.text))


def _beside_unread(lines: tuple[Line, ...], page: Page) -> bool:
    return any(
        0.3 < other.height / line.height < 4
        and cv2.intersectConvexConvex(
            grown(line.corners, 1, 0.8).astype("f"), other.corners.astype("f")
        )[0]
        > 0
        for line in lines
        for other in page.unread
    )
