"""A number or a range, with its unit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ttp_assist.board import FigureKind, Kind
from ttp_assist.meaning.english import table
from ttp_assist.meaning.english.phrases import Phrases
from ttp_assist.meaning.quantities.numbers import at, quantity_words, read_number
from ttp_assist.meaning.text.words import Word

_DATA = table("quantities")
TIME_UNITS = Phrases(_DATA["time_units"])
CURRENCY_SYMBOLS = quantity_words("currency_symbols")
_CURRENCIES = Phrases(_DATA["currencies"])
_UNITS: dict[FigureKind, Phrases] = {
    "temperature": Phrases(_DATA["temperatures"]),
    "measure": Phrases(_DATA["measures"]),
    "duration": TIME_UNITS,
    "price": _CURRENCIES,
}
# Up to this, "2 c" is cups.
MOST_CUPS = 4


@dataclass(frozen=True, slots=True)
class Amount:
    """It ends just before the word at `end`. Two values are a range."""

    end: int
    values: tuple[float, ...]
    kind: FigureKind = "count"
    unit: str = ""


class Amounts:
    """Reads the amount, if any, that starts at a given word of one sentence."""

    def __init__(self, words: Sequence[Word], kind: Kind) -> None:
        self.words = [word.text for word in words]
        self.hyphenated = [word.hyphenated for word in words]
        self.kind = kind
        self._read: dict[int, Amount | None] = {}  # every kind of quantity asks

    def read(self, start: int) -> Amount | None:
        """One number or a range, with the unit that either end gives."""
        if start not in self._read:
            self._read[start] = self._range(start)
        return self._read[start]

    def _range(self, start: int) -> Amount | None:
        first = self._price(start) or self._single(start)
        if not first:
            return None
        link = at(self.words, first.end)
        if link == "and" and at(self.words, start - 1) != "between":
            return first
        linked = link in quantity_words("range_words") or link == "~"
        joined = first.end < len(self.words) and self.hyphenated[first.end]
        if not (linked or joined):
            return first
        second = self._price(first.end + linked) or self._single(first.end + linked)
        if not second or second.values <= first.values or first.unit not in ("", "°", second.unit):
            return first
        return replace(second, values=first.values + second.values)

    def _price(self, start: int) -> Amount | None:
        """One whose currency comes first."""
        words = self.words
        leads = at(words, start) in quantity_words("leading_currencies") | CURRENCY_SYMBOLS
        if not leads or not (currency := _CURRENCIES.match(words, start)):
            return None
        symbol, end = currency
        number = read_number(words, end + (at(words, end) == "."))
        return Amount(number[1], (number[0],), "price", symbol) if number else None

    def _single(self, start: int) -> Amount | None:
        words = self.words
        signed = at(words, start) in quantity_words("minus_words")
        negative = signed and not at(words, start - 1)[-1:].isdigit()
        if not (number := read_number(words, start + negative)):
            return None
        value, end = number
        amount = self._with_unit(value, end) or self._with_c(value, end)
        if negative:
            below_zero = amount and amount.kind == "temperature"
            return replace(amount, values=(-value,)) if amount and below_zero else None
        return amount or Amount(end, (value,))

    def _with_unit(self, value: float, end: int) -> Amount | None:
        start = end + (at(self.words, end) in quantity_words("before_unit"))
        for kind, units in _UNITS.items():
            unit = units.match(self.words, start)
            # In "No. 2 $4" the symbol belongs to the next number.
            if unit and not (unit[0] in CURRENCY_SYMBOLS and read_number(self.words, unit[1])):
                return Amount(unit[1], (value,), kind, unit[0])
        return None

    def _with_c(self, value: float, end: int) -> Amount | None:
        """A bare "c" is cents, cups or Celsius."""
        if at(self.words, end) != "c":
            return None
        if self.kind == "menu":
            return Amount(end + 1, (value,), "price", "¢")
        return Amount(end + 1, (value,), "temperature", "°C") if value > MOST_CUPS else None
