"""How often: "every 4 hours", "twice a day"."""

from dataclasses import replace

from ttp_assist.board import Figure
from ttp_assist.meaning.english import table
from ttp_assist.meaning.english.phrases import Phrases
from ttp_assist.meaning.quantities.amounts import TIME_UNITS, Amount, Amounts
from ttp_assist.meaning.quantities.numbers import at, quantity_words
from ttp_assist.meaning.quantities.quantity import Quantity, figured, numerals

_DATA = table("quantities")
_ADVERBS = Phrases(_DATA["adverbs"])
_EVERY = Phrases(_DATA["every"])
_PER = Phrases({"per": _DATA["per_words"]})
_REPEATS = _DATA["repeats"]


def every(end: int, unit: str) -> Quantity:
    return Quantity(end, Figure("interval", unit, unit))


def read_interval(amounts: Amounts, start: int) -> Quantity | None:
    words = amounts.words
    if adverb := _ADVERBS.match(words, start):
        return every(adverb[1], adverb[0])
    lead, end = _EVERY.match(words, start) or ("", start)
    if not lead or (lead == "in_a_dose" and amounts.kind != "medicine"):
        amount = amounts.read(start)
        if amount and amount.kind == "count" and at(words, amount.end) == "hourly":
            return figured(Amount(amount.end + 1, amount.values, "interval", "hour"))
        return None
    if unit := TIME_UNITS.match(words, end):
        if lead == "second":
            return figured(Amount(unit[1], (2.0,), "interval", unit[0]))
        return every(unit[1], unit[0])
    amount = amounts.read(end)
    if amount and amount.kind == "duration" and lead != "second":
        return figured(replace(amount, kind="interval"))
    return None


def read_frequency(amounts: Amounts, start: int) -> Quantity | None:
    words = amounts.words
    if not (repeats := _repeats(amounts, start)):
        return None
    per = _PER.match(words, repeats.end)
    if period := TIME_UNITS.match(words, per[1]) if per else _ADVERBS.match(words, repeats.end):
        return figured(Amount(period[1], repeats.values, "frequency", period[0]))
    multiplies = words[repeats.end - 1] in ("x", "×")  # "2 x 5 ml"
    following = at(words, repeats.end)
    # "Once" is mostly a conjunction.
    counts = at(words, start - 1) == "than" or following in {"", *quantity_words("after_once")}
    if multiplies or (repeats.values == (1,) and not counts):
        return None
    figure = Figure("count", f"{numerals(repeats.values)}×", unit="times")
    return Quantity(repeats.end, figure, repeats.values)


def _repeats(amounts: Amounts, start: int) -> Amount | None:
    """How many times: "once or twice", "3 times"."""
    words = amounts.words
    if first := _REPEATS.get(at(words, start)):
        second = _REPEATS.get(at(words, start + 2))
        if second and words[start + 1] in quantity_words("range_words"):
            return Amount(start + 3, (float(first), float(second)))
        return Amount(start + 1, (float(first),))
    amount = amounts.read(start)
    if amount and amount.kind == "count" and at(words, amount.end) in quantity_words("times_words"):
        return replace(amount, end=amount.end + 1)
    return None
