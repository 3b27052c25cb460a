"""Reads whichever kind of quantity starts at a word, with any bound before or after it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from ttp_assist.board import Bound, Kind
from ttp_assist.meaning.english import listed, table
from ttp_assist.meaning.english.phrases import Phrases
from ttp_assist.meaning.quantities.amounts import TIME_UNITS, Amount, Amounts
from ttp_assist.meaning.quantities.numbers import at, quantity_words, read_number
from ttp_assist.meaning.quantities.quantity import Quantity, figured
from ttp_assist.meaning.quantities.rates import every, read_frequency, read_interval
from ttp_assist.meaning.quantities.times import read_clock, read_parts_of_day, read_weekdays
from ttp_assist.meaning.text.words import Word

_DATA = table("quantities")
_BOUNDS_BEFORE = Phrases(_DATA["bounds_before"])
_BOUNDS_AFTER = Phrases(_DATA["bounds_after"])
_LEADS = Phrases(_DATA["leads"])
_TAILS = Phrases(_DATA["tails"])
_PRICE = re.compile(r".*[.,]\d\d")
# Most words cannot start a quantity, and are passed over at once.
_STARTS = str([_DATA[name] for name in listed(_DATA["openers"])])
_OPENERS = {word + s for word in re.findall("[a-z]+", _STARTS) for s in ("", "s")} | {"an"}
_OPENERS -= quantity_words("never_first")


class Quantities:
    """For one sentence."""

    def __init__(self, words: Sequence[Word], kind: Kind) -> None:
        self.amounts = Amounts(words, kind)
        self.words, self.kind = self.amounts.words, kind

    def read(self, start: int) -> Quantity | None:
        words = self.words
        if words[start].isalpha() and words[start] not in _OPENERS:
            return None
        bound, index = _BOUNDS_BEFORE.match(words, start) or (None, start)
        while bound and at(words, index) in quantity_words("after_bound"):
            index += 1
        found = self._unbounded(index)
        if not found or not found.numbers:
            return None if bound else found
        if "age" in words[start:index]:  # "Under the age of 12."
            unit = found.figure.unit
            found = _age(Amount(found.end, found.numbers, found.figure.kind, unit)) or found
        after = None if bound else _BOUNDS_AFTER.match(words, found.end)
        # In "2 or more eggs" the bound is this number's; in "2 max 8" it is the next one's.
        if after and not read_number(words, after[1]):
            bound, found = after[0], replace(found, end=after[1])
        if bound and found.figure.kind != "clock":
            return replace(found, figure=replace(found.figure, bound=cast(Bound, bound)))
        return None if bound else found

    def _unbounded(self, start: int) -> Quantity | None:
        words = self.words
        return (
            (read_parts_of_day(words, start) if self.kind == "medicine" else None)
            or read_interval(self.amounts, start)
            or read_frequency(self.amounts, start)
            or self._with_unit(start)
            or self._once_a(start)
            or read_clock(words, start)
            or read_weekdays(words, start, self.amounts.hyphenated)
            or self._bare(start)
        )

    def _with_unit(self, start: int) -> Quantity | None:
        lead, index = _LEADS.match(self.words, start) or ("", start)
        if not (amount := self.amounts.read(index) or self._one_unit(start)):
            return None
        if lead == "oven":
            return figured(replace(amount, kind="temperature", unit="gas mark"))
        tail, end = _TAILS.match(self.words, amount.end) or ("", amount.end)
        if tail == "half" and amount.kind == "duration":
            return figured(replace(amount, end=end, values=(amount.values[0] + 0.5,)))
        aged = replace(amount, end=end) if tail == "age" else amount
        if "age" in (lead, tail) and (age := _age(aged)):
            return age
        return None if amount.kind == "count" else figured(amount)

    def _unit_after_article(self, start: int) -> tuple[str, int] | None:
        led = at(self.words, start) in ("a", "an")
        return TIME_UNITS.match(self.words, start + 1) if led else None

    def _one_unit(self, start: int) -> Amount | None:
        """The "a day" of "for a day"."""
        unit = self._unit_after_article(start)
        led = at(self.words, start - 1) in quantity_words("duration_leads")
        lasts = unit and (led or unit[0] == "hour")
        return Amount(unit[1], (1.0,), "duration", unit[0]) if unit and lasts else None

    def _once_a(self, start: int) -> Quantity | None:
        """The "a day" of "take one a day"."""
        unit = self._unit_after_article(start) if self.kind == "medicine" else None
        return every(unit[1], unit[0]) if unit and unit[0] != "second" else None

    def _bare(self, start: int) -> Quantity | None:
        if not (amount := self.amounts.read(start)):
            return None
        priced = self.kind == "menu" and _PRICE.fullmatch(self.words[amount.end - 1])
        return figured(replace(amount, kind="price") if priced else amount)


def _age(amount: Amount) -> Quantity | None:
    if amount.kind not in ("count", "duration"):
        return None
    return figured(replace(amount, kind="age", unit=amount.unit or "year"))
