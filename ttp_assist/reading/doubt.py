"""When a reading may not be the whole truth. Losing one small word can reverse a sign."""

import re
from enum import Enum
from statistics import median

import cv2

from ttp_assist.reading import surface
from ttp_assist.reading.care import NUMBERS, REVERSIBLE, TOUCHING, Care
from ttp_assist.reading.english import BROKEN_NEGATION, dangles, familiarity, starts_with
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
    DOSE = "unclear", "The numbers are hard to read. Take the photo again.", "take photo"

    def __init__(self, code: str, text: str, concept: str) -> None:
        self.code, self.text, self.concept = code, text, concept


SMALLEST_PRINT = 12  # pixels
SURE_OF_WHOLE_WORD = 0.9
WORDS_IN_A_NAME = 3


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
    for line in lines:
        needed = _room_needed(line, lines, care, opens, closes)
        for has, needs in zip(surface.room(page.pixels, line, needed), needed, strict=True):
            if needs > TOUCHING if has == surface.MORE_PRINT else has < needs:
                return True
    return False


def _room_needed(
    line: Line, lines: tuple[Line, ...], care: Care, opens: bool, closes: bool
) -> list[float]:
    """On each side of one of a sentence's lines."""
    least = min(TOUCHING, care.above)
    beside = 0 if not care.strict and _is_whole_name(lines) else care.beside
    needed = [beside, least if opens else care.above, beside, least if closes else care.above]
    # Words that start or stop in mid-sentence need the most room, whatever they say.
    if line is lines[0] and opens:
        needed[START] = min(beside, TOUCHING)
    elif line is lines[0] and (line.text[0].islower() or starts_with(line.text, "trailing")):
        needed[START], needed[TOP] = REVERSIBLE.beside, REVERSIBLE.above
    if line is lines[-1] and closes:
        needed[END] = min(beside, TOUCHING)
    elif line is lines[-1] and dangles(line.text):
        needed[END], needed[BOTTOM] = REVERSIBLE.beside, REVERSIBLE.above
    return needed


def _is_whole_name(lines: tuple[Line, ...]) -> bool:
    """HELP DESK may fill the frame: what an edge leaves of a longer word is seldom English."""
    words = Reading.of(lines).words
    return len(words) <= WORDS_IN_A_NAME and all(
        len(word.text) > 3 and word.confidence > SURE_OF_WHOLE_WORD and familiarity(word.text)
        for word in words
        if any(map(str.isalnum, word.text))
    )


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
