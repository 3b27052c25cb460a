"""Numbers in figures, words and fractions."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from ttp_assist.meaning.english import set_of, table

_WORDS = table("quantities")["numbers"]
_MULTIPLIERS = table("quantities")["multipliers"]
_FRACTIONS = table("quantities")["fractions"]
_FIGURES = re.compile(r"[0-9]{0,9}[.,]?[0-9]{1,9}")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3}){1,3}(\.[0-9]+)?")
_FRACTION = re.compile(r"([1-9])/([2-8])")
_GLYPHS = {0.5: "½", 0.25: "¼", 0.75: "¾", 0.333: "⅓", 0.667: "⅔", 0.125: "⅛"}

Read = tuple[float, int]  # a value, and the index just past it


@cache
def quantity_words(name: str) -> frozenset[str]:
    """One of the lists at the top of `quantities.toml`."""
    return set_of(table("quantities")[name])


def at(words: Sequence[str], index: int) -> str:
    return words[index] if 0 <= index < len(words) else ""


def read_number(words: Sequence[str], start: int) -> Read | None:
    found = _fraction(words, start) or _whole(words, start)
    if not found:
        return None
    value, end = found
    if value.is_integer():
        skip = at(words, end) in ("and", "-")
        part = _fraction(words, end + skip)
        if part and (at(words, end) == "and" or "/" in words[end + skip]) and value:
            value, end = value + part[0], part[1]
    if value < 1:
        end += at(words, end) == "of" and at(words, end + 1) in ("a", "an")
        end += at(words, end) in ("a", "an")
    if multiplier := _MULTIPLIERS.get(at(words, end)):
        value, end = value * multiplier, end + 1
        rest = _whole(words, end + (at(words, end) == "and"))
        if multiplier >= 100 and rest and rest[0] < multiplier:
            value, end = value + rest[0], rest[1]
    return value, end


def _whole(words: Sequence[str], start: int) -> Read | None:
    word = at(words, start)
    if _THOUSANDS.fullmatch(word):
        return float(word.replace(",", "")), start + 1
    if _FIGURES.fullmatch(word):
        return float(word.replace(",", ".")), start + 1
    if word == "a" and at(words, start + 1) in _MULTIPLIERS:
        return 1.0, start + 1
    if word == "dozen":
        return 1.0, start
    if word not in _WORDS:
        return None
    following = _WORDS.get(at(words, start + 1), 0)
    if _WORDS[word] >= 20 and 0 < following < 10:
        return float(_WORDS[word] + following), start + 2
    if at(words, start + 1) == "point" and at(words, start + 2) in _WORDS:
        return float(f"{_WORDS[word]}.{_WORDS[words[start + 2]]}"), start + 3
    return float(_WORDS[word]), start + 1


def _fraction(words: Sequence[str], start: int) -> Read | None:
    word = at(words, start)
    if (figures := _FRACTION.fullmatch(word)) and figures[1] < figures[2]:
        return float(Fraction(word)), start + 1
    if word == "half":
        return 0.5, start + 1
    part = at(words, start + 1)
    count = 1 if word == "a" else _WORDS.get(word, 0)
    # "A third time" is no fraction, and "two quarters" may be coins.
    if part in _FRACTIONS and 0 < count < _FRACTIONS[part]:
        if word != "a" or part != "third" or at(words, start + 2) == "of":
            return count / _FRACTIONS[part], start + 2
    elif word == "quarter" and part in quantity_words("quartered"):
        return 0.25, start + 1
    return None


def numeral(value: float, *, as_fraction: bool = False) -> str:
    whole, part = divmod(value, 1)
    if as_fraction and (glyph := _GLYPHS.get(round(part, 3))):
        return f"{whole:.0f}{glyph}".lstrip("0")
    return f"{round(value, 4):.10g}"
