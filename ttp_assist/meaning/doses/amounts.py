"""Which amounts in a sentence about medicine are doses. A pack size or a strength never is."""

from dataclasses import replace
from itertools import pairwise

from clipart_db.lexicon import Sense
from ttp_assist.meaning.doses.checks import check_doses, check_for_changes, check_not_already_taken
from ttp_assist.meaning.doses.measures import (
    STRENGTH_UNITS,
    figure_of,
    is_amount,
    is_bare,
    is_few,
    names_a_group,
    timetable_of,
)
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units.unit import COORDINATORS, Unit, has_role, role_at, text_at


def sort_amounts(units: list[Unit]) -> list[Unit]:
    """The sentence's doses. Its strengths and pack sizes are left as plain words."""
    check_not_already_taken(units)
    _join_ratios(units)
    amounts = {index: unit for index, unit in enumerate(units) if is_amount(unit)}
    check_for_changes(units, amounts)
    directed = _gives_directions(units)
    doses: list[Unit] = []
    for index, amount in amounts.items():
        if amount.hidden or amount.mark or _is_drink(units, index):
            continue
        if figure_of(amount).bound:
            # "Take up to two" is drawn as a limit, but someone must still check it as a dose.
            doses += [amount] if _is_offered(units, index) and is_few(amount) else []
        elif not directed:
            _undirected(units, index)
        elif _is_restated(units, index):
            amount.hidden = True
        elif _is_limit(units, index):
            amount.refigure(replace(figure_of(amount), bound="at-most"))
        elif _is_strength(units, index, doses):
            _keep_as_words(amount)
        elif not _is_other_number(units, index, doses):
            doses.append(amount)
    if doses:
        check_doses(units, doses)
    _settle_forms(list(amounts.values()), doses)
    return doses


def _settle_forms(amounts: list[Unit], doses: list[Unit]) -> None:
    for amount in amounts:
        if amount.is_term and not amount.among("dose_forms") and not amount.stays_words:
            # "Two paracetamol" does not say what they look like, so no copies are drawn.
            amount.sense = Sense(amount.lemma, "noun", None, traits=frozenset({"medicine"}))
    for earlier, later in pairwise(doses):
        if is_bare(later) and earlier.among("dose_forms"):  # "Two tablets now and one at night."
            later.sense, later.lemma = earlier.sense, earlier.lemma


def _is_offered(units: list[Unit], index: int) -> bool:
    return index > 0 and _is_dosing_verb(units[index - 1]) and role_at(units, index - 2) != "not"


def _is_dosing_verb(unit: Unit) -> bool:
    return unit.is_verb and unit.lemma.split()[0] in word_set("dosing_verbs")


def _gives_directions(units: list[Unit]) -> bool:
    return bool(timetable_of(units) or names_a_group(units)) or any(
        _is_dosing_verb(unit)
        or unit.role == "as-needed"
        or unit.among("dose_words")
        or (unit.among("unpacked_forms") and is_few(unit))
        for unit in units
    )


def _undirected(units: list[Unit], index: int) -> None:
    """The front of a packet: "Paracetamol 500 mg, 60 tablets"."""
    amount = units[index]
    handled = amount.is_term and any(unit.is_base_verb for unit in units[:index])
    packed = figure_of(amount).kind == "measure" or any(unit.among("dose_forms") for unit in units)
    if packed and not handled and amount.quantity:
        _keep_as_words(amount)
        amount.quantity = replace(amount.quantity, numbers=())


def _keep_as_words(amount: Unit) -> None:
    amount.stays_words = amount.essential = True
    amount.reasons.append("a strength or pack size, not a dose")


def _is_drink(units: list[Unit], index: int) -> bool:
    """Whatever a dose is taken with or stirred into."""
    taken_with = text_at(units, index - 1) in ("with", "in", "into")
    measured = figure_of(units[index]).kind == "measure"
    return taken_with and measured and not is_amount(units[index - 2])


def _is_restated(units: list[Unit], index: int) -> bool:
    """The same amount again, in brackets: "2 tablets (1000 mg)"."""
    brackets = [i for i in range(index) if units[i].role in ("open", "close")]
    if not brackets or units[brackets[-1]].role == "close":
        return False
    return any(map(is_amount, units[max(brackets[-1] - 3, 0) : brackets[-1]]))


def _is_limit(units: list[Unit], index: int) -> bool:
    """True of the 8 in "the maximum is 8", and in "no more than 2 at a time or 8 a day"."""
    if any(unit.among("limit_words") for unit in units[max(index - 7, 0) : index]):
        return True
    bounded = any(is_amount(u) and figure_of(u).bound == "at-most" for u in units[:index])
    return bounded and role_at(units, index - 1) in COORDINATORS


def _is_strength(units: list[Unit], index: int, doses: list[Unit]) -> bool:
    figure, before = figure_of(units[index]), units[:index]
    if figure.kind == "count":
        return False
    if figure.unit == "%" or has_role(before, "contains") or "/" in figure.label:
        return True
    for unit in units[index + 1 : index + 2]:  # "Two 5 ml spoonfuls", "200 mg tablets".
        sized = unit.among("dose_forms") and (unit.quantity or figure.unit != "ml")
        if sized or unit.among("packaging"):
            return True
    if figure.unit not in STRENGTH_UNITS:
        return False
    ordered = any(_is_dosing_verb(unit) or unit.among("dose_words") for unit in before)
    if not ordered and not timetable_of(units):
        return not names_a_group(units)
    named = any(u.is_term and not u.is_verb and not u.among("dose_words") for u in before[-1:])
    counted = any(unit.quantity and unit.among("dose_forms") for unit in units)
    return named and (bool(doses) or counted or not ordered)


def _join_ratios(units: list[Unit]) -> None:
    """Makes one strength of "250 mg / 5 ml"."""
    for mass, link, volume in zip(units, units[1:], units[2:], strict=False):
        if not (mass.figure and volume.figure and link.text in word_set("ratio_words")):
            continue
        if mass.figure.unit in STRENGTH_UNITS | {"units"} and volume.figure.unit == "ml":
            mass.refigure(replace(mass.figure, label=f"{mass.figure.label}/{volume.figure.label}"))
            mass.absorb(link, volume)


def _is_other_number(units: list[Unit], index: int, doses: list[Unit]) -> bool:
    """A bare number is a dose only beside a dosing verb, a timetable or another dose."""
    if units[index].role != "quantity" or figure_of(units[index]).kind != "count":
        return False
    before = [unit for unit in units[:index] if unit.role not in ("glue", "colon", "excess")][-1:]
    if figure_of(units[index]).unit:  # "Spray twice" is a dose; "shake twice" is not.
        return not any(unit.among("puffing_verbs") for unit in before)
    dosed = any(_is_dosing_verb(unit) or unit.among("dose_words") for unit in before)
    dosed |= any(unit.tag == "VBN" and _is_dosing_verb(unit) for unit in units[index : index + 4])
    listed_on = bool(doses) and role_at(before, 0) in COORDINATORS | {"then"}
    timed = timetable_of([unit for unit in units[index + 1 : index + 4] if unit.is_content][:1])
    return not (dosed or listed_on or timed)
