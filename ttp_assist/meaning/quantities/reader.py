"""Amounts with their units and bounds: counts, measures, prices, durations, frequencies."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from ttp_assist.board import Bound, Figure, FigureKind, Kind
from ttp_assist.meaning.english import listed, table
from ttp_assist.meaning.english.phrases import Phrases
from ttp_assist.meaning.quantities.numbers import at, numeral, read_number
from ttp_assist.meaning.quantities.times import (
    Quantity,
    read_clock,
    read_parts_of_day,
    read_weekdays,
)
from ttp_assist.meaning.text.words import Word

_DATA = table("quantities")
_BOUNDS_BEFORE = Phrases(_DATA["bounds_before"])
_BOUNDS_AFTER = Phrases(_DATA["bounds_after"])
_TIME_UNITS = Phrases(_DATA["time_units"])
_ADVERBS = Phrases(_DATA["adverbs"])
_CURRENCIES = Phrases(_DATA["currencies"])
_PER = Phrases({"per": _DATA["per_words"]})
_UNITS: dict[FigureKind, Phrases] = {
    "temperature": Phrases(_DATA["temperatures"]),
    "measure": Phrases(_DATA["measures"]),
    "duration": _TIME_UNITS,
    "price": _CURRENCIES,
}
_RANGE_WORDS = frozenset(listed(_DATA["range_words"]))
_VAGUE = frozenset(listed(_DATA["vague"]))
_SYMBOLS = frozenset("£$€₹¥")
_FRACTIONAL = frozenset({"", "teaspoon", "tablespoon", "hour", "inch", "lb", "pint", "miles"})
# Every word that the table or this file could start a quantity with. Most words are neither.
_OPENERS = frozenset(re.findall("[a-z]+", str(_DATA))) | {
    "age",
    "aged",
    "ages",
    "alternate",
    "gas",
    "minus",
}
_OPENERS |= {f"{word}s" for word in _OPENERS}


@dataclass(frozen=True, slots=True)
class _Amount:
    end: int
    values: tuple[float, ...]
    kind: FigureKind = "count"
    unit: str = ""


class Quantities:
    """Reads the quantity, if any, that starts at a given word of one sentence."""

    def __init__(self, words: Sequence[Word], kind: Kind) -> None:
        self.words = [word.text for word in words]
        self.hyphenated = [word.hyphenated for word in words]
        self.kind = kind

    def read(self, start: int) -> Quantity | None:
        if self.words[start].isalpha() and self.words[start] not in _OPENERS:
            return None
        bound, index = _BOUNDS_BEFORE.match(self.words, start) or (None, start)
        while bound and (at(self.words, index) in _VAGUE | {":", "of", "the", "age"}):
            index += 1
        found = self._unbounded(index)
        if not found or (bound and not found.numbers):
            return None
        if "age" in self.words[start:index] and found.figure.kind in ("count", "duration"):
            found = _figured(_Amount(found.end, found.numbers, "age", found.figure.unit or "year"))
        after = None if bound or not found.numbers else _BOUNDS_AFTER.match(self.words, found.end)
        # In "2 or more eggs" the bound is this number's; in "2 max 8" it is the next one's.
        if after and not read_number(self.words, after[1]):
            bound, found = after[0], replace(found, end=after[1])
        if bound and found.figure.kind != "clock":
            return replace(found, figure=replace(found.figure, bound=cast(Bound, bound)))
        return None if bound else found

    def _unbounded(self, start: int) -> Quantity | None:
        words = self.words
        return (
            (read_parts_of_day(words, start) if self.kind == "medicine" else None)
            or self._interval(start)
            or self._frequency(start)
            or self._with_unit(start)
            or read_clock(words, start)
            or read_weekdays(words, start, self.hyphenated)
            or self._bare(start)
        )

    def _interval(self, start: int) -> Quantity | None:
        words = self.words
        if adverb := _ADVERBS.match(words, start):
            return _every(adverb[1], adverb[0])
        if at(words, start) == "alternate" and (unit := _TIME_UNITS.match(words, start + 1)):
            return _figured(_Amount(unit[1], (2.0,), "interval", unit[0]))
        if at(words, start) not in ("every", "each") and not self._is_rate(start):
            amount = self._amount(start)
            if amount and amount.kind == "count" and at(words, amount.end) == "hourly":
                return _figured(_Amount(amount.end + 1, amount.values, "interval", "hour"))
            return None
        other = at(words, start + 1) in ("other", "second")
        if unit := _TIME_UNITS.match(words, start + 1 + other):
            if other:
                return _figured(_Amount(unit[1], (2.0,), "interval", unit[0]))
            return _every(unit[1], unit[0])
        amount = self._amount(start + 1)
        if amount and amount.kind == "duration":
            return _figured(replace(amount, kind="interval"))
        return None

    def _is_rate(self, start: int) -> bool:
        return self.kind == "medicine" and at(self.words, start) in ("per", "/")

    def _frequency(self, start: int) -> Quantity | None:
        words = self.words
        values: list[float] = []
        index = start
        if words[start : start + 1] and words[start] in _DATA["repeats"]:
            values, index = [float(_DATA["repeats"][words[start]])], start + 1
            if at(words, index) in _RANGE_WORDS and at(words, index + 1) in _DATA["repeats"]:
                values, index = [*values, float(_DATA["repeats"][words[index + 1]])], index + 2
        elif (amount := self._amount(start)) and amount.kind == "count":
            if at(words, amount.end) not in ("times", "time", "x", "×"):
                return None
            values, index = list(amount.values), amount.end + 1
        else:
            return None
        per = _PER.match(words, index)
        period = _TIME_UNITS.match(words, per[1]) if per else _ADVERBS.match(words, index)
        if period:
            return _figured(_Amount(period[1], tuple(values), "frequency", period[0]))
        # "Once" alone is a conjunction, and "2 x 5 ml" a count.
        if words[index - 1] in ("x", "×") or (
            values == [1] and at(words, index) not in ("every", "", ".", "only")
        ):
            return None
        label = f"{_numerals(values)}×"
        return Quantity(index, Figure("count", label, unit="times"), tuple(values))

    def _with_unit(self, start: int) -> Quantity | None:
        words = self.words
        if at(words, start) == "gas" and (
            mark := self._amount(start + 1 + self._is(start + 1, "mark"))
        ):
            return _figured(replace(mark, kind="temperature", unit="gas mark"))
        aged = at(words, start) in ("age", "aged", "ages")
        amount = self._amount(start + aged)
        if not amount and at(words, start) in ("a", "an"):
            unit = _TIME_UNITS.match(words, start + 1)
            lasting = at(words, start - 1) in ("for", "least", "within", "than", "wait", "about")
            if unit and (lasting or unit[0] == "hour"):
                amount = _Amount(unit[1], (1.0,), "duration", unit[0])
            elif unit and unit[0] != "second" and self.kind == "medicine":
                return _every(unit[1], unit[0])
        if not amount:
            return None
        old = 1 if self._is(amount.end, "old") else 2 * self._is(amount.end, "of", "age")
        if (aged or old) and amount.kind in ("count", "duration"):
            amount = _Amount(amount.end + old, amount.values, "age", amount.unit or "year")
        elif amount.kind == "duration" and self._is(amount.end, "and", "a", "half"):
            amount = replace(amount, end=amount.end + 3, values=(amount.values[0] + 0.5,))
        return None if amount.kind == "count" else _figured(amount)

    def _bare(self, start: int) -> Quantity | None:
        amount = self._amount(start)
        if not amount:
            return None
        written = self.words[amount.end - 1]
        if self.kind == "menu" and written[-3:-2] in (".", ",") and written[-2:].isdigit():
            amount = replace(amount, kind="price")
        return _figured(amount)

    def _amount(self, start: int) -> _Amount | None:
        """One number or a range, with the unit that either end gives."""
        first = self._single(start)
        if not first:
            return None
        link = at(self.words, first.end)
        linked = link in _RANGE_WORDS or link == "~"
        if link == "and" and not self._is(start - 1, "between"):
            return first
        joined = first.end < len(self.words) and self.hyphenated[first.end]
        second = self._single(first.end + linked) if linked or joined else None
        if not second or second.values <= first.values or first.unit not in ("", "°", second.unit):
            return first
        return replace(second, values=first.values + second.values)

    def _single(self, start: int) -> _Amount | None:
        words = self.words
        symbol = _CURRENCIES.match(words, start) if at(words, start) in _SYMBOLS | {"rs"} else None
        negative = at(words, start) in ("-", "minus") and not at(words, start - 1)[-1:].isdigit()
        number = read_number(
            words, symbol[1] + self._is(symbol[1], ".") if symbol else start + negative
        )
        if not number:
            return None
        value, end = number
        if symbol:
            return _Amount(end, (value,), "price", symbol[0])
        unit_start = end + (
            at(words, end) in ("more", "full", "level", "heaped", "consecutive", "cumulative")
        )
        for kind, units in _UNITS.items():
            unit = units.match(words, unit_start)
            # In "No. 2 $4" the symbol belongs to the next number.
            if unit and not (unit[0] in _SYMBOLS and read_number(words, unit[1])):
                if negative and kind != "temperature":
                    return None
                return _Amount(unit[1], (-value if negative else value,), kind, unit[0])
        if negative:
            return None
        if at(words, end) == "c":
            if self.kind == "menu":
                return _Amount(end + 1, (value,), "price", "¢")
            if value > 4:
                return _Amount(end + 1, (value,), "temperature", "°C")
        return _Amount(end, (value,))

    def _is(self, start: int, *expected: str) -> bool:
        return start >= 0 and tuple(self.words[start : start + len(expected)]) == expected


def _numerals(values: Sequence[float], *, as_fraction: bool = False) -> str:
    return "–".join(numeral(value, as_fraction=as_fraction) for value in values)


def _every(end: int, unit: str) -> Quantity:
    return Quantity(end, Figure("interval", unit, unit))


def _figured(amount: _Amount) -> Quantity:
    unit, values = amount.unit, amount.values
    label = _numerals(values, as_fraction=unit in _FRACTIONAL)
    if amount.kind == "price":
        pence = any(not value.is_integer() for value in values)
        label = "–".join(f"{value:.2f}" for value in values) if pence else label
        label = unit + label if unit in _SYMBOLS else label + unit
    elif unit == "gas mark":
        label = f"gas {label}"
    elif amount.kind == "temperature" or unit == "%":
        label += unit
    elif unit and amount.kind != "frequency":
        counted = amount.kind != "measure" or unit.endswith(("spoon", "microgram"))
        name = unit + "s" * counted if values[-1] > 1 else unit.removesuffix("s")
        label = f"{label} {name}"
    figure = Figure(amount.kind, label, "day" if unit == "night" else unit)
    return Quantity(amount.end, figure, values)
