"""What a unit measures, in a sentence about medicine."""

from collections.abc import Sequence

from ttp_assist.board import Figure
from ttp_assist.meaning.quantities.numbers import quantity_words
from ttp_assist.meaning.units.unit import Unit

DOSE_UNITS = quantity_words("dose_units")
STRENGTH_UNITS = quantity_words("strength_units")
BODY_WEIGHTS = quantity_words("body_weights")
TIMETABLE = ("frequency", "interval", "day-strip", "weekdays", "clock")
# More of anything than this is a pack, or a misreading.
LARGEST_COUNT = 12


def figure_of(unit: Unit) -> Figure:
    assert unit.figure
    return unit.figure


def timetable_of(units: Sequence[Unit]) -> list[Figure]:
    return [u.figure for u in units if u.figure and u.figure.kind in TIMETABLE and not u.mark]


def is_amount(unit: Unit) -> bool:
    """An amount of medicine, which may be a dose, a limit, a strength or a pack size."""
    figure = unit.figure
    if not figure or unit.has("food", "drink") or unit.words[-1].text == "water":
        return False
    if figure.kind == "measure":
        return figure.unit in DOSE_UNITS | STRENGTH_UNITS
    bare = unit.role == "quantity"
    return figure.kind == "count" and (bare or unit.among("dose_forms") or unit.has("medicine"))


def names_a_group(units: Sequence[Unit]) -> int:
    """How many ages, weights or age groups are named."""
    figures = [unit.figure for unit in units if unit.figure]
    measured = sum(figure.kind == "age" or figure.unit in BODY_WEIGHTS for figure in figures)
    return max(measured, sum(unit.among("dose_columns") and not unit.mark for unit in units))


def is_bare(unit: Unit) -> bool:
    return unit.role == "quantity" and figure_of(unit).kind == "count" and not figure_of(unit).unit


def is_few(unit: Unit) -> bool:
    return bool(unit.quantity and max(unit.quantity.numbers) <= LARGEST_COUNT)
