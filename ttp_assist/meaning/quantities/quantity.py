"""A number, time or amount as a tile will draw it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ttp_assist.board import Figure
from ttp_assist.meaning.english import table
from ttp_assist.meaning.quantities.amounts import CURRENCY_SYMBOLS, Amount
from ttp_assist.meaning.quantities.numbers import numeral, quantity_words


@dataclass(frozen=True, slots=True)
class Quantity:
    """It ends just before the word at `end`."""

    end: int
    figure: Figure
    numbers: tuple[float, ...] = ()


def numerals(values: Sequence[float], *, as_fraction: bool = False) -> str:
    return "–".join(numeral(value, as_fraction=as_fraction) for value in values)


def bounded(figure: Figure, words: str) -> str:
    return table("captions")["bounds"][figure.bound].format(words) if figure.bound else words


def figured(amount: Amount) -> Quantity:
    unit = "day" if amount.unit == "night" else amount.unit
    return Quantity(amount.end, Figure(amount.kind, _label(amount), unit), amount.values)


def _label(amount: Amount) -> str:
    unit, values = amount.unit, amount.values
    label = numerals(values, as_fraction=not unit or unit in quantity_words("fractional_units"))
    if amount.kind == "price":
        if not all(value.is_integer() for value in values):
            label = "–".join(f"{value:.2f}" for value in values)
        return unit + label if unit in CURRENCY_SYMBOLS else label + unit
    if unit == "gas mark":
        return f"gas {label}"
    if amount.kind == "temperature" or unit == "%":
        return label + unit
    if not unit or amount.kind == "frequency":
        return label
    if values[-1] <= 1:
        return f"{label} {unit.removesuffix('s')}"
    spelt_out = amount.kind != "measure" or unit in quantity_words("spelt_out_units")
    return f"{label} {unit}s" if spelt_out else f"{label} {unit}"
