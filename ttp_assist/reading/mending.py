"""Mends what engines get wrong: joined words, and digits in place of letters."""

import re
import unicodedata
from dataclasses import replace
from itertools import product

from offline_counts import text_frequency
from ttp_assist.meaning.text.spelling import split_joined
from ttp_assist.reading.lines import Line, Word, confidence_of, spaced_words

# On the Zipf scale, where 3 is once in a million words.
COMMON, EVERYDAY, GRAMMAR_WORD = 3.3, 4, 5.9
LOOKALIKES = {"0": "o", "1": "il", "5": "s", "8": "b"}
# Written against a number, these make it a quantity: 1s, 5g and 10l stay as they are.
QUANTITY = re.compile(
    r"[1-9]\d*(?:[a-z]{1,2}|mcg|mins?|hrs?|lbs?|pcs?|tsp|tbsp|tabs?|mph|iu)", re.IGNORECASE
)
LEADER = re.compile(r"(?:[.·…_]\s?){2,}|…")
TOKEN = re.compile(r"(?<![^\W_])(?<!\d[.,])[A-Za-z0-9]+(?![^\W_]|[.,]\d)")
WORD_AND_NUMBER = re.compile(r"(?<![^\W_])(?:(\d+)([A-Za-z]{4,})|([A-Za-z]{4,})(\d+))")
# These letters have one shape in both cases.
MIXED_CASE = re.compile(r"\b(?=\w*[A-Z]\w*[A-Z]|\w*[a-z][A-Z])(?![A-Z]+s\b|Mc)[A-Zcopsuvwxz]+\b")
MISSING_SPACE = re.compile(
    r"(?<=[a-z]{3}[.!?])(?=[A-Z][a-z])|(?<=[A-Za-z][,;])(?=[A-Za-z])|(?<=[A-Za-z]{2}|\d\))(?=[£$€])"
    r"|(?<=[A-Za-z]{2})(?=&)|(?<=&)(?=[A-Za-z]{2})|(?<=[a-z]{3})(?=[A-Z][a-z]{3})"
)
SLASHED_ZERO = re.compile(r"(?<=\d)[ØøθΘ]|[ØøθΘ](?=\d)|[ØøθΘ©®](?=[.,]\d)")
OTHER_SCRIPT = re.compile("[\u0400-\u1cff\u2e80-\ud7af]")
# The engine knows Chinese typography too. A ring around a number marks a step.
PLAIN_MARKS = (
    {ord("℃"): "°C", ord("℉"): "°F"}
    | {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFFE6)}
    | {ord("①") + index: f"{index + 1}. " for index in range(20)}
)
I_AS_ONE = re.compile(r"(?<![\w.])1(?=\.[A-Z]\.)")  # 1.V.
POUND_AS_L = re.compile(r"\bL(?=\d+[.-]\d\d\b)")


def mended(line: Line) -> Line:
    words = tuple(piece for word in line.words for piece in _pieces(word))
    return Line(_reunited(words), line.corners)


def _reunited(words: tuple[Word, ...]) -> tuple[Word, ...]:
    """D AN GER -> DANGER: widely spaced letters are read as several words."""
    whole = "".join(word.text for word in words)
    if len(words) < 2 or not (whole.isalpha() and whole.isupper()) or len(whole) > 3 * len(words):
        return words
    scraps = any(
        len(each.text) == 1 or text_frequency(each.text.lower()) < EVERYDAY for each in words
    )
    if scraps and text_frequency(whole.lower()) >= EVERYDAY:
        return (Word(whole, words[0].start, words[-1].end, confidence_of(words)),)
    return words


def without_other_scripts(lines: list[Line]) -> list[Line]:
    """A bilingual page keeps its English. Alone, one Chinese character is a misread symbol."""
    text = "".join(line.text for line in lines)
    foreign = len(OTHER_SCRIPT.findall(text))
    if not foreign or (foreign > 1 and not re.search("[A-Za-z]{3}", text)):
        return lines
    kept = []
    for line in lines:
        words = (
            replace(word, text=OTHER_SCRIPT.sub(" ", word.text).strip()) for word in line.words
        )
        english = tuple(word for word in words if word.text)
        if english or not line.words:
            kept.append(Line(english, line.corners))
    return kept


def mended_text(text: str) -> str:
    text = LEADER.sub(" … ", text.translate(PLAIN_MARKS).replace("°°", "°"))
    text = SLASHED_ZERO.sub("0", text)
    text = I_AS_ONE.sub("I", text)
    text = POUND_AS_L.sub("£", text)
    text = re.sub(r"(?<=[A-Za-z])_(?=[A-Za-z])", " ", text)
    text = MISSING_SPACE.sub(" ", text)
    text = TOKEN.sub(lambda token: _with_letters(token[0]), text)
    text = WORD_AND_NUMBER.sub(_parted, text)
    text = MIXED_CASE.sub(lambda word: word[0].upper(), text)
    return re.sub(r"[^\W\d_]{5,}", _split, text)


def _split(run: re.Match[str]) -> str:
    """Engines close the gaps of capitals, and around small words. Cheesesteak is one word."""
    pieces = split_joined(run[0])
    closed_up = (
        run[0].isupper()
        or min(map(len, pieces)) < 3
        or any(
            piece[0].isupper() or text_frequency(piece.lower()) > GRAMMAR_WORD
            for piece in pieces[1:]
        )
    )
    return " ".join(pieces) if closed_up else run[0]


def _pieces(word: Word) -> list[Word]:
    return spaced_words(mended_text(word.text).strip(), word.start, word.end, word.confidence)


def _with_letters(token: str) -> str:
    """N0 -> NO and EX1T -> EXIT, where that makes English. Numbers and codes are left alone."""
    digits = [character for character in token if character.isdigit()]
    if not 0 < len(digits) <= min(3, len(token) / 2) or QUANTITY.fullmatch(token):
        return token
    if not set(digits) <= LOOKALIKES.keys() or (len(token) == 2 and digits != ["0"]):
        return token
    if (parts := WORD_AND_NUMBER.fullmatch(token)) and _parted(parts) != token:
        return token
    for letters in product(*(LOOKALIKES.get(character, character) for character in token)):
        word = "".join(letters)
        least = COMMON if len(word) > 3 else 5
        if text_frequency(word.lower()) >= least or len(split_joined(word)) > 1:
            return word.upper() if token.isupper() else word
    return token


def _parted(match: re.Match[str]) -> str:
    """30Tablets -> 30 Tablets."""
    word = match[2] or match[3]
    known = text_frequency(word.lower()) >= COMMON and not QUANTITY.fullmatch(match[0])
    return " ".join(filter(None, match.groups())) if known else match[0]
