"""The typefaces: which one has a character, how wide it is, and its outline."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from threading import Lock
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

EM = 1000  # units of both typefaces
CAP_HEIGHT = 0.668
_MAIN = files("fontpkg_atkinson_hyperlegible") / "files"
REGULAR = str(_MAIN / "AtkinsonHyperlegible-Regular.ttf")
BOLD = str(_MAIN / "AtkinsonHyperlegible-Bold.ttf")
# Atkinson Hyperlegible has no Vietnamese, Greek, Cyrillic or thirds.
SPARE = str(files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf")

_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\ud800-\udfff\ufeff\ufffe\uffff]"
)
_READING = Lock()  # fontTools reads tables on first use, from one open file


def printable(text: str) -> str:
    """The text on one line, with accents composed and control characters gone."""
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text)).split())


@cache
def _font(path: str, bold: bool) -> tuple[dict[int, str], Any]:
    font = TTFont(path, lazy=True)
    weight = {"wght": 700} if bold and path == SPARE else None
    return font.getBestCmap(), font.getGlyphSet(location=weight)


@lru_cache(maxsize=4096)
def font_for(character: str, bold: bool) -> str | None:
    """The file of the first typeface that has the character."""
    with _READING:
        for path in (BOLD if bold else REGULAR, SPARE):
            if ord(character) in _font(path, bold)[0]:
                return path
    return None


@lru_cache(maxsize=4096)
def glyph(character: str, bold: bool) -> tuple[int, str]:
    """The character's advance and its SVG path, y upwards. One that no typeface has is a box."""
    path = font_for(character, bold)
    if path is None:
        wide = unicodedata.east_asian_width(character) in "WF"
        return (1100 if wide else 620), "M90 0V668H530V0ZM150 60H470V608H150Z"
    with _READING:
        names, glyphs = _font(path, bold)
        pen = SVGPathPen(glyphs, lambda number: str(round(number)))
        outline = glyphs[names[ord(character)]]
        outline.draw(pen)
    return round(outline.width), pen.getCommands()


def text_width(text: str, size: float, bold: bool = False) -> float:
    return sum(glyph(character, bold)[0] for character in text) * size / EM
