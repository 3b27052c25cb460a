"""Which amounts in a sentence about medicine are doses. A pack size or a strength never is."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from clipart_db.lexicon import Sense
from ttp_assist.board import Figure
from ttp_assist.meaning.counts import STRENGTH_UNITS
from ttp_assist.meaning.denial import Doubt
from ttp_assist.meaning.english import listed, table, word_set
from ttp_assist.meaning.units import Unit, role_at, text_at
from ttp_assist.meaning.words import UNCLEAR_SHORT_FORMS

DOSE_UNITS = frozenset(listed(table("quantities")["dose_units"]))
BODY_WEIGHTS = frozenset(listed(table("quantities")["body_weights"]))
TIMETABLE = ("frequency", "interval", "day-strip", "weekdays", "clock")
# More of anything than this is a pack, or a misreading.
LARGEST_COUNT = 12
UNCLEAR_DOSE = "The dose is not clear."
DOSE_TABLE = "The dose depends on age or weight."


def figure_of(unit: Unit) -> Figure:
    assert unit.quantity
    return unit.quantity.figure


def timetable_of(units: Sequence[Unit]) -> list[Figure]:
    return [figure_of(u) for u in units if u.quantity and figure_of(u).kind in TIMETABLE and not u.mark]


def is_amount(unit: Unit) -> bool:
    """An amount of medicine, which may be a dose, a limit, a strength or a pack size."""
    if not unit.quantity:
        return False
    figure = figure_of(unit)
    if figure.kind == "measure":
        return figure.unit in DOSE_UNITS | STRENGTH_UNITS
    bare = unit.role == "quantity" and not figure.unit
    return figure.kind == "count" and (bare or unit.among("dose_forms") or unit.has("medicine"))


def names_a_group(units: Sequence[Unit]) -> int:
    """How many ages, weights or age groups are named."""
    figures = [figure_of(unit) for unit in units if unit.quantity]
    measured = sum(figure.kind == "age" or figure.unit in BODY_WEIGHTS for figure in figures)
    return max(measured, sum(unit.among("age_groups") for unit in units))


def sort_amounts(units: list[Unit]) -> list[Unit]:
    """The sentence's doses. Its strengths and pack sizes are left as plain words."""
    amounts = [unit for unit in units if is_amount(unit)]
    directed = any(_is_dosing_verb(unit) for unit in units)
    directed |= bool(timetable_of(units)) or any(unit.role == "as-needed" for unit in units)
    directed |= bool(names_a_group(units)) or any(u.lemma in ("dose", "dosage") for u in units)
    directed |= any(u.among("unpacked_forms") and u.quantity and max(u.quantity.numbers) <= LARGEST_COUNT for u in amounts)
    doses: list[Unit] = []
    for amount in amounts:
        index = units.index(amount)
        if amount.hidden or figure_of(amount).bound or amount.mark:
            continue
        restated = role_at(units, index - 1) == "open" and any(map(is_amount, units[max(index - 4, 0) : index]))
        handled = any(unit.is_base_verb for unit in units[:index]) and amount.is_term
        if _is_drink(units, index) or (handled and not directed):
            continue
        if not directed and (figure_of(amount).kind == "measure" or any(u.among("dose_forms") for u in units)):
            _keep_as_words(amount, numbers=False)
        elif not directed or (amount.role == "quantity" and _is_other_number(units, index)):
            continue
        elif restated:
            amount.hidden = True  # the same amount, said again in brackets
        elif any(unit.among("limit_words") for unit in units[max(index - 7, 0) : index]):
            amount.refigure(replace(figure_of(amount), bound="at-most"))
        elif _is_strength(units, index, doses):
            _keep_as_words(amount, numbers=True)
        else:
            doses.append(amount)
    if doses:
        _check(units, doses)
    for amount in amounts:
        _picture(amount)
    for earlier, later in pairwise(doses):
        if later.role == "quantity" and figure_of(later).kind == "count" and earlier.among("dose_forms"):
            # "Two tablets in the morning and one at night."
            later.sense, later.lemma = earlier.sense, earlier.lemma
    return doses


def _is_dosing_verb(unit: Unit) -> bool:
    return unit.is_verb and unit.lemma.split()[0] in word_set("dosing_verbs")


def _is_other_number(units: list[Unit], index: int) -> bool:
    """A bare number is an amount only beside a dosing verb or a timetable: not in "call 999"."""
    if figure_of(units[index]).kind != "count":
        return False
    before = [unit for unit in units[:index] if unit.role not in ("glue", "then", "colon", "excess")][-1:]
    dosed = any(unit.among("dosing_verbs") or unit.lemma == "dose" for unit in before)
    return not dosed and not timetable_of([u for u in units[index + 1 : index + 4] if u.is_content][:1])


def _is_drink(units: list[Unit], index: int) -> bool:
    """The water that a dose is taken with or stirred into."""
    if figure_of(units[index]).kind != "measure":
        return False
    following = list(takewhile(lambda unit: unit.is_term or unit.text == "of", units[index + 1 :]))
    drink = any(unit.has("drink", "food") or unit.text.endswith("water") for unit in following)
    return drink or text_at(units, index - 1) in ("with", "in", "into")


def _is_strength(units: list[Unit], index: int, doses: list[Unit]) -> bool:
    figure = figure_of(units[index])
    following = units[index + 1 : index + 2]
    if figure.kind == "count":
        return False
    if figure.unit == "%" or any(unit.role == "contains" for unit in units[:index]):
        return True
    if any(unit.among("packaging") for unit in following):
        return True
    if any(unit.among("dose_forms") and (unit.quantity or figure.unit != "ml") for unit in following):
        return True  # "two 5 ml spoonfuls", "200 mg tablets"
    for link, other in ((index + 1, index + 2), (index - 1, index - 2)):
        if text_at(units, link) in ("/", "per", "in") and other >= 0:
            partner = units[other : other + 1]
            if any(u.quantity and {figure.unit, figure_of(u).unit} & {"ml"} and figure_of(u).unit != figure.unit and is_amount(u) for u in partner):
                return True  # "250 mg / 5 ml"
    if figure.unit not in STRENGTH_UNITS:
        return False
    named = index > 0 and units[index - 1].is_term and not units[index - 1].is_verb
    ordered = any(map(_is_dosing_verb, units[:index]))
    if not ordered and not timetable_of(units) and not any(u.lemma in ("dose", "dosage") for u in units[:index]):
        return not names_a_group(units)
    counted = any(u.quantity and u.among("dose_forms") for u in units)
    return named and (bool(doses) or counted or not ordered) and units[index - 1].lemma != "dose"


def _keep_as_words(amount: Unit, *, numbers: bool) -> None:
    assert amount.quantity
    amount.stays_words = amount.essential = True
    amount.reasons.append("a strength or pack size, not a dose")
    if not numbers:
        amount.quantity = replace(amount.quantity, numbers=())


def _check(units: list[Unit], doses: list[Unit]) -> None:
    texts = [unit.text for unit in units]
    if len(doses) > 1 and names_a_group(units) > 1:
        raise Doubt(DOSE_TABLE)
    for index, text in enumerate(texts):
        if text in ("/", "per") and text_at(units, index + 1) in ("kg", "kilogram", "kilo", "lb", "m2"):
            raise Doubt(DOSE_TABLE)
        dangling = text in ("every", "times") and not any(u.is_content for u in units[index + 1 :])
        if text in UNCLEAR_SHORT_FORMS or dangling or (text[0].isdigit() and not units[index].quantity and text[-1].isdigit()):
            raise Doubt(UNCLEAR_DOSE)
    for dose in doses:
        assert dose.quantity
        index, values = units.index(dose), dose.quantity.numbers
        if min(values) <= 0 or (figure_of(dose).kind == "count" and max(values) > LARGEST_COUNT):
            raise Doubt(UNCLEAR_DOSE)
        beside = units[max(index - 2, 0) : index]
        if beside and beside[-1].text in ("-", ".", ",", "x", "/"):
            beside.pop()
        bare = beside and beside[-1].role == "quantity" and figure_of(beside[-1]).kind == "count"
        if bare and not figure_of(beside[-1]).unit:
            raise Doubt(UNCLEAR_DOSE)  # "2 5 ml" may have lost its decimal point


def _picture(amount: Unit) -> None:
    """A number beside a drug's name says nothing of its form, so no copies are drawn."""
    if amount.is_term and not amount.among("dose_forms") and not amount.stays_words:
        amount.sense = Sense(amount.lemma, "noun", None, traits=frozenset({"medicine"}))
