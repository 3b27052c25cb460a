"""Second readings of the numbers that matter: doses and prices."""

import base64
import io
import re
from statistics import median
from unicodedata import normalize

import numpy as np
from PIL import Image

from ttp_assist.reading import PhotoReader
from ttp_assist.reading.english import listing
from ttp_assist.reading.lines import Line, cut_out, grown, shares_of, size_of, within
from ttp_assist.reading.mending import mended_text
from ttp_assist.reading.pages import Page
from ttp_assist.reading.passages import Passage
from ttp_assist.reading.prices import written_plainly
from ttp_assist.reading.tracing import Reading

CROP_LINE_HEIGHT, CROP_WIDTH = 56, 1000
SURE_OF_PRICE, SURE_OF_NUMBER = 0.75, 0.93
ODD_PRICE = 8  # times the menu's usual price

_NUMERAL = r"(?<![a-z])[.,]?\d+(?:[.,·/:–-]\d+)*|\d+|[¼-¾⅓⅔]"
_TOKEN = re.compile(rf"{_NUMERAL}|[a-zμµ]+")
# 05 ml has lost its point, 2 5 mg has it smudged, and "take I tablet" has a letter for a digit.
_MISSHAPEN = re.compile(
    r"(?<![\d.,:/-])0\d+\s?(?:m[lg]|mcg|g)\b|\d[ ']\d\s?(?:mg|mcg|g)\b|\d[.,] \d\s?m[lg]"
    r"|\b[a-z]+ [il|o] [a-z]",
    re.I,
)


def _amounts_in(text: str) -> list[str]:
    """Numerals, number words and units, in order."""
    tokens = _TOKEN.findall(re.sub(r"\s*([–-])\s*(?=\d)", "-", text.lower()))
    return [token for token in tokens if not token.isalpha() or token in listing("amounts")]


def is_confirmed(lines: tuple[Line, ...], page: Page, reader: PhotoReader) -> bool:
    """Whether every other reading of these lines gives the same amounts."""
    for line in lines:
        first = _amounts_in(line.text)
        if _MISSHAPEN.search(line.text) or any(
            _amounts_in(mended_text(again)) != first for again in _read_again(line, page, reader)
        ):
            return False
    return True


def is_plain_to_see(reading: Reading, page: Page, reader: PhotoReader) -> bool:
    """Whether each number is sure, or else confirmed. A 4½ is first read as a fairly sure 412."""
    unsure = (
        line.part(max(0, index - 1), min(index + 2, len(line.words)))  # with its neighbours
        for line in reading.lines
        for index, word in enumerate(line.words)
        if word.confidence < SURE_OF_NUMBER and _numerals(word.text) and word in reading.words
    )
    return all(
        _numerals(mended_text(again)) == _numerals(part.text)
        for part in unsure
        for again in _read_again(part, page, reader)
    )


def usual_price(passages: list[Passage]) -> float:
    return median([value for passage in passages for value in _values(passage.price)] or [0])


def trusted_price(passage: Passage, usual: float, page: Page, reader: PhotoReader) -> str:
    """The price, unless it is unsure or seems to have lost its point. Then a dish shows none."""
    words = [word for line in passage.price_lines for word in line.words]
    dearest = max(_values(passage.price), default=0)
    odd = "." not in passage.price and dearest >= 100 and dearest > ODD_PRICE * usual
    if page.exact or not (odd or any(word.confidence < SURE_OF_PRICE for word in words)):
        return passage.price
    readings = [_read_again(line, page, reader) for line in passage.price_lines]
    others = [written_plainly(" ".join(parts)) for parts in zip(*readings, strict=True)]
    agreeing = [again for again in others if _digits(again) == _digits(passage.price)]
    if odd:
        return next((again for again in agreeing if "." in again), "")
    return passage.price if agreeing == others else ""


def crop_of(lines: tuple[Line, ...], page: Page) -> str:
    """The photographed lines, levelled, as a data URI."""
    longest = max(lines, key=lambda line: line.length)
    points = np.concatenate([grown(line.corners, 0.4, 0.15) for line in lines])
    shares = shares_of(longest.corners, points)
    box = within(longest.corners, *shares.min(axis=0), *shares.max(axis=0))
    length, height = size_of(box)
    scale = min(CROP_LINE_HEIGHT / longest.height, CROP_WIDTH / max(length, height))
    file = io.BytesIO()
    Image.fromarray(cut_out(page.pixels, box, max(8, round(height * scale)))).save(
        file, "JPEG", quality=85
    )
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"


def _numerals(text: str) -> list[str]:
    spelt_out = re.sub("[¼-¾⅐-⅞]", lambda part: f" {normalize('NFKC', part[0])}", text)
    return re.findall(r"\d+", spelt_out)


def _digits(price: str) -> str:
    return re.sub(r"\D", "", price)


def _values(price: str) -> list[float]:
    return [float(number) for number in re.findall(r"(?<![(\d])\d+(?:\.\d+)?", price)]


def _read_again(line: Line, page: Page, reader: PhotoReader) -> list[str]:
    with reader.turn:
        return reader.load().read_again(page.pixels, line)
